"""Reminding until something is done. That is a short series, which "done" ends."""

import asyncio
from datetime import timedelta
from typing import Any

from pydantic.json_schema import SkipJsonSchema

from bot.skills.builtin.limits import short
from bot.skills.builtin.reminder import finding, people, receiving, records, schedule
from bot.skills.builtin.reminder.records import MAX_LENGTH, Reminder
from bot.skills.builtin.reminder.wording import Shown, shown
from offhand import Context, ToolError

AT_HAND = timedelta(hours=1)  # How near a firing must be for a bare "done" or "keep on" to be about it.


async def nag(
    ctx: Context, what: str = "", when: str | None = None, repeat: str | None = None, each: bool = False
) -> Shown:
    """Keep reminding until done; repeat is the pace. each: repeat is a series, and every firing nags."""
    fired = await records.last_fired(ctx, AT_HAND)
    just_rung = fired.reminder.what if fired else ""
    if not (what := short(what, MAX_LENGTH) or just_rung):
        raise ToolError("what is missing", code="missing_information")
    # A pace alone, as in "every 5 minutes", names no start.
    paced = when is None or (repeat is not None and "BY" not in repeat.upper() and not each)
    same = (one for one in await records.pending(ctx) if one.what == what and not (one.to or one.left))
    old = next((one for one in same if one.until_done or what != just_rung), None) if paced else None
    if old and old.repeat and not old.until_done:
        await asyncio.to_thread(schedule.until_done, None, repeat, ctx.timezone, ctx.now)  # Checks the pace.
        old.nags = schedule.bounded(repeat)
        await records.save(ctx, old)
        return shown(ctx, old)
    if when and repeat and each:
        new = await asyncio.to_thread(schedule.plan, when, repeat, ctx.timezone, ctx.now)
        new.nags = schedule.bounded(None)
    else:
        start = old.due.isoformat() if old else when
        new = await asyncio.to_thread(schedule.until_done, start, repeat, ctx.timezone, ctx.now)
    new.what = what
    if old is None:
        return shown(ctx, await records.add(ctx, new))
    new.id = old.id
    await records.save(ctx, new)
    return shown(ctx, new)


async def done(
    ctx: Context, which: str = "", ref: SkipJsonSchema[str] = "", bare: SkipJsonSchema[bool] = False
) -> dict[str, Any]:
    """The user has done what they are being reminded of until done (which: words)."""
    own = [one for one in await records.pending(ctx) if one.until_done and not one.to]
    theirs = [] if which.isdecimal() else [one for one in await receiving.for_speaker(ctx) if one.until_done]
    fitting = finding.named(ctx, which, [*own, *(one.model_copy(update={"to": {}}) for one in theirs)])
    if ref:
        fitting = [one for one in fitting if one.sender and one.sender.ref == ref]
    elif not which:
        fitting = [one for one in fitting if one.start <= ctx.now] or fitting
    if bare and len(fitting) == 1 and not (which or ref):
        # "Done" may be about something else, if this one is far off or another has just rung.
        fired, one = await records.last_fired(ctx, AT_HAND), fitting[0]
        if fired.reminder.what != one.what if fired else one.start - ctx.now > AT_HAND:
            return {"choices": [receiving.choice(one)]}
    if len(fitting) > 1 or (fitting and finding.loosely(ctx, which, fitting)):
        return {"choices": [receiving.choice(one) for one in fitting[: people.MAX_CHOICES]]}
    for one in fitting:
        if one.sender:
            receiving.settle(ctx, one, "done")
        else:
            await records.delete(ctx, one)
    return {"done": fitting[0].what if fitting else None}


async def follow_firing(ctx: Context, fired: Reminder) -> None:
    """Starts the repeats of one firing, in place of any that are left of the last."""
    pending = await records.pending(ctx)
    for old in (one for one in pending if one.until_done and one.what == fired.what and not one.to):
        await records.delete(ctx, old)
    series = await asyncio.to_thread(schedule.until_done, "PT0S", fired.nags, ctx.timezone, ctx.now)
    due = schedule.following(series, series.start)
    if due and len(pending) < records.MAX_PENDING:
        await records.add(ctx, series.model_copy(update={"what": fired.what, "due": due}))


async def put_off(ctx: Context, fired: Reminder, snoozed: Reminder) -> Reminder | None:
    """A snooze would be no use if the repeats went on, so they start afresh from its end."""
    for old in await records.pending(ctx):
        if old.until_done and old.what == fired.what and not (old.to or schedule.at_most_daily(old)):
            await records.delete(ctx, old)
            rule = old.repeat if "COUNT=" in str(old.repeat) else None
            return schedule.until_done(snoozed.due.isoformat(), rule, ctx.timezone, ctx.now)
    return None
