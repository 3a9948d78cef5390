"""The trusted intents, and what a learned set makes of them. Every method may be slow."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Self

from bot.learning.estimate import Estimate, estimate
from bot.learning.examples import StoredExample
from router import Intent, Router
from router.cache import lessons
from router.encoder import Encoder


class Trainer:
    def __init__(self, intents: Sequence[Intent], background: Sequence[str], precision: float) -> None:
        # A fixed reply has no bearing on routing. Left in, each new wording would need a new fit.
        self.intents = [
            replace(one, reply=None) if not one.shipped and one.tool == one.name else one for one in intents
        ]
        self.background, self.precision = background, precision
        self.names = {intent.name for intent in intents}
        self._content = [replace(one, source="", line=0) for one in self.intents], list(background)
        self._shapes = {(one.name, one.tool, one.strict, repr(one.slots)) for one in intents}

    def fits_like(self, other: Self) -> bool:
        return self is other or self._content == other._content

    def changed_since(self, other: Self) -> set[str]:
        """The intents and tools whose calls the other's fit cannot read."""
        return {name for shape in self._shapes ^ other._shapes for name in shape[:2]}

    def usable(self, learned: Sequence[StoredExample]) -> list[StoredExample]:
        """Of two with the same words, the later counts. One whose intent is gone waits for its return."""
        known = (held for held in learned if held.example.intent in self.names or not held.example.intent)
        return list({held.example.signature: held for held in known}.values())

    def fit(self, encoder: Encoder, learned: Sequence[StoredExample]) -> bytes:
        examples = [held.example for held in self.usable(learned)]
        pairs = [(example.taught, example.intent) for example in examples]
        unreadable = {example.taught for example in examples if not example.readable}
        return Router(self.intents, self.background).fit(encoder, pairs, lessons(), unreadable)

    def router(
        self, learned: Sequence[StoredExample], fitted: bytes | None, changed: Container[str] = ()
    ) -> Router:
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
            router.load(fitted, changed)
        return router

    def estimate(self, fitted: bytes | None, whole_calls: bool = True) -> Estimate:
        return estimate(fitted, self.precision, whole_calls)
