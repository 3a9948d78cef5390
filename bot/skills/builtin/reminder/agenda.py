"""Reminders as lines of an agenda."""

import asyncio
from datetime import datetime, timedelta

from bot.skills.builtin.reminder import receiving, records, schedule
from bot.skills.builtin.reminder.records import Reminder
from offhand import Context

MAX_DAYS = 31


async def due_between(ctx: Context, start: datetime, end: datetime) -> list[tuple[datetime, str]]:
    """A series gives its first firing of each day. Timers, alarms and those for others are left out."""
    speaker = ctx.household.speaker if ctx.household else None
    own = [one for one in await records.pending(ctx, "reminder") if not one.to or speaker in one.to]
    from_others = [one for one in await receiving.coming(ctx) if not one.message]
    return await asyncio.to_thread(_firings, own + from_others, start, end)


def _firings(reminders: list[Reminder], start: datetime, end: datetime) -> list[tuple[datetime, str]]:
    found = []
    for one in reminders:
        since = start
        for _ in range(MAX_DAYS):
            if not (due := schedule.first_between(one, since, end)):
                break
            found.append((due, one.what))
            since = due.astimezone(start.tzinfo).replace(hour=0, minute=0, second=0) + timedelta(days=1)
    return found
