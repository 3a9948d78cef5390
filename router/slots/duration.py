"""The `duration` slot."""

from dataclasses import dataclass
from fractions import Fraction

from router.situation import Situation
from router.slots.base import Span
from router.slots.grammar import Grammar, fold, grammar
from router.slots.numerals import UnreadableError, value_of

SECONDS = {"second": 1, "minute": 60, "quarter": 900, "hour": 3600, "day": 86400, "week": 604800}
SECONDS["fortnight"] = 2 * SECONDS["week"]
MAX_YEARS = 100


@dataclass(frozen=True)
class Length:
    """Months and days follow the calendar and the wall clock; seconds are real time."""

    months: int
    days: int
    seconds: int


def length_of(text: str, pack: Grammar) -> Length:
    """The length of folded text that fits the pack's `duration` phrase."""
    amounts = _amounts(text, pack)
    months = amounts.pop("month", 0) + 12 * amounts.pop("year", 0)
    total = sum((amount * SECONDS[unit] for unit, amount in amounts.items()), Fraction(0))
    if months > 12 * MAX_YEARS or total > MAX_YEARS * 366 * SECONDS["day"]:
        raise UnreadableError("the duration is too long")
    if months != int(months) or (total.denominator != 1 and total < 60):
        raise UnreadableError("the duration is not a whole number of months or seconds")
    if not months and not total:
        raise UnreadableError("the duration is zero")
    days = int(sum(n * SECONDS[unit] for unit, n in amounts.items() if SECONDS[unit] >= 86400) // 86400)
    return Length(int(months), days, round(total) - days * 86400)


def _amounts(text: str, pack: Grammar) -> dict[str, Fraction]:
    if pack.regex("unclear_duration").search(text):
        raise UnreadableError("the duration is not exact")
    amounts: dict[str, Fraction] = {}
    for part in pack.regex("duration_part", edges=False).finditer(text):
        unit = pack.words["time_unit"][part["unit"]]
        if unit in amounts:
            raise UnreadableError("the duration gives one unit twice")
        amounts[unit] = value_of(part["amount"], pack) if part["amount"] else Fraction(1)
        if part["fraction"]:
            amounts[unit] += value_of(part["fraction"], pack)
        if part["rest"]:  # "1h30"
            rest = value_of(part["rest"], pack)
            if unit not in ("hour", "minute") or rest >= 60:
                raise UnreadableError("the duration's last number has no unit")
            amounts[unit] += rest / 60
    return amounts


@dataclass(frozen=True)
class Duration:
    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        pack, folded = grammar(language), fold(text, language)
        return [
            Span(*match.span(), None, "the duration is not exact")
            if pack.follows("range_before", folded, match.start())
            else _read(match[0], match.start(), pack)
            for match in pack.regex("duration_in_text").finditer(folded)
        ]

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        pack, folded = grammar(language), fold(text, language)
        return _read(folded, 0, pack) if pack.regex("whole_duration").fullmatch(folded) else None


def _read(text: str, start: int, pack: Grammar) -> Span:
    try:
        length = length_of(text, pack)
    except UnreadableError as error:
        return Span(start, start + len(text), None, str(error))
    if length.months:
        return Span(start, start + len(text), None, "months and years have no fixed length")
    return Span(start, start + len(text), length.days * 86400 + length.seconds)
