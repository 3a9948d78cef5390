"""The trusted intents, and what a learned set makes of them. Every method may be slow."""

from collections.abc import Sequence
from dataclasses import replace

from bot.learning.estimate import Estimate, estimate
from bot.learning.examples import StoredExample
from router import Intent, Router
from router.cache import lessons
from router.encoder import Encoder


class Trainer:
    def __init__(self, intents: Sequence[Intent], background: Sequence[str], precision: float) -> None:
        self.intents, self.background, self.precision = intents, background, precision
        self.names = {intent.name for intent in intents}

    def usable(self, learned: Sequence[StoredExample]) -> list[StoredExample]:
        """Of two with the same words, the later counts. One whose intent is gone waits for its return."""
        known = (held for held in learned if held.example.intent in self.names or not held.example.intent)
        return list({held.example.signature: held for held in known}.values())

    def fit(self, encoder: Encoder, learned: Sequence[StoredExample]) -> bytes:
        examples = [held.example for held in self.usable(learned)]
        pairs = [(example.taught, example.intent) for example in examples]
        unreadable = {example.taught for example in examples if not example.readable}
        return Router(self.intents, self.background).fit(encoder, pairs, lessons(), unreadable)

    def router(self, learned: Sequence[StoredExample], fitted: bytes | None) -> Router:
        """It lists the examples that can be relied on, so that their exact words work before any refit."""
        # Unmarked ones get an entry of their own, as among marked ones they would have no slots.
        taught: dict[tuple[str, bool], list[str]] = {}
        for example in (held.example for held in self.usable(learned)):
            if example.intent and example.readable and (example.new_words or not example.automatic):
                taught.setdefault((example.intent, bool(example.marked)), []).append(example.taught)
        first = {intent.name: intent for intent in reversed(self.intents)}
        added = [
            replace(first[name], patterns=(), shipped=False, examples=tuple(texts))
            for (name, _), texts in taught.items()
        ]
        router = Router([*self.intents, *added], self.background, self.precision)
        if fitted:
            router.load(fitted)
        return router

    def estimate(self, fitted: bytes | None, whole_calls: bool = True) -> Estimate:
        return estimate(fitted, self.precision, whole_calls)
