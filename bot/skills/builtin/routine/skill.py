"""Tools that create, list and change routines. The bot itself fires them: see bot/channels/routines.py."""

import asyncio
from datetime import UTC, timedelta
from typing import Literal, NotRequired

from pydantic.json_schema import SkipJsonSchema
from typing_extensions import TypedDict

from bot.skills.builtin.matching import matches, mentions
from bot.skills.builtin.reminder import changes, schedule
from bot.skills.builtin.reminder.finding import Choice
from bot.skills.builtin.reminder.records import Reminder
from bot.skills.builtin.routine import records
from bot.skills.builtin.routine.records import Routine
from bot.skills.builtin.routine.wording import Shown, shown
from offhand import Context, Skill, ToolError

skill = Skill(records.SKILL)
Action = Literal["pause", "resume", "cancel", "edit", "keep"]
_OF_SHARING = ("a_list", "shared_list", "for_household", "sharing")  # Rules of the language packs.


class Changed(TypedDict):
    changed: list[Shown]
    choices: NotRequired[list[Choice]]


async def _unasked(ctx: Context, what: str = "") -> bool:
    """At a firing the request counts as the user's own words, so nobody else may have planted it."""
    if not what or records.FIRING_ROLE in ctx.roles:  # A firing is refused anyway.
        return False
    household = ctx.household
    if ctx.untrusted or household is None or household.routed or household.in_group:
        return ctx.untrusted
    said = [household.words, *await household.earlier_words()]
    if any(what.casefold() in text.casefold() for text in said):
        return False
    # A model worded it. It must not choose to share something, or to write to a member.
    others = [one for one in await household.members() if not one.is_speaker]
    names = (name for one in others for name in (one.name, *one.nicknames))
    return any(household.says(rule, what) for rule in _OF_SHARING) or any(
        mentions(what, name, ctx.language) for name in names
    )


@skill.tool(risk="write", undoable=True, approval=_unasked)
async def create(ctx: Context, what: str, when: str, repeat: str | None = None) -> Shown:
    """Run a request later or regularly, and send the answer. what: the user's words, without the schedule;
    when: ISO local time or duration; repeat: RRULE."""
    number = await ctx.schedule(what, when, repeat)
    return shown(ctx, next(one for one in await records.own(ctx) if one.id == number))


@skill.tool(name="list", risk="read")
async def list_routines(ctx: Context) -> dict[str, list[Shown]]:
    """The user's routines and their cost."""
    return {"routines": [shown(ctx, one) for one in await records.own(ctx)]}


@skill.tool(risk="write", undoable=True, approval=_unasked)
async def change(
    ctx: Context,
    action: Action,
    which: str = "",
    when: str | None = None,
    repeat: str | None = None,
    what: str = "",
    every: SkipJsonSchema[bool] = False,
    number: SkipJsonSchema[int | None] = None,
    any_of: SkipJsonSchema[list[str] | None] = None,
) -> Changed:
    """Change a routine (which: id or words). when: ISO or HH:MM. keep: accept the offered calls."""
    if action not in ("pause", "cancel"):
        records.refuse_in_a_firing(ctx)
    chosen = _named(ctx, str(number or which), await records.own(ctx))
    if not chosen:
        raise ToolError("no routine fits, so nothing was changed", code="not_found")
    chosen = [one for one in chosen if _suits(one, action)] or chosen
    if len(chosen) > 1 and not every:
        given = {"action": action, "when": when, "repeat": repeat, "what": what, "any_of": any_of}
        given = {name: value for name, value in given.items() if value}
        choices: list[Choice] = [
            {"label": f"#{one.id} {one.what[:60]}", "arguments": given | {"which": str(one.id)}}
            for one in chosen
        ]
        return {"changed": [], "choices": choices}
    for place, one in enumerate(chosen):
        match action:
            case "cancel":
                await ctx.storage.delete(one.place)
            case "pause":
                one.paused = "owner"
                await records.save(ctx, one)
            case "resume":
                await records.resume(ctx, one)
            case "keep":
                if not (one.offered or one.kept):
                    raise ToolError("no calls were offered for that routine", code="no_offer")
                one.kept, one.offered = one.offered or one.kept, None
                await records.save(ctx, one)
            case "edit":
                chosen[place] = await _edit(ctx, one, when, any_of, repeat, what)
    return {"changed": [shown(ctx, one) for one in chosen]}


def _named(ctx: Context, which: str, routines: list[Routine]) -> list[Routine]:
    """`which` is an id, some words of the request, or empty for all."""
    which = which.strip().removeprefix("#")
    if not which or which.isdecimal():
        return [one for one in routines if which in ("", str(one.id))]
    return matches(which, routines, lambda one: one.what, ctx.language)


def _suits(one: Routine, action: Action) -> bool:
    """Of two routines, "resume" means the paused one."""
    return bool({"pause": not one.paused, "resume": one.paused, "keep": one.offered}.get(action, True))


async def _edit(
    ctx: Context, old: Routine, when: str | None, any_of: list[str] | None, repeat: str | None, what: str
) -> Routine:
    if not (when or repeat or what):
        raise ToolError("give a new when, repeat or what", code="no_change")
    time = old.time
    if repeat:
        time = await asyncio.to_thread(_on_new_days, ctx, old, when, repeat)
    elif when:
        times = any_of or [when]
        if time.repeat:  # Only the hour of a series moves.
            times = [_time_of_day(ctx, text) for text in times]
        move = changes.Move(times, None, timedelta())
        time, _ = await asyncio.to_thread(changes.moving, time, move, None, ctx.timezone, ctx.now)
    new = old.model_copy(update={"time": time})
    if what:
        await ctx.schedule(what, time.start if time.repeat else time.due, time.repeat, replaces=old.id)
        new = next(one for one in await records.own(ctx) if one.id == old.id)
        new.time, new.paused = time, old.paused
    await records.check_gaps(new)
    await records.save(ctx, new)
    return new


def _time_of_day(ctx: Context, text: str) -> str:
    if schedule.is_time_of_day(text):
        return text
    return f"{schedule.read(text, ctx.timezone, ctx.now).astimezone(ctx.timezone or UTC):%H:%M}"


def _on_new_days(ctx: Context, old: Routine, when: str | None, repeat: str) -> Reminder:
    """Without a new hour, it keeps the one that it has."""
    when = when or _time_of_day(ctx, old.time.due.isoformat())
    start = f"{ctx.now.date()}T{when}" if schedule.is_time_of_day(when) else when
    return schedule.plan(start, repeat, ctx.timezone, ctx.now)
