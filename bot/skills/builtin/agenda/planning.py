"""Turns a request's times into an event, or into the stretch of time that it asks about."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from bot.skills.builtin.agenda.events import DAY, Event, Occurrence, digest, midnight
from bot.skills.builtin.limits import short
from bot.skills.builtin.times import HOURS, Part, instant, parse_time, unknown_own_zone
from offhand import Context, ToolError
from router import Situation
from router.slots import slot_type
from router.slots.days import add_months
from router.slots.moving import moved
from router.slots.recurrence import next_after
from router.slots.rule import parse_rule

Period = Literal["week", "next week", "weekend", "next weekend", "month", "next month", "upcoming"]
Stretch = tuple[datetime, datetime]

MAX_TITLE = 200
MAX_DAYS = 31
AHEAD = timedelta(days=400)  # How far a search looks.
HOUR = timedelta(hours=1)
_LONGEST = timedelta(days=366)
_WAKING = time(7), time(23)


def days_from(ctx: Context, day: date | None, days: int = 1, part: Part | None = None) -> Stretch:
    day = day or ctx.now.date()
    if not 1900 < day.year < 2200:
        raise _bad_time(f"the year {day.year} is out of range")
    start = midnight(day, ctx.timezone or UTC)
    first, last = HOURS[part] if part else (0, 24 * days)
    return start + first * HOUR, start + last * HOUR


def period(ctx: Context, name: Period) -> Stretch:
    today = ctx.now.date()
    monday, first = today + (7 - today.weekday()) * DAY, add_months(today.replace(day=1), 1)
    start, end = {
        "week": (today, monday),
        "next week": (monday, monday + 7 * DAY),
        "weekend": (max(today, monday - 2 * DAY), monday),
        "next weekend": (monday + 5 * DAY, monday + 7 * DAY),
        "month": (today, first),
        "next month": (first, add_months(first, 1)),
        "upcoming": (today, today + 7 * DAY),
    }[name]
    return days_from(ctx, start, (end - start).days)


def hour_from(ctx: Context, any_of: list[str], day: date | None) -> Stretch:
    """Of am and pm, "free at 3" means the one in the daytime."""
    start = moved(datetime.combine(day or ctx.now.date(), time(14), ctx.timezone or UTC), any_of)
    return start, start + HOUR


def edges(ctx: Context, hours: str) -> tuple[list[str], list[str]]:
    """All that the two times of "3-5pm" may mean."""
    reader, situation = slot_type("time_of_day"), Situation(ctx.now, ctx.timezone)
    texts = hours.replace("–", "-").partition("-")[::2]
    since, until = (reader.parse(text.strip(), ctx.language, situation) for text in texts)
    if not (since and until):
        raise _bad_time(f"{hours!r} is not two times of day")
    return since.value, until.value


def spans(day: date, since: list[str], until: list[str]) -> list[tuple[datetime, int]]:
    """What "from 2 to 4" may mean, as starts and lengths. The night is left out if anything else fits."""
    times = [[datetime.combine(day, time.fromisoformat(text)) for text in texts] for texts in (since, until)]
    pairs = [(start, (end - start) % DAY or DAY) for start in times[0] for end in times[1]]
    pairs = [pair for pair in pairs if pair[1] == min(length for _, length in pairs)]
    earliest, latest = (datetime.combine(day, edge) for edge in _WAKING)
    by_day = [(start, length) for start, length in pairs if earliest <= start <= latest - length]
    return [(start, int(length.total_seconds())) for start, length in by_day or pairs]


def event(ctx: Context, title: str, when: str, seconds: int, repeat: str | None = None) -> Event:
    """`when` is an ISO time, or a date for a whole day."""
    if not (title := short(title, MAX_TITLE)):
        raise ToolError("an event needs a title", code="no_title")
    if not 0 <= seconds <= _LONGEST.total_seconds():
        raise _bad_time("an event lasts from 0 seconds to a year")
    given, zone = parse_time(when), None
    days_from(ctx, given.date())
    if _is_date(when):
        seconds = max(1, -(-seconds // 86_400)) * 86_400
    elif ctx.timezone is None:
        raise unknown_own_zone()
    else:
        given, zone = instant(given, ctx.timezone).astimezone(ctx.timezone), ctx.timezone.key
    start = given.replace(tzinfo=None, microsecond=0)
    if not repeat and start + timedelta(seconds=seconds) <= ctx.now.replace(tzinfo=None) - HOUR / 60:
        raise ToolError(f"{when} has already passed", code="past", suggestion="Ask which time is meant.")
    new = Event(id=digest(ctx.call_id), title=title, start=start, zone=zone, seconds=seconds)
    return _repeating(ctx, new, repeat.upper().removeprefix("RRULE:")) if repeat else new


def birthday(ctx: Context, title: str, day: date) -> Event:
    """Its id follows its title, so that a second date corrects the first."""
    rule = "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=-1" if (day.month, day.day) == (2, 29) else "FREQ=YEARLY"
    new = event(ctx, title, day.isoformat(), 0, rule)
    return new.model_copy(update={"id": digest(new.title.casefold()), "birthday": True})


def new_start(old: Occurrence, when: str | None, any_of: list[str] | None, day: date | None) -> str:
    """As `event` takes it. What is not named stays as it was."""
    if when and _is_date(when):
        day, when = date.fromisoformat(when.strip()), None
    if not when:
        return f"{day or old.start.date()}" + ("" if old.all_day else f"T{old.start:%H:%M}")
    if not any_of and "T" in when:
        return when
    try:
        return moved(
            old.start.replace(hour=14) if old.all_day else old.start, any_of or [when], day
        ).isoformat()
    except ValueError:
        raise _bad_time(f"{when!r} is not an ISO time, a date or HH:MM") from None


def _repeating(ctx: Context, new: Event, repeat: str) -> Event:
    """It starts with its first occurrence, which other calendars take for granted."""
    zone = ctx.timezone or UTC
    start = new.start.replace(tzinfo=zone)
    try:
        rule = parse_rule(repeat, zone)
        if rule.frequency in ("MINUTELY", "HOURLY") or len(rule.hours) > 1 or len(rule.minutes) > 1:
            raise ValueError("an event repeats at most daily")
        first = next_after(repeat, start, start - timedelta(seconds=1), zone)
        if first is None or next_after(repeat, start, ctx.now - DAY, zone) is None:
            raise ValueError("it has no occurrence to come")
    except ValueError as error:
        raise ToolError(f"the repeat rule cannot be used: {error}", code="bad_rule") from None
    parts = (part for part in repeat.split(";") if not part.startswith(("BYHOUR", "BYMINUTE", "BYSECOND")))
    first = first if new.zone else midnight(first.date(), zone)
    return new.model_copy(update={"start": first.replace(tzinfo=None), "repeat": ";".join(parts)})


def _is_date(text: str) -> bool:
    with suppress(ValueError):
        return bool(date.fromisoformat(text.strip()))
    return False


def _bad_time(message: str) -> ToolError:
    return ToolError(message, code="bad_time")
