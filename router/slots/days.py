"""The day that a phrase names."""

from calendar import monthrange
from datetime import date, timedelta

from router.slots.base import SEVERAL_TIMES
from router.slots.duration import length_of
from router.slots.numerals import UnreadableError
from router.slots.time_phrases import Phrase

_NEAR = ("near_day", "night_day")
_CALENDAR = ("day", "first", "month", "month_number")


def day_of(phrase: Phrase, today: date) -> date | None:
    """The day, or None if the phrase names none. With no year or month, the next such day."""
    days = {_near(phrase, name, today) for name in _NEAR if phrase.has(name)}
    if phrase.has(*_CALENDAR):
        days.add(_on_calendar(phrase, today))
    elif phrase.has("month_shift", "year_shift"):
        raise UnreadableError("it names no one day")
    if phrase.has("ahead"):
        days.add(_counted(phrase, today))
    if phrase.has("weekday") and (not days or phrase.has("week_shift")):
        days.add(_in_week(phrase, today))
    elif phrase.has("week_shift", "weekend"):
        raise UnreadableError("it names no one day")
    if len(days) > 1:
        raise UnreadableError("it names two different days")
    day = days.pop() if days else None
    if day and phrase.has("weekday") and day.weekday() != _weekday(phrase):
        raise UnreadableError("that date falls on another weekday")
    return day


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def month_and_day(phrase: Phrase) -> tuple[int | None, int]:
    if phrase.has("first"):
        first, second = phrase.number("first"), phrase.number("second")
        if first != second and max(first, second) <= 12:
            raise UnreadableError("it is not clear which is the day and which the month")
        return min(first, second), max(first, second)
    if not phrase.has("day"):
        raise UnreadableError("it names no one day")
    month = phrase.number("month_number") if phrase.has("month_number") else phrase.meaning("month")
    return None if month is None else int(month), phrase.number("day")


def _near(phrase: Phrase, name: str, today: date) -> date:
    return today + timedelta(days=int(str(phrase.meaning(name)).split()[0]))


def _weekday(phrase: Phrase) -> int:
    return int(phrase.meaning("weekday") or 0)


def _counted(phrase: Phrase, today: date) -> date:
    length = length_of(phrase.fields["ahead"], phrase.pack)
    if length.seconds:
        raise UnreadableError(SEVERAL_TIMES)
    sign = -1 if phrase.has("back") else 1
    return add_months(today, sign * length.months) + timedelta(days=sign * length.days)


def _in_week(phrase: Phrase, today: date) -> date:
    gap = _weekday(phrase) - today.weekday()
    if phrase.has("week_shift"):
        return today + timedelta(days=gap, weeks=int(phrase.meaning("week_shift") or 0))
    which = phrase.meaning("which")
    if which == "last":
        return today - timedelta(days=-gap % 7 or 7)
    if which == "next" and gap > 0:
        raise UnreadableError("it may mean this week's or next week's")
    return today + timedelta(days=gap % 7 or (7 if which in ("next", "coming") else 0))


def _on_calendar(phrase: Phrase, today: date) -> date:
    month, day = month_and_day(phrase)
    if phrase.has("year", "year_shift") and month is not None:
        shift = int(phrase.meaning("year_shift") or 0)
        year = phrase.number("year") if phrase.has("year") else today.year + shift
        options = [(year + 2000 if year < 100 else year, month)]
    elif month is not None:
        options = [(today.year, month), (today.year + 1, month)]
    elif phrase.has("year_shift"):
        raise UnreadableError("it names no month")
    else:
        shifts = [int(phrase.meaning("month_shift") or 0)] if phrase.has("month_shift") else [0, 1]
        options = [(later.year, later.month) for later in (add_months(today, shift) for shift in shifts)]
    year, month = next((pair for pair in options if (*pair, day) >= today.timetuple()[:3]), options[-1])
    if not (1900 <= year <= 2200 and 1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]):
        raise UnreadableError("there is no such date")
    return date(year, month, day)
