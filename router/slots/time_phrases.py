"""Finds phrases about time. A phrase is a row of pieces ("next Friday", "evening", "at 8") in any order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from router.slots.base import SEVERAL_TIMES
from router.slots.grammar import EDGE, Grammar
from router.slots.numerals import UnreadableError, value_of

MAX_PIECES = 8


@dataclass
class Phrase:
    """What the pieces captured, by the names of their groups."""

    pack: Grammar
    start: int
    end: int
    fields: dict[str, str] = field(default_factory=dict)
    problem: str | None = None

    def add(self, piece: re.Match[str]) -> None:
        self.end, groups = piece.end(), piece.groupdict()
        if groups.get("hour") and "hour" in self.fields:  # "6am 6:15am"
            self.problem = SEVERAL_TIMES
        for name, value in groups.items():
            if value is not None and self.fields.setdefault(name, value) != value:
                self.problem = SEVERAL_TIMES

    def has(self, *names: str) -> bool:
        return not self.fields.keys().isdisjoint(names)

    def meaning(self, name: str, table: str | None = None) -> str | None:
        return self.pack.words[table or name][self.fields[name]] if name in self.fields else None

    def number(self, name: str) -> int:
        return self.whole(self.fields[name])

    def whole(self, text: str) -> int:
        if text.isdigit() and text.isascii():
            return int(text)
        if known := self.pack.words["ordinal"].get(text):
            return int(known)
        value = value_of(text, self.pack)
        if value.denominator != 1:
            raise UnreadableError("the number must be whole")
        return int(value)


class Scanner:
    def __init__(self, pack: Grammar, kinds: tuple[str, ...]) -> None:
        self._pack = pack
        forms = [pack.expand(form) for kind in kinds for form in pack.phrases[kind]]
        self._forms = [_compile(form) for form in forms]
        self._hint = pack.regex("time_hint", edges=False)
        self._opening = pack.regex("time_opening", edges=False)
        self._glue = pack.regex("time_glue", edges=False)

    def phrases(self, text: str) -> Iterator[Phrase]:
        if not self._hint.search(text):
            return
        position = 0
        while opening := self._opening.search(text, position):
            phrase = self.phrase_at(text, opening.start())
            position = phrase.end if phrase else opening.start() + 1
            if phrase:
                yield phrase

    def phrase_at(self, text: str, start: int) -> Phrase | None:
        piece = self._piece(text, start)
        if not piece:
            return None
        phrase = Phrase(self._pack, start, start)
        for _ in range(MAX_PIECES):
            phrase.add(piece)
            glue = self._glue.match(text, phrase.end)
            piece = self._piece(text, glue.end()) if glue else None
            if not piece:
                return phrase
        phrase.problem = SEVERAL_TIMES
        return phrase

    def _piece(self, text: str, start: int) -> re.Match[str] | None:
        if not self._opening.match(text, start):
            return None
        pieces = [piece for form in self._forms if (piece := form.match(text, start))]
        return max(pieces, key=re.Match.end, default=None)


@cache
def _compile(form: str) -> re.Pattern[str]:
    return re.compile(f"(?:{form}){EDGE}(?!'s\\b)", re.ASCII)


@cache
def scanner(pack: Grammar, kinds: tuple[str, ...]) -> Scanner:
    return Scanner(pack, kinds)
