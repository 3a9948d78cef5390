"""The instant that a phrase names. Compared in UTC, since times in one zone compare by the wall clock."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

from router.slots.base import SEVERAL_TIMES
from router.slots.clock import DAY, HOUR, period_of, readings
from router.slots.days import add_months, day_of
from router.slots.duration import length_of
from router.slots.numerals import UnreadableError
from router.slots.recurrence import next_after
from router.slots.repeats import rule_of, rule_text
from router.slots.series_end import end_of, last_moment
from router.slots.time_phrases import Phrase

WAKING = range(4 * HOUR, 12 * HOUR)
NAP = timedelta(hours=3)  # An alarm's "7" may mean an evening that is this near.
AM_OR_PM = "it may be morning or evening"
PAST = "that time has already passed"
NO_TIME = "it names no time of day"
_CLOCK = ("hour", "minute", "meridiem", "hour_part", "named_hour", "period", "to", "coming")
_DATED = (
    "near_day",
    "night_day",
    "weekday",
    "day",
    "first",
    "week_shift",
    "month_shift",
    "weekend",
    "year_shift",
)


def counted(phrase: Phrase, now: datetime) -> datetime:
    """ "In two hours": real hours, but days by the wall clock."""
    if phrase.has("period", *_DATED) or (phrase.has("ahead") and phrase.has("bare")):
        raise UnreadableError(SEVERAL_TIMES)
    length = length_of(phrase.fields.get("ahead") or phrase.fields["bare"], phrase.pack)
    if length.months or length.days:
        day = add_months(now.date(), length.months) + timedelta(days=length.days)
        now = datetime.combine(day, now.timetz())
    return (now.astimezone(UTC) + timedelta(seconds=length.seconds)).astimezone(now.tzinfo)


def once(phrase: Phrase, now: datetime, morning: bool) -> datetime:
    day, options = day_of(phrase, now.date()), readings(phrase)
    if not options:
        raise UnreadableError(NO_TIME)
    if phrase.has("bare"):
        raise UnreadableError(SEVERAL_TIMES)
    if day is None:
        seconds = _settle(options, morning and _no_nap(options, now))
        return _exactly(_next_day_for(seconds % DAY, now), seconds % DAY, now.tzinfo)
    if day == now.date():
        return _today(phrase, options, now, morning)
    seconds = _settle(options, morning)
    if seconds % DAY == 0 and not period_of(phrase) and phrase.has("named_hour"):
        raise UnreadableError("that midnight may start the day or end it")
    return _future(_exactly(day, seconds, now.tzinfo), now)


def repeating(phrase: Phrase, now: datetime, morning: bool) -> tuple[datetime, str]:
    """The first firing and the rule."""
    rule = rule_of(phrase)
    by_interval = rule["FREQ"] in ("HOURLY", "MINUTELY")
    until = _until(phrase, now, by_interval)
    options = readings(phrase)
    if not options and (not by_interval or period_of(phrase)):
        raise UnreadableError(NO_TIME)
    if rule["FREQ"] in ("WEEKLY", "MONTHLY", "YEARLY") and not rule.keys() & {"BYDAY", "BYMONTHDAY"}:
        raise UnreadableError("it does not say on which day it repeats")
    seconds = _settle(options, morning) if options else None
    text = rule_text(rule, seconds)
    # "Every other Monday" starts on the next Monday, whichever week that is.
    soonest = text if by_interval else rule_text(rule | {"INTERVAL": "1"}, seconds)
    try:
        first = next_after(soonest, now, now, now.tzinfo or UTC)
    except ValueError:
        first = None
    if not first:
        raise UnreadableError("it never repeats")
    return first, ";".join([text, *map("=".join, end_of(phrase, rule, first, until).items())])


def _until(phrase: Phrase, now: datetime, by_interval: bool) -> datetime | None:
    """The moment at which a series ends. In "daily until Friday at 8am", the hour is the series' own."""
    if (end := phrase.until) is None:
        return None
    if by_interval and end.has("hour", "named_hour"):
        return once(end, now, False)
    if not by_interval and not phrase.has("hour", "named_hour") and day_of(end, now.date()):
        phrase.fields |= {name: end.fields.pop(name) for name in _CLOCK if name in end.fields}
    return last_moment(end, now)


def _today(phrase: Phrase, options: list[int], now: datetime, morning: bool) -> datetime:
    day = now.date()
    if options[0] >= DAY and now.hour < 6 and _ahead(day, options[0] - DAY, now):
        return _exactly(day, options[0] - DAY, now.tzinfo)  # "Tonight at 3", said at one in the morning.
    left = [seconds for seconds in options if _ahead(day, seconds, now)]
    if phrase.has("weekday") and not phrase.has("which", "week_shift", "day", "first", "near_day"):
        if left:
            raise UnreadableError("it may be today or next week")
        return _exactly(day + timedelta(weeks=1), _settle(options, morning), now.tzinfo)
    if len(options) == 2 and len(left) == 1 and _ahead(day, options[0] + HOUR, now):
        raise UnreadableError(AM_OR_PM)  # "Today at 9", said at 09:05, may be a slip.
    return _future(_exactly(day, _settle(left or options[:1], False), now.tzinfo), now)


def _settle(options: list[int], morning: bool) -> int:
    if len(options) == 1 or (morning and options[0] in WAKING):
        return options[0]
    raise UnreadableError(AM_OR_PM)


def _no_nap(options: list[int], now: datetime) -> bool:
    evening = _wall(now.date(), options[-1], now.tzinfo).astimezone(UTC)
    return not timedelta(0) < evening - now <= NAP


def _wall(day: date, seconds: int, zone: tzinfo | None) -> datetime:
    return datetime.combine(day, time(), zone) + timedelta(seconds=seconds)


def _ahead(day: date, seconds: int, now: datetime) -> bool:
    return _wall(day, seconds, now.tzinfo).replace(fold=1).timestamp() > now.timestamp()


def _next_day_for(seconds: int, now: datetime) -> date:
    return now.date() + timedelta(days=0 if _ahead(now.date(), seconds, now) else 1)


def _exactly(day: date, seconds: int, zone: tzinfo | None) -> datetime:
    moment = _wall(day, seconds, zone)
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise UnreadableError("the clocks change then, so that time is skipped or comes twice")
    return moment


def _future(moment: datetime, now: datetime) -> datetime:
    if moment.timestamp() <= now.timestamp():
        raise UnreadableError(PAST)
    return moment
