"""The `number` slot."""

import re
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
        pack, folded = grammar(language), fold(text, language)
        return [
            self._read(match, pack) for match in pack.regex("number_in_text", edges=False).finditer(folded)
        ]

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        pack, folded = grammar(language), fold(text, language)
        if folded in pack.words["article"]:
            return self._checked(0, len(text), 1)
        if match := pack.regex("number").fullmatch(folded):
            return self._read(match, pack)
        scaled = self.find(text, language, situation) if self.money else []  # "5k"
        return next((span for span in scaled if span.end - span.start == len(text)), None)

    def _read(self, match: re.Match[str], pack: Grammar) -> Span:
        text, start = match[0], match.start()
        scale = self.money and pack.regex("money_suffix", edges=False).match(match.string, match.end())
        try:
            value = value_of(text, pack)
            if scale:
                return self._checked(
                    start, scale.end(), plain(value * int(pack.words["money_scale"][scale[0]]))
                )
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
