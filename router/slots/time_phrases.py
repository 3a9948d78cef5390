"""Finds phrases about time. A phrase is a row of pieces ("next Friday", "evening", "at 8") in any order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from router.slots.base import CHANGED_TIME, SEVERAL_TIMES
from router.slots.grammar import EDGE, Grammar
from router.slots.numerals import UnreadableError, value_of

MAX_PIECES = 8
ENDS = "end_piece"  # The kind of piece that ends a series.


@dataclass
class Phrase:
    """What the pieces captured, by the names of their groups."""

    pack: Grammar
    start: int
    end: int
    fields: dict[str, str] = field(default_factory=dict)
    problem: str | None = None
    until: "Phrase | None" = None  # The "Friday" of "every day until Friday".

    @property
    def repeats(self) -> bool:
        return self.has("every", "each", "daily", "weekdays", "day_set")

    @property
    def bounded(self) -> bool:
        return self.has("lasting", "count", "total", "until")

    def add(self, piece: re.Match[str]) -> None:
        self.end, groups = piece.end(), piece.groupdict()
        if groups.get("count") and not (self.repeats and (self.has("hour") or self._within_a_day())):
            self.problem = CHANGED_TIME  # "3 times every day" is no series of three.
        if groups.get("hour") and "hour" in self.fields:  # "6am 6:15am"
            self.problem = SEVERAL_TIMES
        for name, value in groups.items():
            if value is not None and self.fields.setdefault(name, value) != value:
                self.problem = SEVERAL_TIMES

    def _within_a_day(self) -> bool:
        units = self.pack.regex("time_unit", edges=False).findall(self.fields.get("every", ""))
        return bool(units) and self.pack.words["time_unit"][units[-1]] in ("hour", "minute")

    def has(self, *names: str) -> bool:
        return not self.fields.keys().isdisjoint(names)

    def meaning(self, name: str, table: str | None = None) -> str | None:
        said = self.fields.get(name)
        return None if said is None else self.pack.words[table or name].get(said, said)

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
        self._pack, self._kinds = pack, kinds
        forms = [pack.expand(form) for kind in kinds for form in pack.phrases[kind]]
        self._forms = [_compile(form, pack.flags) for form in forms]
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
            if piece.lastgroup == "until" and not self._add_end(phrase, text):
                return self._unbounded(text, start)
            glue = self._glue.match(text, phrase.end)
            piece = self._piece(text, glue.end()) if glue else None
            if not piece:
                # Without a repeat, "at 5pm for 2 hours" holds the time "at 5pm".
                return self._unbounded(text, start) if phrase.bounded and not phrase.repeats else phrase
        phrase.problem = SEVERAL_TIMES
        return phrase

    def end_at(self, text: str, start: int) -> Phrase | None:
        """A series' end that stands apart from its repeat: "... to drink water for 3 hours"."""
        if not (piece := scanner(self._pack, (ENDS,))._piece(text, start)):
            return None
        phrase = Phrase(self._pack, start, start)
        phrase.add(piece)
        return phrase if piece.lastgroup != "until" or self._add_end(phrase, text) else None

    def _add_end(self, phrase: Phrase, text: str) -> bool:
        end = scanner(self._pack, ("day_piece", "period_piece", "clock_piece")).phrase_at(text, phrase.end)
        if end:
            closer = self._pack.regex("until_closer", edges=False).match(text, end.end)
            phrase.until, phrase.end = end, closer.end() if closer else end.end
            phrase.problem = phrase.problem or end.problem
        return end is not None

    def _unbounded(self, text: str, start: int) -> Phrase | None:
        return scanner(self._pack, tuple(kind for kind in self._kinds if kind != ENDS)).phrase_at(text, start)

    def _piece(self, text: str, start: int) -> re.Match[str] | None:
        if not self._opening.match(text, start):
            return None
        pieces = [piece for form in self._forms if (piece := form.match(text, start))]
        return max(pieces, key=re.Match.end, default=None)


@cache
def _compile(form: str, flags: int) -> re.Pattern[str]:
    return re.compile(f"(?:{form}){EDGE}(?!'s\\b)", flags)


@cache
def scanner(pack: Grammar, kinds: tuple[str, ...]) -> Scanner:
    return Scanner(pack, kinds)
