"""Where a series of repeats ends: after a length of time, after a count, or at a moment."""

from datetime import datetime, time, timedelta

from router.slots.base import CHANGED_TIME
from router.slots.days import add_months, day_of
from router.slots.duration import Length, length_of
from router.slots.numerals import UnreadableError
from router.slots.rule import MAX_COUNT
from router.slots.time_phrases import Phrase

_SECONDS = {"MINUTELY": 60, "HOURLY": 3600, "DAILY": 86400, "WEEKLY": 7 * 86400, "MONTHLY": 28 * 86400}


def step_of(rule: dict[str, str]) -> int:
    """Roughly the seconds between firings."""
    frequency = "DAILY" if rule["FREQ"] == "WEEKLY" and "," in rule.get("BYDAY", "") else rule["FREQ"]
    return _SECONDS.get(frequency, 365 * 86400) * int(rule.get("INTERVAL", 1))


def lasts(phrase: Phrase) -> Length:
    return length_of(phrase.fields["lasting"], phrase.pack)


def seconds_in(length: Length) -> int:
    return (length.months * 30 + length.days) * 86400 + length.seconds


def end_of(phrase: Phrase, rule: dict[str, str], first: datetime, until: datetime | None) -> dict[str, str]:
    """The rule's COUNT or UNTIL, if any. `until` is the moment that `phrase.until` names."""
    given = [phrase.has("lasting"), phrase.has("count", "total"), phrase.until is not None]
    if not any(given):
        return {}
    if sum(given) > 1:
        raise UnreadableError(CHANGED_TIME)
    if phrase.has("lasting"):
        return _after_length(lasts(phrase), rule, first)
    if phrase.until is None:
        return _counted(phrase.number("total" if phrase.has("total") else "count"))
    if until is None or until < first:
        raise UnreadableError(CHANGED_TIME)
    return {"UNTIL": f"{until:%Y%m%dT%H%M%S}"}


def last_moment(end: Phrase, now: datetime) -> datetime | None:
    """ "Until Friday" takes in all of Friday."""
    day = None if end.has("period", "night_day") else day_of(end, now.date())
    return datetime.combine(day, time(23, 59, 59), now.tzinfo) if day else None


def _after_length(length: Length, rule: dict[str, str], first: datetime) -> dict[str, str]:
    steady = rule["FREQ"] in ("MINUTELY", "HOURLY") and "BYDAY" not in rule
    if steady and not length.months:
        return _counted(seconds_in(length) // step_of(rule))
    # "Every day at 7 for 20 minutes" says how long the task takes.
    # "Weekdays for 5 days" may or may not count the weekend.
    if length.seconds or seconds_in(length) < step_of(rule) or ("BYDAY" in rule and length.days % 7):
        raise UnreadableError(CHANGED_TIME)
    if rule == {"FREQ": "DAILY"} and not length.months:
        return _counted(length.days)
    last = add_months(first.date(), length.months) + timedelta(days=length.days - 1)
    return {"UNTIL": f"{last:%Y%m%d}T235959"}


def _counted(count: int) -> dict[str, str]:
    if not 1 <= count <= MAX_COUNT:
        raise UnreadableError(CHANGED_TIME)
    return {"COUNT": str(count)}
