"""Tools that set, list, change, cancel and snooze reminders, and what happens when one is due."""

import asyncio
import logging
from dataclasses import replace
from datetime import UTC, date, timedelta
from typing import Any, Literal, NotRequired
from zoneinfo import ZoneInfo

from pydantic.json_schema import SkipJsonSchema
from typing_extensions import TypedDict

from bot.skills.builtin.limits import short
from bot.skills.builtin.matching import mentions
from bot.skills.builtin.reminder import (
    agenda,
    changes,
    finding,
    nagging,
    receiving,
    records,
    schedule,
    sending,
)
from bot.skills.builtin.reminder.finding import Choice
from bot.skills.builtin.reminder.records import LATE, MAX_LENGTH, RECENT, Fired, Kind, Reminder
from bot.skills.builtin.reminder.wording import Shown, in_words, shown, skipped_in_words
from bot.skills.builtin.times import Part
from offhand import Context, Skill, ToolError

log = logging.getLogger(__name__)
skill = Skill("reminder")
skill.on_agenda(agenda.due_between)
# Only intents give the arguments that are marked SkipJsonSchema, so the model's prompt does not pay for them.
# All that a `when` slot may mean: instants, or times of day on any day.
AnyOf = SkipJsonSchema[list[str] | None]


class Pending(Shown):
    seconds: int


class Listed(TypedDict):
    pending: list[Pending]
    found: bool
    from_others: NotRequired[str]


class Skipped(Shown):
    skipped: str


class Cancelled(TypedDict):
    cancelled: list[Shown]
    skipped: list[Skipped]
    ending: list[Shown]
    declined: NotRequired[str]  # It was someone else's reminder for the speaker.
    ask_which: NotRequired[list[Shown]]
    choices: NotRequired[list[Choice]]


class Changed(TypedDict):
    changed: Pending | None
    in_place_of: NotRequired[str]  # The one firing of a series that was moved.
    choices: NotRequired[list[Choice]]


@skill.tool(name="set", risk="write", undoable=True)
async def set_reminder(
    ctx: Context,
    when: str,
    what: str = "",
    repeat: str | None = None,
    kind: Kind = "reminder",
    usual_time: SkipJsonSchema[str | None] = None,
) -> Pending:
    """Set a reminder; when is an ISO local time or duration (PT20M), repeat an RRULE."""
    if usual_time and "T" not in when:
        when = f"{when}T{usual_time}"
    new = await asyncio.to_thread(schedule.plan, when, repeat, ctx.timezone, ctx.now)
    new.kind, new.what = kind, short(what, MAX_LENGTH)
    new.length = schedule.seconds_until(new.due, ctx.now) if kind == "timer" else None
    return _pending(ctx, await records.add(ctx, new))


@skill.tool(name="list", risk="read")
async def list_reminders(
    ctx: Context,
    kind: Kind | None = None,
    about: str = "",
    when: str | None = None,
    day: date | None = None,
    part: Part | None = None,
    any_of: AnyOf = None,
    length: SkipJsonSchema[int] = 0,
) -> Listed:
    """Pending reminders, timers, alarms: those that fit, or all."""
    pending = await records.pending(ctx, kind)
    fitting = [
        one for one in pending if finding.is_for(one, about) or mentions(one.what, about, ctx.language)
    ]
    found = fitting if about or not (when or day) else pending
    if length:
        found = finding.lasting(length, pending)
    found = await asyncio.to_thread(
        schedule.firing_then, found, _times(when, any_of), day, part, ctx.timezone
    )
    listed: Listed = {"pending": [_pending(ctx, one) for one in found or pending], "found": bool(found)}
    if kind in (None, "reminder") and (theirs := await receiving.listed(ctx)):
        listed["from_others"] = theirs
    return listed


