"""The stretch of time that a message names. Days are UTC's, so spans are generous."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache

from languages import Language, enabled, rule

DAY = 86_400.0
Span = tuple[float, float]

_ISO = r"{year}-(?P<month>\d\d)-(?P<day>\d\d)"
# Any word may be a month, so that a language's names are loaded only once a text looks like its dates.
_PARTS = {
    "{day}": r"(?P<day>\d{1,2})",
    "{month}": r"(?P<month>[^\W\d]+)",
    "{year}": r"(?P<year>(?:19|20)\d\d)",
}
_UNIT_DAYS = {"days_ago": 1, "weeks_ago": 7, "months_ago": 30}
# From and to, in days before now.
_RELATIVE = {
    "day_before_yesterday": (3, 1),
    "yesterday": (2, 0.25),
    "earlier_today": (1, 0),
    "last_week": (14, 2),
    "the_other_day": (8, 1),
    "last_month": (62, 7),
    "last_year": (730, 60),
}


def named_span(text: str, now: float, latest: float) -> Span | None:
    """A date with no year is its last occurrence up to `latest`, the time of the newest entry."""
    text = text.casefold()
    for name, days in _UNIT_DAYS.items():
        if ago := rule(name).search(text):
            count = int(re.sub(r"\D", "", ago[0]) or 1)
            return now - (count + 1) * days * DAY, now - (count - 1) * days * DAY
    # A date with its day is surer than a year alone, whichever language each is in.
    spans = [span for pack in enabled().values() if (span := _date(text, pack, latest))]
    if spans:
        return min(spans, key=lambda span: span[1] - span[0])
    for name, (start, end) in _RELATIVE.items():
        if rule(name).search(text):
            return now - start * DAY, now - end * DAY
    return None


def _date(text: str, pack: Language, latest: float) -> Span | None:
    for pattern in _patterns(pack):
        start = 0
        while found := pattern.search(text, start):
            with suppress(KeyError, ValueError, OverflowError):
                return _span(found.groupdict(), pack, datetime.fromtimestamp(latest, UTC))
            # The "early" of "in early May" is no month, but starts a date.
            start = found.end() if found["month"].isdigit() else found.start() + 1
    return None


@cache
def _patterns(pack: Language) -> list[re.Pattern[str]]:
    forms = [_ISO, *pack.rules.get("dates", [])]
    return [re.compile(re.sub("{(day|month|year)}", lambda part: _PARTS[part[0]], form)) for form in forms]


@cache
def _months(pack: Language) -> dict[str, int]:
    named = (pack.locale.months[use]["wide"].items() for use in ("format", "stand-alone"))
    months = {name.casefold(): number for names in named for number, name in names}
    months |= {name.translate(pack.folds): number for name, number in months.items()}
    return months | {name: int(number) for name, number in pack.rules.get("short_months", {}).items()}


def _span(parts: dict[str, str | None], pack: Language, latest: datetime) -> Span:
    name, day, year = parts.get("month"), parts.get("day"), parts.get("year")
    month = 1 if not name else int(name) if name.isdigit() else _months(pack)[name]
    start = datetime(int(year or latest.year), month, int(day or 1), tzinfo=UTC)
    if not year and start > latest + timedelta(days=1):
        start = start.replace(year=start.year - 1)
    return start.timestamp(), start.timestamp() + DAY * (1 if day else 31 if name else 366)
