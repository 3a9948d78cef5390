"""The `money` slot: an amount with its currency."""

import re
from collections.abc import Iterator
from dataclasses import replace

from router.situation import Situation
from router.slots.base import Span
from router.slots.currency import Currency, currencies
from router.slots.grammar import fold, grammar
from router.slots.lexicon import UNCLEAR
from router.slots.number import Number


class Money:
    """`currency` stands in where the text names none, or one with several meanings, such as "$"."""

    def __init__(
        self, currency: str | None = None, min: float | None = None, max: float | None = None
    ) -> None:
        self._usual = currency and currency.upper()
        self._number = Number(min, max, money=True)
        if self._usual and currencies("en").names.get(self._usual.lower()) != self._usual:
            raise ValueError(f"currency must be an ISO code, such as EUR, not {currency!r}")

    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        found: list[Span] = []
        for start, end in sorted(self._places(text, language, situation), key=lambda p: (p[0], -p[1])):
            free = not found or found[-1].end <= start
            if free and (span := self.parse(text[start:end], language, situation)):
                found.append(replace(span, start=start, end=end))
        return found

    def _places(self, text: str, language: str, situation: Situation) -> Iterator[tuple[int, int]]:
        """From a currency to an amount near it, or the other way round."""
        numbers = self._number.find(text, language, situation)
        for name in Currency().find(text, language, situation):
            before = [n.start for n in numbers if n.end <= name.start and name.start - n.end < 2]
            after = [n.end for n in numbers if n.start >= name.end and n.start - name.end < 2]
            yield from ((start, name.end) for start in before)
            signed = text[: name.start].split(" ")[-1] == "-"
            yield from ((name.start - signed, end) for end in after)
            if before and (
                cents := grammar(language).regex("cents", edges=False).match(fold(text, language), name.end)
            ):
                yield before[0], cents.end()

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        folded, lexicon = fold(text, language).strip(), currencies(language)
        folded = re.sub(r"^-([$€£¥])", r"\1-", folded)  # The sign of "-$5" is the amount's.
        names = list(lexicon.regex.finditer(folded))
        first = names.pop(0) if names and not names[0].start() else None
        last = names[0] if names else None
        figure = folded[first.end() if first else 0 : last.start() if last else None].strip()
        amount = self._number.parse(figure, language, situation)
        if last and amount and (rest := folded[last.end() :]):
            amount = self._with_cents(amount, rest, language, situation)
        if amount is None:
            return None
        codes = [self._code(name, language) for name in (first, last) if name]
        if first and last and first[0] in grammar(language).words["shared_sign"]:
            del codes[0]  # "$45 CAD"
        problem = "the currency is unclear" if UNCLEAR in codes or len(set(codes)) > 1 else amount.problem
        return Span(
            0, len(text), {"amount": amount.value, "currency": next(iter(codes), self._usual)}, problem
        )

    def _code(self, name: re.Match[str], language: str) -> str:
        """To a bot that works in Canadian dollars, "$" and "dollars" are those."""
        code = currencies(language).names[name[0]]
        family = grammar(language).words["currency_family"].get(name[0], "")
        return self._usual if self._usual and self._usual in family.split() else code

    def _with_cents(self, whole: Span, text: str, language: str, situation: Situation) -> Span | None:
        """Adds the "and 50 cents" of "4 dollars and 50 cents", or the 五 of 三块五."""
        parts = grammar(language).regex("cents", edges=False).fullmatch(text)
        if not parts or not isinstance(whole.value, int):
            return None
        value = float(whole.value)
        for name, size in (("tenths", 10), ("hundredths", 100)):
            if said := parts.groupdict().get(name):
                part = Number(0, size - 1, integer=True).parse(said, language, situation)
                if part is None or part.problem:
                    return None
                value += part.value / size
        return self._number.parse(f"{value:.2f}", language, situation)
