"""A reminder as the model and the reply texts see it."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from typing_extensions import TypedDict

from bot.skills.builtin.reminder.records import Kind, Reminder
from offhand import Context
from router.slots.rule import parse_rule

_SHORTEST_DAY = timedelta(hours=23)


class Shown(TypedDict):
    id: int
    kind: Kind
    what: str
    time: str
    repeats: str | None
    paused: bool


def shown(ctx: Context, reminder: Reminder, for_whom: bool = True) -> Shown:
    """`time` is the next firing in words."""
    due = ctx.text("reminder.paused") if reminder.left else _on_both_clocks(ctx, reminder)
    if reminder.to and for_whom:
        due = ctx.text("reminder.for", time=due, names=list(reminder.to.values()))
    repeats = _rule(ctx, reminder, reminder.repeat) if reminder.repeat else None
    if repeats and (reminder.until_done or reminder.nags):
        repeats = ctx.text(f"reminder.{'each_' if reminder.nags else ''}until_done", rule=repeats)
    return {
        "id": reminder.id,
        "kind": reminder.kind,
        "what": reminder.what,
        "time": due,
        "repeats": repeats,
        "paused": bool(reminder.left),
    }


def in_words(ctx: Context, reminder: Reminder, moment: datetime, whole_day: bool = False) -> str:
    """One of the reminder's times. It names its zone unless that is the user's."""
    own = ZoneInfo(reminder.zone or "UTC")
    zone = own if reminder.repeat and reminder.zone else ctx.timezone or own
    due = moment.astimezone(zone)
    foreign = ctx.timezone is None or ctx.timezone.key != zone.key
    days = None if foreign and ctx.timezone else (due.date() - ctx.now.astimezone(zone).date()).days
    name = zone.key if foreign else None
    return ctx.text("reminder.time", due=due.isoformat(), days=days, zone=name, whole_day=whole_day)


def elsewhere(ctx: Context, moment: datetime, zone: ZoneInfo | None) -> str | None:
    """The moment on that zone's clocks, if they differ from the user's. Its "today" may not be theirs."""
    there, here = (moment.astimezone(one or UTC) for one in (zone, ctx.timezone))
    if not (zone and ctx.timezone) or there.utcoffset() == here.utcoffset():
        return None
    return ctx.text("reminder.time", due=there.isoformat(), days=None, zone=None, whole_day=False)


def _on_both_clocks(ctx: Context, reminder: Reminder) -> str:
    theirs = elsewhere(ctx, reminder.due, ZoneInfo(reminder.zone)) if reminder.to and reminder.zone else None
    if theirs is None:
        return in_words(ctx, reminder, reminder.due)
    own = in_words(ctx, reminder.model_copy(update={"repeat": None}), reminder.due)
    return ctx.text("reminder.their_time", time=theirs, zone=reminder.zone, own=own)


def skipped_in_words(ctx: Context, series: Reminder, start: datetime, end: datetime) -> str:
    return in_words(ctx, series, start, whole_day=end - start >= _SHORTEST_DAY)


def _rule(ctx: Context, series: Reminder, text: str) -> str:
    zone = ZoneInfo(series.zone or "UTC")
    rule, start = parse_rule(text, zone), series.start.astimezone(zone)
    numbered = any(which for which, _ in rule.weekdays)
    within_day = rule.frequency in ("MINUTELY", "HOURLY")

    def clock(hour: int, minute: int = 0) -> str:
        return datetime.combine(start, time(hour % 24, minute), zone).isoformat()

    times = [clock(h, m) for h in rule.hours or [start.hour] for m in rule.minutes or [start.minute]]
    # The next firing already shows the date of a plain yearly rule, and the time of one with a single time.
    plain_year = rule.frequency == "YEARLY" and len(rule.months) == 1 == len(rule.month_days)
    return ctx.text(
        "reminder.rule",
        frequency=rule.frequency,
        interval=rule.interval,
        weekdays=sorted({day for _, day in rule.weekdays}),
        weeks=sorted({which for which, _ in rule.weekdays}) if numbered else [],
        month_days=[] if plain_year else list(rule.month_days),
        months=[] if plain_year else list(rule.months),
        positions=list(rule.positions),
        times=times if len(times) > 1 and not within_day else [],
        minutes=list(rule.minutes) if len(rule.minutes) > 1 and within_day else [],
        hours=[(clock(first), clock(last + 1)) for first, last in _runs(rule.hours)] if within_day else [],
        count=rule.count,
        until=rule.until.astimezone(zone).isoformat() if rule.until else None,
        skipped=[
            skipped_in_words(ctx, series, *one) for one in sorted(series.skipped) if one[0] > series.due
        ],
        rule=None,  # An operator's own text may still name it.
    )


def _runs(hours: tuple[int, ...]) -> list[tuple[int, int]]:
    """(9, 10, 11, 14) as 9 to 11 and 14 to 14."""
    firsts = [hour for hour in hours if hour - 1 not in hours]
    return list(zip(firsts, [hour for hour in hours if hour + 1 not in hours], strict=True))