@skill.tool(risk="write", undoable=True)
async def cancel(
    ctx: Context,
    which: str = "",
    when: str | None = None,
    day: date | None = None,
    part: Part | None = None,
    kind: Kind | None = None,
    every: bool = False,
    after: date | None = None,
    any_of: AnyOf = None,
    once: SkipJsonSchema[bool] = False,
    series: SkipJsonSchema[bool] = False,
    length: SkipJsonSchema[int] = 0,
) -> Cancelled:
    """Cancel the one that fits (which: id or words), or all. A series only skips day, or ends after."""
    pending, times, zone = await records.pending(ctx, kind), _times(when, any_of), ctx.timezone
    chosen = [one for one in finding.named(ctx, which, pending) if one.repeat or not (series or after)]
    if length:
        chosen = finding.lasting(length, chosen)
    chosen = await asyncio.to_thread(schedule.firing_then, chosen, times, day, part, zone)
    result: Cancelled = {"cancelled": [], "skipped": [], "ending": []}
    by_words_alone = which and not (when or day or once or after) and kind in (None, "reminder")
    if not chosen and by_words_alone and (declined := await receiving.decline_named(ctx, which)):
        return {**result, "declined": declined}
    if not chosen and which and not kind and (once or series):
        raise _not_found()  # "Skip the gym tomorrow" may be about something else.
    if not chosen or (len(chosen) > 1 and not every) or finding.loosely(ctx, which, chosen):
        result["ask_which"] = [shown(ctx, one) for one in chosen or pending]
        if chosen:
            result["choices"] = finding.choices(
                ctx, chosen, when=when, any_of=any_of, day=day, part=part, after=after, once=once
            )
        return result
    named = schedule.stretches(times, day, part, zone)
    for one in chosen:
        rest: Reminder | None = None
        if after:
            rest = await asyncio.to_thread(changes.ending, one, schedule.hours_of(after, None, zone)[1])
        elif one.repeat and (named or once):
            stretches = named or [(one.due, one.due + schedule.SECOND)]
            rest = await asyncio.to_thread(changes.skipping, one, stretches, ctx.now)
        if rest is None:
            await records.delete(ctx, one)
            result["cancelled"].append(shown(ctx, one))
            continue
        await records.save(ctx, rest)
        if after:
            result["ending"].append(shown(ctx, rest))
        else:
            skipped = skipped_in_words(ctx, rest, *rest.skipped[-1])
            result["skipped"].append({**shown(ctx, rest), "skipped": skipped})
    return result


@skill.tool(risk="write", undoable=True, approval=sending.rewords_unasked)
async def edit(
    ctx: Context,
    which: str = "",
    when: str | None = None,
    what: str = "",
    day: date | None = None,
    kind: SkipJsonSchema[Kind | None] = None,
    number: SkipJsonSchema[int | None] = None,
    at: AnyOf = None,
    any_of: AnyOf = None,
    to_day: SkipJsonSchema[date | None] = None,
    seconds: SkipJsonSchema[int] = 0,
    way: SkipJsonSchema[Literal["earlier", "later"]] = "later",
) -> Changed:
    """Move or rename a reminder or alarm. when: ISO, or HH:MM to keep its days. day: only that firing."""
    move = changes.Move(_times(when, any_of), to_day, _length(seconds) * (1 if way == "later" else -1))
    moves, what = bool(move.times or move.day or move.by), short(what, MAX_LENGTH)
    if not (moves or what):
        raise ToolError("give a new when or what", code="no_change")
    chosen = finding.named(ctx, str(number or which), await records.pending(ctx, kind))
    chosen = await asyncio.to_thread(schedule.firing_then, chosen, at or [], day, None, ctx.timezone)
    if not chosen:
        raise _not_found()
    if len(chosen) > 1 or finding.loosely(ctx, which, chosen):
        change = {
            "when": when,
            "any_of": any_of,
            "to_day": to_day,
            "seconds": seconds,
            "way": seconds and way,
        }
        return {"changed": None, "choices": finding.choices(ctx, chosen, what=what, day=day, **change)}
    old = new = chosen[0]
    firing = None
    if moves:
        zone = ZoneInfo(old.zone) if old.to and old.zone else ctx.timezone
        if old.to and any_of:  # They are times on the clock, and so on the recipient's.
            move = replace(move, times=[text[: len("2030-01-01T17:00")] for text in any_of])
        new, firing = await asyncio.to_thread(changes.moving, old, move, day, zone, ctx.now)
        if new.to:
            await sending.check_pace(new)
    new = new.model_copy(update={"what": what or old.what})
    if firing is None:
        await records.save(ctx, new)
        return {"changed": _pending(ctx, new)}
    rest = await asyncio.to_thread(changes.skipping, old, [firing], ctx.now)
    await (records.save(ctx, rest) if rest else records.delete(ctx, old))
    return {
        "changed": _pending(ctx, await records.add(ctx, new)),
        "in_place_of": in_words(ctx, old, firing[0]),
    }


