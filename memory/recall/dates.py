"""The stretch of time that a message names, in English or Chinese. Days are UTC's, so spans are generous."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

DAY = 86_400.0
Span = tuple[float, float]

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?\b"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_DATES = [
    re.compile(pattern)
    for pattern in (
        rf"{_YEAR}-(?P<month>\d\d)-(?P<day>\d\d)",
        rf"(?:{_YEAR}\s*年\s*)?(?P<month>\d{{1,2}})\s*月\s*(?:(?P<day>\d{{1,2}})\s*[日号])?",
        rf"\b{_DAY} (?:of )?{_MONTH}(?:,? ?{_YEAR})?",
        rf"\b{_MONTH} {_DAY}(?:,? ?{_YEAR})?",
        rf"\b{_MONTH},? (?:of )?{_YEAR}",
        rf"\b(?:in|of|during|last|since|early|late|mid)[ -]{_MONTH}",  # A bare "may" is a verb.
        rf"\b(?:in|during|of) {_YEAR}\b",
        rf"{_YEAR}\s*年",
    )
]
# From and to, in days before now.
_RELATIVE = [
    (re.compile(pattern), days)
    for pattern, days in {
        "day before yesterday|前天": (3, 1),
        "yesterday|last night|昨天|昨晚": (2, 0.25),
        "earlier today|this morning|今天早上|刚才": (1, 0),
        "last week|上个?(?:周|星期|礼拜)": (14, 2),
        "the other day|few days ago|前几天": (8, 1),
        "last month|上个?月": (62, 7),
        "last year|去年": (730, 60),
    }.items()
]
_AGO = re.compile(r"(\d{1,3}) ?(day|week|month|天|周|个月)(?:s? ago|前)")
_UNIT_DAYS = {"day": 1, "天": 1, "week": 7, "周": 7, "month": 30, "个月": 30}


def named_span(text: str, now: float, latest: float) -> Span | None:
    """A date with no year is its last occurrence up to `latest`, the time of the newest entry."""
    text = text.casefold()
    if ago := _AGO.search(text):
        unit = _UNIT_DAYS[ago[2]] * DAY
        return now - (int(ago[1]) + 1) * unit, now - (int(ago[1]) - 1) * unit
    for pattern in _DATES:
        if found := pattern.search(text):
            with suppress(ValueError, OverflowError):
                return _span(found.groupdict(), datetime.fromtimestamp(latest, UTC))
    for pattern, (start, end) in _RELATIVE:
        if pattern.search(text):
            return now - start * DAY, now - end * DAY
    return None


def _span(parts: dict[str, str | None], latest: datetime) -> Span:
    name, day, year = parts.get("month"), parts.get("day"), parts.get("year")
    month = 1 if not name else int(name) if name.isdigit() else _MONTHS.index(name[:3]) + 1
    start = datetime(int(year or latest.year), month, int(day or 1), tzinfo=UTC)
    if not year and start > latest + timedelta(days=1):
        start = start.replace(year=start.year - 1)
    return start.timestamp(), start.timestamp() + DAY * (1 if day else 31 if name else 366)
