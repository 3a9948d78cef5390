"""Works out when a reminder fires. All sums are in UTC, where an hour is always an hour."""

import re
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter

from bot.skills.builtin.reminder.records import Reminder, Stretch
from bot.skills.builtin.times import HOURS, Part, instant, parse_time, unknown_own_zone
from offhand import ToolError
from router.slots.recurrence import next_after
from router.slots.rule import Rule, parse_rule

SECOND = timedelta(seconds=1)
GRACE = timedelta(seconds=10)  # "In one second" may have passed by the time that the tool runs.
SHORTEST_GAP = timedelta(minutes=5)
FURTHEST = timedelta(days=50 * 365)
NAG_MINUTES, MOST_NAGS = 15, 8
_GAPS_CHECKED = 10
_TIME_OF_DAY = re.compile(r"([01]\d|2[0-3]):[0-5]\d")
_DURATION = TypeAdapter(timedelta)


def plan(when: str, repeat: str | None, zone: ZoneInfo | None, now: datetime) -> Reminder:
    """A reminder that is sure to fire, or a ToolError."""
    now = now.astimezone(UTC)
    given = _read(when, now)
    start = instant(given, zone).replace(microsecond=0)
    if start > now + FURTHEST:
        raise _too_far()
    reminder = Reminder(due=start, start=start, zone=zone.key if zone else None)
    if repeat:
        try:
            _recur(reminder, repeat, given, now)
        except ValueError as error:
            raise ToolError(f"the repeat rule cannot be used: {error}", code="bad_rule") from None
    elif start < now - GRACE:
        passed = start.astimezone(zone or UTC).isoformat()
        raise ToolError(f"{passed} has already passed", code="past", suggestion="Ask which time is meant.")
    return reminder


def until_done(when: str | None, rule: str | None, zone: ZoneInfo | None, now: datetime) -> Reminder:
    """A series that ends by itself, if "done" does not end it first."""
    series = plan(when or f"PT{NAG_MINUTES}M", bounded(rule), zone, now)
    series.until_done = True
    return series


def bounded(rule: str | None) -> str:
    rule = rule or f"FREQ=MINUTELY;INTERVAL={NAG_MINUTES}"
    return rule if re.search("(?i)COUNT=|UNTIL=", rule) else f"{rule.rstrip('; ')};COUNT={MOST_NAGS}"


def firings(reminder: Reminder, most: int) -> list[datetime]:
    found = [reminder.due]
    while len(found) < most and (firing := following(reminder, found[-1])):
        found.append(firing)
    return found


def following(reminder: Reminder, after: datetime) -> datetime | None:
    """The first firing later than `after`, on the clocks of the reminder's own zone."""
    if reminder.repeat is None:
        return None
    while firing := next_after(reminder.repeat, reminder.start, after, _zone(reminder)):
        firing = firing.astimezone(UTC)
        ends = [end for start, end in reminder.skipped if start <= firing < end]
        if not ends:
            return firing
        after = max(firing, max(ends).astimezone(UTC) - SECOND)
    return None


def read(when: str, zone: ZoneInfo | None, now: datetime) -> datetime:
    """The instant of an ISO time, or of a duration from now."""
    return instant(_read(when, now.astimezone(UTC)), zone)


def is_time_of_day(text: str) -> bool:
    return _TIME_OF_DAY.fullmatch(text) is not None


def at_most_daily(series: Reminder) -> bool:
    rule = parse_rule(str(series.repeat), _zone(series))
    return _by_the_day(rule) and len(rule.hours) < 2 and len(rule.minutes) < 2


def day_around(moment: datetime, reminder: Reminder) -> Stretch:
    return hours_of(moment.astimezone(_zone(reminder)).date(), None, _zone(reminder))


def hours_of(day: date, part: Part | None, zone: ZoneInfo | None) -> Stretch:
    """When a day, or a part of it, starts and ends."""
    if not 1 < day.year < 9999:
        raise ToolError(f"the year {day.year} is out of range", code="bad_time")
    midnight = datetime.combine(day, time(), zone or UTC)
    start, end = HOURS[part] if part else (0, 24)
    return midnight + timedelta(hours=start), midnight + timedelta(hours=end)


