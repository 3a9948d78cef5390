"""The time of day that a phrase names."""

from router.slots.base import SEVERAL_TIMES
from router.slots.numerals import UnreadableError
from router.slots.time_phrases import Phrase

HOUR = 3600
DAY = 24 * HOUR
# The hours that each part of the day covers. Those from 24 are the small hours of the next day.
_PERIODS = {
    "dawn": range(0, 8),
    "morning": range(1, 12),
    "noon": range(10, 15),
    "afternoon": range(12, 21),
    "evening": range(16, 25),
    "night": range(13, 31),
}


def readings(phrase: Phrase) -> list[int]:
    """Each time that the phrase may mean, in seconds from the day's start: two for a bare "5", or none."""
    period = period_of(phrase)
    if phrase.has("named_hour"):
        if phrase.has("hour") and phrase.number("hour") != 12:
            raise UnreadableError(SEVERAL_TIMES)
        hours = [int(phrase.meaning("named_hour") or 0)]
    elif phrase.has("hour"):
        hours = _hours(phrase)
    else:
        return [12 * HOUR] if period == "noon" else []
    if period:
        hours = _some([hour for hour in _PERIODS[period] if hour % 24 in [hour % 24 for hour in hours]])
    if period == "night":
        hours = _at_night(phrase, hours)
    return [hour * HOUR + _past_the_hour(phrase) for hour in hours]


def _at_night(phrase: Phrase, hours: list[int]) -> list[int]:
    """ "Tonight at 2" is after midnight and "tonight at 5" before it, while 4 may be either."""
    said = {phrase.fields.get("period", ""), phrase.fields.get("night_day", "")}
    if phrase.meaning("period") in ("dawn", "morning"):  # "tonight at 2 in the morning"
        return _some([hour for hour in hours if hour >= 24])
    if phrase.meaning("period") == "afternoon":
        return _some([hour for hour in hours if hour < 24])
    if len(hours) == 1:
        return hours
    evening, small_hours = hours
    if evening <= (15 if said.isdisjoint(phrase.pack.words["dead_of_night"]) else 17):
        return [small_hours]
    return hours if evening == 16 else [evening]


def _some(hours: list[int]) -> list[int]:
    if not hours:
        raise UnreadableError("that hour is not in that part of the day")
    return hours


def period_of(phrase: Phrase) -> str | None:
    periods = {phrase.meaning("period")} if phrase.has("period") else set()
    if phrase.has("night_day"):
        periods.add(str(phrase.meaning("night_day")).split()[1])
    # "Tonight" may be narrowed by another part: "tonight at 2 in the morning".
    narrowed = "night" in periods and phrase.has("hour") and phrase.meaning("period") not in ("noon", "night")
    if len(periods) > 1 and periods != {"evening", "night"} and not narrowed:
        raise UnreadableError("it names two parts of the day")
    return "night" if len(periods) > 1 else next(iter(periods), None)


def may_be_tomorrows(period: str, hour: int) -> bool:
    """By nine, "in the morning" more often means the next one."""
    return hour >= (9 if period == "morning" else _PERIODS[period].stop)


def _hours(phrase: Phrase) -> list[int]:
    hour, half = phrase.number("hour"), phrase.meaning("meridiem")
    if phrase.has("coming"):  # "halb acht" is in the hour that leads to eight.
        hour = hour - 1 or 12
    if not 0 <= hour <= 24 or (half == "am" and hour > 12) or (half == "pm" and hour in (0, 24)):
        raise UnreadableError("there is no such time")
    if half:
        return [hour % 12 + (12 if half == "pm" else 0)]
    padded = (phrase.has("full_clock") or phrase.fields["hour"].startswith("0")) and not period_of(phrase)
    return [hour] if hour == 0 or hour > 12 or padded else [hour % 12, hour % 12 + 12]


def _past_the_hour(phrase: Phrase) -> int:
    part = int(phrase.meaning("hour_part") or 0)
    minutes, start = (phrase.number("minute"), part) if phrase.has("minute") else (part, 0)  # "fünf vor halb"
    seconds = phrase.number("seconds") if phrase.has("seconds") else 0
    if minutes > 59 or seconds > 59:
        raise UnreadableError("there is no such time")
    return 60 * start + (-60 if phrase.has("to") else 60) * minutes + seconds
