"""The trusted intents, and what a learned set makes of them. Every method may be slow."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.learning.estimate import Estimate, estimate
from bot.learning.examples import StoredExample
from memory.encoder.base import Vectors
from router import Intent, Router
from router.training import Encode


class Trainer:
    def __init__(self, intents: Sequence[Intent], background: Sequence[str], precision: float) -> None:
        self.intents, self.background, self.precision = intents, background, precision
        self.names = {intent.name for intent in intents}

    def usable(self, learned: Sequence[StoredExample]) -> list[StoredExample]:
        """Of two with the same words, the later counts. One whose intent is gone waits for its return."""
        known = (held for held in learned if held.example.intent in self.names or not held.example.intent)
        return list({held.example.signature: held for held in known}.values())

    def fit(self, encode: Encode, learned: Sequence[StoredExample]) -> bytes:
        """`encode` is asked only for the trusted sentences: learned ones bring their vectors."""
        learned = self.usable(learned)
        known = {held.example.message.core: held.vector for held in learned if held.vector is not None}

        def look_up(texts: Sequence[str]) -> Vectors:
            rest = [text for text in texts if text not in known]
            vectors = known | dict(zip(rest, encode(rest), strict=True))
            return np.array([vectors[text] for text in texts])

        pairs = [(held.example.text, held.example.intent) for held in learned]
        return Router(self.intents, self.background).fit(look_up, pairs)

    def router(self, learned: Sequence[StoredExample], fitted: bytes | None) -> Router:
        """A fit alone would teach a strict intent nothing, as it refuses words that it does not know.

        So this router, which is never fitted itself, also lists the examples whose words can be relied on.
        """
        taught: dict[str, list[str]] = {}
        for example in (held.example for held in self.usable(learned)):
            if example.intent and example.readable and (example.new_words or not example.automatic):
                taught.setdefault(example.intent, []).append(example.text)
        first = {intent.name: intent for intent in reversed(self.intents)}
        added = [replace(first[name], patterns=(), examples=tuple(texts)) for name, texts in taught.items()]
        router = Router([*self.intents, *added], self.background, self.precision)
        if fitted:
            router.load(fitted)
        return router

    def estimate(self, fitted: bytes | None) -> Estimate:
        examples = {(intent.name, text) for intent in self.intents for text in intent.examples}
        return estimate(fitted, len(examples), self.precision)