@skill.tool(risk="write", undoable=True)
async def timer(
    ctx: Context,
    action: Literal["extend", "shorten", "pause", "resume"],
    seconds: int = 0,
    which: str = "",
    minutes: SkipJsonSchema[int] = 0,
) -> Changed:
    """Change a running timer."""
    seconds += 60 * minutes
    more = {"extend": 1, "shorten": -1}.get(action, 0) * _length(seconds)
    if action in ("extend", "shorten") and not more:
        raise ToolError("seconds must be at least 1", code="bad_time")
    chosen = [one for one in finding.named(ctx, which, await records.pending(ctx, "timer")) if not one.repeat]
    if not more:  # Of two timers, "resume" means the paused one.
        chosen = [one for one in chosen if bool(one.left) == (action == "resume")] or chosen
    if not chosen:
        raise ToolError("no such timer is running", code="no_timer")
    if len(chosen) > 1 or finding.loosely(ctx, which, chosen):
        return {"changed": None, "choices": finding.choices(ctx, chosen, action=action, seconds=seconds)}
    one = chosen[0]
    left = _pending(ctx, one)["seconds"] + int(more.total_seconds())
    if left < 1:
        raise ToolError("the timer has less than that left", code="too_short")
    one.due += more
    one.left = left if action == "pause" or (one.left and action != "resume") else None
    await records.save(ctx, one)
    return {"changed": _pending(ctx, one)}


@skill.tool(risk="write", undoable=True)
async def snooze(ctx: Context, seconds: int = 600) -> Pending:
    """Repeat the one that just fired, later."""
    fired, now = await records.last_fired(ctx), ctx.now.astimezone(UTC)
    if fired is None:
        raise ToolError(f"nothing has fired in the last {RECENT.seconds // 3600} hours", code="nothing_fired")
    if seconds < 1:
        raise ToolError("seconds must be at least 1", code="bad_time")
    again = schedule.plan(f"PT{seconds}S", None, ctx.timezone, now)
    again = await nagging.put_off(ctx, fired.reminder, again) or again
    again.kind, again.what = fired.reminder.kind, fired.reminder.what
    if fired.snoozed and fired.snoozed in await records.pending(ctx):
        await records.delete(ctx, fired.snoozed)  # A second snooze corrects the first.
    fired.snoozed = await records.add(ctx, again)
    await ctx.storage.put(records.fired_key(ctx), fired)
    return {**shown(ctx, fired.snoozed), "seconds": seconds}


for tool in (sending.other, sending.tell):
    skill.tool(risk="write", undoable=True, approval=sending.unasked)(tool)
for other_tool in (nagging.nag, nagging.done, receiving.decline, receiving.mute):
    skill.tool(risk="write", undoable=True)(other_tool)
for job in (receiving.receive, receiving.forget, receiving.set_muted, sending.hear_back):
    skill.background(job)


@skill.on_wake
async def fire(ctx: Context, key: str, value: Any) -> None:
    """However many firings were missed, there is one message."""
    reminder, now = Reminder.model_validate(value), ctx.now.astimezone(UTC)
    try:
        due = await asyncio.to_thread(schedule.following, reminder, max(now, reminder.due))
    except ValueError as error:
        log.warning("a reminder with the rule %s ends here: %s", reminder.repeat, error)
        due = None
    if not reminder.to:
        await _ring(ctx, reminder, last=due is None)
    elif not await sending.pass_on(ctx, reminder, last=due is None):
        due = None
    if due:
        await records.save(ctx, reminder.model_copy(update={"due": due}))
    else:
        await ctx.storage.delete(key)
    if reminder.nags:
        await nagging.follow_firing(ctx, reminder)


async def _ring(ctx: Context, reminder: Reminder, last: bool) -> None:
    late = ctx.now - reminder.due > LATE
    text = ctx.text("reminder.due", late=late, **shown(ctx, reminder))
    data = {"id": reminder.id, "what": reminder.what, "due": reminder.due, "late": late}
    if reminder.until_done or reminder.nags:
        text += "\n" + ctx.text("reminder.how_to_stop", last=last and not reminder.nags)
        data["until_done"] = True
    ctx.notify(text, **data)
    await ctx.storage.put(records.fired_key(ctx), Fired(reminder=reminder, at=ctx.now.astimezone(UTC)))


def _pending(ctx: Context, one: Reminder) -> Pending:
    return {**shown(ctx, one), "seconds": one.left or schedule.seconds_until(one.due, ctx.now)}


def _times(when: str | None, any_of: list[str] | None) -> list[str]:
    return (any_of or [when]) if when else []


def _length(seconds: int) -> timedelta:
    if not 0 <= seconds <= schedule.FURTHEST.total_seconds():
        raise ToolError("seconds is out of range", code="bad_time")
    return timedelta(seconds=seconds)


def _not_found() -> ToolError:
    return ToolError("no reminder fits, so nothing was changed", code="not_found")
