"""The slots that keep what was typed: `text`, `name` and `items`. Only a pattern can say where they are."""

from dataclasses import dataclass

from router.situation import Situation
from router.slots.base import Span
from router.slots.grammar import fold, grammar

MAX_NAME_WORDS = 4
MAX_NAME_LENGTH = 60
MAX_ITEM_WORDS = 8


def count_words(text: str) -> int:
    """Two Chinese characters count as a word, which is about their mean."""
    if text.isascii():
        return len(text.split())
    wide = [sum("㐀" <= char <= "鿿" for char in word) for word in text.split()]
    return sum(max(1, (count + 1) // 2) for count in wide)


class _Unmarked:
    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        return []


@dataclass(frozen=True)
class Text(_Unmarked):
    max_words: int | None = None

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        if not text.strip() or (self.max_words is not None and count_words(text) > self.max_words):
            return None
        return Span(0, len(text), text.strip())


@dataclass(frozen=True)
class Name(_Unmarked):
    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        name = text.strip()
        if len(name) > MAX_NAME_LENGTH or count_words(name) > MAX_NAME_WORDS:
            return None
        if not any(map(str.isalpha, name)) or any(mark in name for mark in ",;:?!。、"):
            return None
        if grammar(language).regex("not_name").search(fold(name)):
            return None
        return Span(0, len(text), name)


@dataclass(frozen=True)
class Items(_Unmarked):
    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        pack, folded = grammar(language), fold(text)
        items, start = [], 0
        for match in pack.regex("item_break", edges=False).finditer(folded):
            if not match["whole"]:
                items.append(text[start : match.start()].strip())
                start = match.end()
        items = [item for item in (*items, text[start:].strip()) if item]
        if not items:
            return None
        problem = None
        if any(fold(item) in pack.words["pointer"] for item in items):
            problem = "it points to something said before"
        elif any(pack.regex("statement", edges=False).match(fold(item)) for item in items):
            problem = "it reads like a statement"
        elif pack.regex("not_item").search(folded):
            problem = "it describes items without naming them"
        elif len(items) > 1 and any(count_words(item) > MAX_ITEM_WORDS for item in items):
            problem = "it may be one item or several"
        return Span(0, len(text), items, problem)
