"""The `number` slot."""

from dataclasses import dataclass

from router.situation import Situation
from router.slots.base import Span
from router.slots.grammar import Grammar, fold, grammar
from router.slots.numerals import DOT_UNCLEAR, ONE_DOT_GROUP, UnreadableError, plain, value_of


@dataclass(frozen=True)
class Number:
    min: float | None = None
    max: float | None = None
    integer: bool = False
    money: bool = False  # Money has no third decimal, so "12.345" may well be thousands.

    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        pack = grammar(language)
        found = pack.regex("number_in_text", edges=False).finditer(fold(text))
        return [self._read(match[0], match.start(), pack) for match in found]

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        pack, folded = grammar(language), fold(text)
        if folded in pack.words["article"]:
            return self._checked(0, len(text), 1)
        return self._read(folded, 0, pack) if pack.regex("number").fullmatch(folded) else None

    def _read(self, text: str, start: int, pack: Grammar) -> Span:
        try:
            value = value_of(text, pack)
            if self.money and value.denominator != 1 and ONE_DOT_GROUP.fullmatch(text):
                raise UnreadableError(DOT_UNCLEAR)
            return self._checked(start, start + len(text), plain(value))
        except UnreadableError as error:
            return Span(start, start + len(text), None, str(error))

    def _checked(self, start: int, end: int, value: float) -> Span:
        problem = None
        if self.integer and not isinstance(value, int):
            problem = "the number must be whole"
        elif self.min is not None and value < self.min:
            problem = f"the number must be at least {self.min}"
        elif self.max is not None and value > self.max:
            problem = f"the number must be at most {self.max}"
        return Span(start, end, value, problem)
