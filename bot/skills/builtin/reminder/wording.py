"""A reminder as the model and the reply texts see it."""

from zoneinfo import ZoneInfo

from typing_extensions import TypedDict

from bot.skills.builtin.reminder.records import Kind, Reminder
from offhand import Context
from router.slots.rule import parse_rule


class Shown(TypedDict):
    id: int
    kind: Kind
    what: str
    time: str
    repeats: str | None


def shown(ctx: Context, reminder: Reminder) -> Shown:
    """`time` is the next firing in words. It names its zone unless that is the user's."""
    own = ZoneInfo(reminder.zone or "UTC")
    zone = own if reminder.repeat and reminder.zone else ctx.timezone or own
    due = reminder.due.astimezone(zone)
    foreign = ctx.timezone is None or ctx.timezone.key != zone.key
    days = None if foreign and ctx.timezone else (due.date() - ctx.now.astimezone(zone).date()).days
    return {
        "id": reminder.id,
        "kind": reminder.kind,
        "what": reminder.what,
        "time": ctx.text("reminder.time", due=due.isoformat(), days=days, zone=zone.key if foreign else None),
        "repeats": _rule(ctx, reminder.repeat, own) if reminder.repeat else None,
    }


def _rule(ctx: Context, text: str, zone: ZoneInfo) -> str:
    rule = parse_rule(text, zone)
    numbered = any(which for which, _ in rule.weekdays)
    several = len(rule.hours) > 1 or len(rule.minutes) > 1 or len(rule.months) > 1
    some_months = rule.months and rule.frequency != "YEARLY"
    odd = rule.positions or several or some_months or min(rule.month_days, default=0) < -1
    return ctx.text(
        "reminder.rule",
        frequency=rule.frequency,
        interval=rule.interval,
        weekdays=sorted({day for _, day in rule.weekdays}),
        weeks=sorted({which for which, _ in rule.weekdays}) if numbered else [],
        month_days=[] if rule.frequency == "YEARLY" else list(rule.month_days),
        count=rule.count,
        until=rule.until.astimezone(zone).isoformat() if rule.until else None,
        rule=text if odd else None,  # Shown as it is where the words would mislead.
    )
