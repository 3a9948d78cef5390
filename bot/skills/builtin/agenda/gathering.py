"""Collects an agenda from all its sources, and finds the events that a request names."""

import asyncio
import logging
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import islice

from bot.skills.builtin.agenda import calendars, events
from bot.skills.builtin.agenda.calendars import Calendar
from bot.skills.builtin.agenda.events import Event, Occurrence
from bot.skills.builtin.agenda.remote import MAX_SECONDS
from bot.skills.builtin.matching import matches, mentions
from offhand import Context, ToolError

log = logging.getLogger(__name__)

MIN_PART = 6  # Letters. A shorter word lies within others by chance.


@dataclass(slots=True)
class Agenda:
    found: list[Occurrence] = field(default_factory=list)
    names: dict[str | None, str] = field(default_factory=dict)  # The connected calendars', by id.
    down: list[str] = field(default_factory=list)  # The names of those that could not be read,
    partial: list[str] = field(default_factory=list)  # and of those that were read in part.

    def missing(self) -> ToolError:
        if self.down:
            return ToolError(f"no event fits, but {', '.join(self.down)} could not be read", code="unsure")
        return ToolError("no event in the user's agenda fits", code="not_found")


async def gather(
    ctx: Context, start: datetime, end: datetime, each: int, only_shared: bool = False, reminders: bool = True
) -> Agenda:
    """Soonest first, with at most `each` occurrences of a series."""
    agenda, own = Agenda(), not (only_shared and ctx.household)
    for shared in [False] * own + [True] * bool(ctx.household):
        agenda.found += await asyncio.to_thread(
            _expand, await events.stored(ctx, shared), start, end, each, shared
        )
    if own:
        connected = await calendars.connected(ctx)
        agenda.names = {one.id: one.name for one in connected}
        await asyncio.gather(*(_read(ctx, one, start, end, each, agenda) for one in connected))
    for due, text in await ctx.agenda(start, end) if own and reminders else ():
        due = due.astimezone(start.tzinfo)
        agenda.found.append(Occurrence(text, text, due, due, reminder=True))
    agenda.found.sort(key=lambda one: (one.start, not one.all_day, one.reminder, one.title, one.key))
    return agenda


async def named(ctx: Context, words: str, found: list[Occurrence]) -> list[Occurrence]:
    """The first occurrence of each event that fits. `words` are of its title, or its id, or none for any."""

    def find() -> list[Occurrence]:
        if by_id := [one for one in found if one.id == words.strip().removeprefix("#")]:
            return by_id
        firsts = [*{(one.calendar, one.shared, one.key): one for one in reversed(found)}.values()]
        firsts.sort(key=lambda one: one.start)
        if not words.strip():
            return firsts
        fitting = matches(words, firsts, lambda one: one.title, ctx.language)
        # "The dentist appointment" is the event "dentist".
        others = [one for one in firsts if not one.birthday]
        fitting = fitting or [one for one in others if mentions(words, one.title, ctx.language)]
        # A word may be part of a compound, as it often is in German.
        part = words.strip().casefold()
        return fitting or [one for one in others if len(part) >= MIN_PART and part in one.title.casefold()]

    return await asyncio.to_thread(find)


def _expand(stored: list[Event], start: datetime, end: datetime, each: int, shared: bool) -> list[Occurrence]:
    return [one for event in stored for one in islice(events.occurrences(event, start, end, shared), each)]


async def _read(
    ctx: Context, calendar: Calendar, start: datetime, end: datetime, each: int, agenda: Agenda
) -> None:
    try:
        async with asyncio.timeout(MAX_SECONDS):
            found, partial = await calendars.read(ctx, calendar, start, end, each)
    except (ToolError, TimeoutError) as error:
        log.info("The calendar %s could not be read: %s", calendar.id, getattr(error, "code", "timeout"))
        agenda.down.append(calendar.name)
        return
    word = ctx.text("agenda.birthday_word")
    for one in found:
        agenda.found.append(replace(one, birthday=one.all_day and mentions(one.title, word, ctx.language)))
    agenda.partial += [calendar.name] * partial
