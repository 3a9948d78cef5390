"""Adds, replaces and removes an event, wherever it is kept."""

import asyncio
from datetime import date
from typing import Any, Literal
from zoneinfo import ZoneInfo

from bot.skills.builtin.agenda import calendars, events, gathering, planning, wording, writing
from bot.skills.builtin.agenda.events import Event, Occurrence
from bot.skills.builtin.agenda.gathering import Agenda
from bot.skills.builtin.matching import is_about
from bot.skills.builtin.sharing import no_household
from offhand import Context, ToolError

Whose = Literal["my calendar", "our calendar", "the calendar"]
OURS, EITHER = "our calendar", "the calendar"


async def for_household(ctx: Context, whose: Whose | None) -> bool:
    """Only the speaker's own words make an event shared, so a model's `whose` counts for nothing."""
    if (household := ctx.household) is None:
        return False
    if household.in_group:
        return True
    if household.routed:
        return whose == OURS or (whose == EITHER and bool(await events.stored(ctx, shared=True)))
    return household.says("shared_calendar") and not household.says("own_calendar")


async def add(ctx: Context, new: Event, whose: Whose | None) -> dict[str, Any]:
    shared = await for_household(ctx, whose)
    target = None if shared else next((one for one in await calendars.connected(ctx) if one.takes_new), None)
    await (writing.add(ctx, target, new) if target else events.add(ctx, new, shared))
    return await _told(ctx, new) | {"place": wording.place(ctx, shared, target.name if target else None)}


async def find(
    ctx: Context, which: str, day: date | None, at: list[str] | None, whose: Whose | None
) -> tuple[Agenda, list[Occurrence], bool]:
    """The events that fit, and whether it is safe to act on the first without asking."""
    start, end = planning.days_from(ctx, day)
    if not day:
        start, end = ctx.now, start + planning.AHEAD
    agenda = await gathering.gather(ctx, start, end, 24 if day else 2, whose == OURS, reminders=False)
    found = [one for one in agenda.found if not at or (f"{one.start:%H:%M}" in at and not one.all_day)]
    if not (fitting := await gathering.named(ctx, which, found)):
        raise agenda.missing()
    first = fitting[0]
    by_name = which.strip().removeprefix("#") == first.id or is_about(first.title, which, ctx.language)
    return agenda, fitting, len(fitting) == 1 and (by_name or (bool(at or day) and not which.strip()))


async def replace(ctx: Context, old: Occurrence, new: Event, agenda: Agenda) -> dict[str, Any]:
    """Of a series, only this occurrence. A birthday stays yearly."""
    whole = old.birthday and not old.calendar
    if old.calendar:
        await writing.change(ctx, old, new)
    elif old.repeats and not whole:
        await remove(ctx, old, series=False)
        await events.add(ctx, new, old.shared)
    else:
        new = planning.birthday(ctx, new.title, new.start.date()) if whole else new
        await events.save(ctx, new.model_copy(update={"id": old.key}), old.shared)
    place = wording.place(ctx, old.shared, agenda.names.get(old.calendar))
    return await _told(ctx, new) | {"place": place, "once": old.repeats and not whole}


async def remove(ctx: Context, one: Occurrence, series: bool) -> None:
    if one.calendar:
        return await writing.change(ctx, one, None, series)
    event = await events.load(ctx, one)
    if series or not event.repeat:
        return await events.delete(ctx, event, one.shared)
    event.skipped.append(
        one.start.astimezone(ZoneInfo(event.zone) if event.zone else one.start.tzinfo).date()
    )
    return await events.save(ctx, event, one.shared)


async def share(ctx: Context, one: Occurrence) -> dict[str, Any]:
    if ctx.household is None:
        raise no_household()
    if one.calendar:
        raise ToolError("an event of a connected calendar cannot be shared", code="not_shareable")
    event = await events.load(ctx, one)
    if not one.shared:
        await events.delete(ctx, event, shared=False)
        await events.add(ctx, event, shared=True)
    return await _told(ctx, event) | {"place": wording.place(ctx, True, None), "once": False}


async def _told(ctx: Context, event: Event) -> dict[str, Any]:
    """Its next occurrence in words, and how often it repeats."""
    start = planning.days_from(ctx, max(ctx.now.date(), event.start.date() - events.DAY))[0]
    coming = events.occurrences(event, start, start + 100 * planning.AHEAD)
    if (first := await asyncio.to_thread(next, coming, None)) is None:
        raise ToolError("it has no occurrence to come", code="past")
    rule = dict(part.split("=", 1) for part in event.repeat.split(";") if part) if event.repeat else {}
    repeats = rule and ctx.text("agenda.repeats", frequency=rule["FREQ"], plain=_is_plain(rule))
    return {"event": wording.shown(ctx, first, Agenda()) | {"title": event.title}, "repeats": repeats or None}


def _is_plain(rule: dict[str, str]) -> bool:
    """Whether its frequency and its first day say all there is to say of it."""
    several = any("," in value for value in rule.values())
    return not (several or rule.keys() & {"COUNT", "UNTIL"}) and rule.get("INTERVAL", "1") == "1"
