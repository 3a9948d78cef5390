"""Tools that set, list, cancel and snooze reminders, and what happens when one is due."""

import asyncio
import logging
from datetime import UTC, date, timedelta
from typing import Any, NotRequired

from pydantic.json_schema import SkipJsonSchema
from typing_extensions import TypedDict

from bot.skills.builtin.limits import short
from bot.skills.builtin.matching import is_about, matches, mentions
from bot.skills.builtin.reminder import records, schedule
from bot.skills.builtin.reminder.records import Fired, Kind, Reminder
from bot.skills.builtin.reminder.wording import Shown, shown
from bot.skills.builtin.times import Part
from offhand import Context, Skill, ToolError

log = logging.getLogger(__name__)
skill = Skill("reminder")
MAX_LENGTH = 500
LATE = timedelta(minutes=1)
SNOOZABLE = timedelta(hours=12)
# All that a `when` slot may mean: instants, or times of day on any day. The model is not offered it.
AnyOf = SkipJsonSchema[list[str] | None]


class Pending(Shown):
    seconds: int


class Listed(TypedDict):
    pending: list[Pending]
    found: bool


class Cancelled(TypedDict):
    cancelled: list[Shown]
    ask_which: NotRequired[list[Shown]]


@skill.tool(name="set", risk="write", undoable=True)
async def set_reminder(
    ctx: Context, when: str, what: str = "", repeat: str | None = None, kind: Kind = "reminder"
) -> Pending:
    """Set a reminder; when is an ISO local time or duration (PT20M), repeat an RRULE."""
    now = ctx.now
    new = await asyncio.to_thread(schedule.plan, when, repeat, ctx.timezone, now)
    new.kind, new.what = kind, short(what, MAX_LENGTH)
    stored = await records.add(ctx, new)
    return {**shown(ctx, stored), "seconds": schedule.seconds_until(stored.due, now)}


@skill.tool(name="list", risk="read")
async def list_reminders(
    ctx: Context,
    kind: Kind | None = None,
    about: str = "",
    when: str | None = None,
    day: date | None = None,
    part: Part | None = None,
    any_of: AnyOf = None,
) -> Listed:
    """Pending reminders, timers, alarms: those that fit, or all."""
    pending, now = await records.pending(ctx, kind), ctx.now
    found = [one for one in pending if mentions(one.what, about)] if about or not (when or day) else pending
    if when:
        found = await asyncio.to_thread(schedule.firing_at, found, any_of or [when], ctx.timezone)
    elif day:
        found = await asyncio.to_thread(
            schedule.firing_between, found, *schedule.hours_of(day, part, ctx.timezone)
        )
    return {
        "pending": [
            {**shown(ctx, one), "seconds": schedule.seconds_until(one.due, now)} for one in found or pending
        ],
        "found": bool(found),
    }


@skill.tool(risk="write", undoable=True)
async def cancel(
    ctx: Context,
    which: str = "",
    when: str | None = None,
    day: date | None = None,
    part: Part | None = None,
    kind: Kind | None = None,
    every: bool = False,
    any_of: AnyOf = None,
) -> Cancelled:
    """Cancel the one that fits (which: id or words), or all."""
    pending = await records.pending(ctx, kind)
    number = which.strip().removeprefix("#")
    by_words = bool(number) and not number.isdecimal()
    if by_words:
        chosen = matches(which, pending, lambda one: one.what)
    else:
        chosen = [one for one in pending if number in ("", str(one.id))]
    if when:
        chosen = await asyncio.to_thread(schedule.firing_at, chosen, any_of or [when], ctx.timezone)
    if day:
        chosen = await asyncio.to_thread(
            schedule.firing_between, chosen, *schedule.hours_of(day, part, ctx.timezone)
        )
    # To be rid of tomorrow's alarm is not to end its series.
    one_firing = (day or (any_of and "T" in any_of[0])) and any(one.repeat for one in chosen)
    loose = by_words and not all(is_about(one.what, which) for one in chosen)
    if not chosen or (len(chosen) > 1 and not every) or one_firing or loose:
        return {"cancelled": [], "ask_which": [shown(ctx, one) for one in chosen or pending]}
    for one in chosen:
        await records.delete(ctx, one)
    return {"cancelled": [shown(ctx, one) for one in chosen]}


@skill.tool(risk="write", undoable=True)
async def snooze(ctx: Context, seconds: int = 600) -> Pending:
    """Repeat the one that just fired, later."""
    stored = await ctx.storage.get(records.fired_key(ctx))
    fired, now = Fired.model_validate(stored) if stored else None, ctx.now.astimezone(UTC)
    if fired is None or now - fired.at > SNOOZABLE:
        raise ToolError(
            f"nothing has fired in the last {SNOOZABLE.seconds // 3600} hours", code="nothing_fired"
        )
    if seconds < 1:
        raise ToolError("seconds must be at least 1", code="bad_time")
    again = schedule.plan(f"PT{seconds}S", None, ctx.timezone, now)
    again.kind, again.what = fired.reminder.kind, fired.reminder.what
    if fired.snoozed and fired.snoozed in await records.pending(ctx):
        await records.delete(ctx, fired.snoozed)  # A second snooze corrects the first.
    fired.snoozed = await records.add(ctx, again)
    await ctx.storage.put(records.fired_key(ctx), fired)
    return {**shown(ctx, fired.snoozed), "seconds": seconds}


@skill.on_wake
async def fire(ctx: Context, key: str, value: Any) -> None:
    """However many firings were missed, there is one message."""
    reminder, now = Reminder.model_validate(value), ctx.now.astimezone(UTC)
    late = now - reminder.due > LATE
    text = ctx.text("reminder.due", late=late, **shown(ctx, reminder))
    ctx.notify(text, id=reminder.id, what=reminder.what, due=reminder.due, late=late)
    await ctx.storage.put(records.fired_key(ctx), Fired(reminder=reminder, at=now))
    try:
        due = await asyncio.to_thread(schedule.following, reminder, max(now, reminder.due))
    except ValueError as error:
        log.warning("a reminder with the rule %s ends here: %s", reminder.repeat, error)
        due = None
    if due:
        await records.save(ctx, reminder.model_copy(update={"due": due}))
    else:
        await ctx.storage.delete(key)