def first_between(reminder: Reminder, start: datetime, end: datetime) -> datetime | None:
    """Its first firing from `start` and before `end`. A paused timer has none."""
    before = start.astimezone(UTC) - SECOND
    first = reminder.due if reminder.due > before else following(reminder, before)
    return first if first and first < end and not reminder.left else None


def stretches(times: list[str], day: date | None, part: Part | None, zone: ZoneInfo | None) -> list[Stretch]:
    """The stretches that these name. A time of day with no day names none."""
    dated = [
        f"{day}T{text}" if is_time_of_day(text) else text for text in times if day or not is_time_of_day(text)
    ]
    if day and not times:
        return [hours_of(day, part, zone)]
    return [(due, due + timedelta(minutes=1)) for due in (instant(parse_time(text), zone) for text in dated)]


def firing_then(
    reminders: list[Reminder], times: list[str], day: date | None, part: Part | None, zone: ZoneInfo | None
) -> list[Reminder]:
    """Those that fire then. Each of `times` is an ISO instant, or a time of day such as "07:00"."""
    if named := stretches(times, day, part, zone):
        return [one for one in reminders if any(first_between(one, *stretch) for stretch in named)]
    return [one for one in reminders if not times or f"{one.due.astimezone(zone or UTC):%H:%M}" in times]


def seconds_until(due: datetime, now: datetime) -> int:
    """As it was asked for: a timer for 5 minutes has only 4:59 left by now."""
    seconds = (due - now.astimezone(UTC)).total_seconds()
    short_by = -seconds % 60
    return max(1, round(seconds + (short_by if short_by < 4 else -seconds % 1)))


def _read(when: str, now: datetime) -> datetime:
    text = when.strip()
    if text.startswith("P"):
        try:
            length = _DURATION.validate_python(text)
        except ValueError:
            raise ToolError(f"{text!r} is not an ISO duration, such as PT20M", code="bad_time") from None
        if length > FURTHEST:
            raise _too_far()
        return now + length
    try:
        date.fromisoformat(text)
    except ValueError:
        return parse_time(text)
    raise ToolError(f"{text} has no time of day", code="bad_time", suggestion="Ask for one.")


def _recur(reminder: Reminder, repeat: str, given: datetime, now: datetime) -> None:
    rule = parse_rule(repeat, _zone(reminder))
    if reminder.zone is None and _by_the_clock(rule):
        raise unknown_own_zone()
    reminder.repeat = repeat
    if given.tzinfo is None and _by_the_day(rule) and not rule.hours and _skipped(given, reminder):
        # The first firing is pushed out of a missing hour. The others must not follow it.
        reminder.repeat += f";BYHOUR={given.hour}"
    first = following(reminder, max(reminder.start - SECOND, now - GRACE))
    if first is None or first > now + FURTHEST:
        raise ValueError("it has no firing to come")
    reminder.due = last = first
    for _ in range(_GAPS_CHECKED):
        if (firing := following(reminder, last)) is None:
            break
        if firing - last < SHORTEST_GAP:
            minutes = SHORTEST_GAP.seconds // 60
            raise ToolError(f"a reminder repeats at most every {minutes} minutes", code="too_often")
        last = firing


def _zone(reminder: Reminder) -> ZoneInfo:
    return ZoneInfo(reminder.zone or "UTC")


def _by_the_day(rule: Rule) -> bool:
    return rule.frequency not in ("MINUTELY", "HOURLY")


def _by_the_clock(rule: Rule) -> bool:
    """ "Every 2 hours" needs no time zone; "every day" does."""
    return _by_the_day(rule) or any((rule.hours, rule.minutes, rule.weekdays, rule.month_days, rule.months))


def _skipped(given: datetime, reminder: Reminder) -> bool:
    return reminder.start.astimezone(_zone(reminder)).hour != given.hour


def _too_far() -> ToolError:
    return ToolError(f"a reminder can be at most {FURTHEST.days // 365} years ahead", code="too_far")
