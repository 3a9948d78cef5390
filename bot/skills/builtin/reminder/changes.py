"""A reminder after a change. Each function gives a copy, or None if nothing is left to fire."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.skills.builtin.reminder import schedule
from bot.skills.builtin.reminder.records import Reminder, Stretch
from bot.skills.builtin.reminder.schedule import SECOND, following
from bot.skills.builtin.times import unknown_own_zone
from offhand import ToolError
from router.slots.moving import moved, rule_at

WAKING_HOUR = 6
_KEPT = ("kind", "what", "to", "sender", "nags")  # By a firing that is moved.


@dataclass(frozen=True)
class Move:
    """Where a reminder is to go. What is not named stays as it is."""

    times: list[str]  # All that was possibly meant: times of day, or one day's instants.
    day: date | None
    by: timedelta


def skipping(series: Reminder, stretches: list[Stretch], now: datetime) -> Reminder | None:
    """Without its firings in these stretches."""
    skipped = [stretch for stretch in series.skipped if stretch[1] > now]
    for stretch in stretches:
        if first := schedule.first_between(series, *stretch):
            # By its whole day, a firing stays skipped if the series' hour changes.
            skipped.append(schedule.day_around(first, series) if schedule.at_most_daily(series) else stretch)
    rest = series.model_copy(update={"skipped": skipped})
    due = following(rest, series.due - SECOND)
    return rest.model_copy(update={"due": due}) if due else None


def ending(series: Reminder, end: datetime) -> Reminder | None:
    """With no firing from `end` on."""
    if series.due >= end:
        return None
    if following(series, end - SECOND) is None:
        return series
    parts = [part for part in str(series.repeat).split(";") if not re.match(r"(?i)\s*(COUNT|UNTIL|$)", part)]
    until = f"UNTIL={(end - SECOND).astimezone(UTC):%Y%m%dT%H%M%SZ}"
    return series.model_copy(update={"repeat": ";".join([*parts, until])})


def moving(
    reminder: Reminder, move: Move, day: date | None, zone: ZoneInfo | None, now: datetime
) -> tuple[Reminder, Stretch | None]:
    """The reminder at its new time.

    Where a day is named, only one firing of a series moves. That gives a new reminder, and the stretch
    that the series must skip.
    """
    if zone is None and (move.day or any(map(schedule.is_time_of_day, move.times))):
        raise unknown_own_zone()
    instants = [schedule.read(text, zone, now) for text in move.times if not schedule.is_time_of_day(text)]
    named_day = day or move.day or (instants[0].astimezone(zone or UTC).date() if instants else None)
    that_day = (
        schedule.first_between(reminder, *schedule.hours_of(named_day, None, zone)) if named_day else None
    )
    old = (that_day or reminder.due).astimezone(zone or UTC)
    new = _new_time(reminder, old, [one.isoformat() for one in instants] or move.times, move, now)
    if reminder.repeat and not named_day and new.date() == old.date():
        return _series_at(reminder, new, zone, now), None
    if reminder.kind == "alarm" and new <= now and move.times and not named_day:
        new += timedelta(days=1)
    single = schedule.plan(new.isoformat(), None, zone, now)
    single = single.model_copy(update={name: getattr(reminder, name) for name in _KEPT})
    if reminder.repeat:
        return single, (old, old + SECOND)
    return single.model_copy(update={"id": reminder.id}), None


def _new_time(reminder: Reminder, old: datetime, times: list[str], move: Move, now: datetime) -> datetime:
    options = [moved(old, [text], move.day) for text in times]
    if reminder.kind != "alarm":
        # "Move the dentist to 4" means the afternoon, even from 9 in the morning.
        ahead = [one for one in options if one > now] or options
        options = [one for one in ahead if one.hour >= min(WAKING_HOUR, old.hour - 2)] or ahead
    new = moved(old, [one.isoformat() for one in options], move.day)
    days = timedelta(days=int(move.by / timedelta(days=1)))  # Days follow the wall clock, and hours are real.
    return ((new + days).astimezone(UTC) + (move.by - days)).astimezone(old.tzinfo)


def _series_at(series: Reminder, new: datetime, zone: ZoneInfo | None, now: datetime) -> Reminder:
    if zone is None or not schedule.at_most_daily(series):
        raise ToolError(
            "it repeats within the day, so it has no one time to change",
            code="no_one_time",
            suggestion="Cancel it and set a new one.",
        )
    # The first day stays, since a count and "every other week" go by it.
    start = datetime.combine(series.start.astimezone(zone).date(), new.timetz())
    rule = rule_at(str(series.repeat).upper(), new)
    changed = series.model_copy(update={"start": start, "repeat": rule, "zone": zone.key})
    # Moving the alarm that rang this morning must not make it ring again today.
    due = following(changed, max(now, datetime.combine(new.date(), time(), zone) - SECOND))
    if due is None:
        raise ToolError("at that time it has no firing to come", code="past")
    return changed.model_copy(update={"due": due})
