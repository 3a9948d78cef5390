"""The slots that keep what was typed: `text` and `name`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from router.situation import Situation
from router.slots.base import Span
from router.slots.choice import Choice
from router.slots.grammar import fold, grammar

MAX_NAME_WORDS = 4
MAX_NAME_LENGTH = 60


def count_words(text: str) -> int:
    """Two Chinese characters count as a word, which is about their mean."""
    if text.isascii():
        return len(text.split())
    wide = [sum("㐀" <= char <= "鿿" for char in word) for word in text.split()]
    return sum(max(1, (count + 1) // 2) for count in wide)


class Unmarked:
    """Nearly any words fit, so only a pattern, the tagger or a question can say where the slot is."""

    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        return []


class Text(Unmarked):
    """Any words. Those among the synonyms in `values` give their value."""

    def __init__(self, max_words: int | None = None, values: Sequence[Any] | Mapping[Any, Any] = ()) -> None:
        self.max_words, self._known = max_words, Choice(values) if values else None

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        if not text.strip() or (self.max_words is not None and count_words(text) > self.max_words):
            return None
        known = self._known.parse(text.strip(), language, situation) if self._known else None
        return Span(0, len(text), known.value if known else text.strip())


@dataclass(frozen=True)
class Name(Unmarked):
    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        name = text.strip()
        if len(name) > MAX_NAME_LENGTH or count_words(name) > MAX_NAME_WORDS:
            return None
        if not any(map(str.isalpha, name)) or any(mark in name for mark in ",;:?!。、"):
            return None
        if grammar(language).regex("not_name").search(fold(name, language)):
            return None
        return Span(0, len(text), name)
