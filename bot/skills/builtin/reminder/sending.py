"""Reminders and messages for others. Each is the sender's own record until it fires, so theirs to undo."""

import asyncio
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any, Literal
from zoneinfo import ZoneInfo

from pydantic.json_schema import SkipJsonSchema

from agent.tools.household import Member
from bot.skills.builtin.limits import short
from bot.skills.builtin.matching import mentions
from bot.skills.builtin.reminder import people, receiving, records, schedule
from bot.skills.builtin.reminder.records import MAX_LENGTH, Reminder, Sender
from bot.skills.builtin.reminder.wording import elsewhere, shown
from bot.skills.builtin.times import parse_time
from languages import rule
from offhand import Context, ToolError

MOST_FOR_ONE = 20
SHORTEST_GAP = timedelta(hours=1)
_CHECKED = 30


async def other(
    ctx: Context,
    who: str,
    what: str,
    when: str | None = None,
    repeat: str | None = None,
    until_done: bool = False,
    local: SkipJsonSchema[Literal["day", "time"] | None] = None,
) -> dict[str, Any]:
    """Remind household members (names, or everyone). when: duration, or ISO time on their clock."""
    if not (when or until_done):
        raise ToolError("when is missing", code="missing_information", suggestion="Ask, or use tell.")
    same = {"when": when, "repeat": repeat, "until_done": until_done, "local": local}
    found = await people.chosen(ctx, who, what, same, offer_self=True)
    if isinstance(found, dict):
        return found
    members, refusals = await _reachable(ctx, found.members)
    if refusals and not members:
        return {"problem": refusals}
    # Several people are reminded at one moment, which is the speaker's.
    zone = (members[0].timezone if len(found.members) == 1 else None) or ctx.timezone
    if when and local and zone != ctx.timezone:
        when = _on_their_clock(ctx, parse_time(when), zone, local)
    try:
        plan = schedule.until_done if until_done else schedule.plan
        new = await asyncio.to_thread(plan, when or f"PT{schedule.NAG_MINUTES}M", repeat, zone, ctx.now)
    except ToolError as error:
        if error.code == "past" and zone != ctx.timezone:
            raise ToolError(f"{error} where they are", code="past_there") from None
        raise
    new = await _add(ctx, new, found.what, members)
    notes = [
        ctx.text("reminder.there", name=one.name, zone=str(one.timezone), time=time)
        for one in members
        if one.timezone != zone and (time := elsewhere(ctx, new.due, one.timezone))
    ]
    note = "\n".join([*notes, refusals]).strip()
    return {**shown(ctx, new, for_whom=False), "names": list(new.to.values()), "note": note}


async def tell(ctx: Context, who: str, what: str) -> dict[str, Any]:
    """Pass the user's message to household members (names, or everyone) now."""
    found = await people.chosen(ctx, who, what, {})
    if isinstance(found, dict):
        return found
    if ctx.household and ctx.household.routed and rule("not_a_message").fullmatch(found.what):
        raise ToolError("those words may name what to look up and send", code="not_a_message")
    members, refusals = await _reachable(ctx, found.members, at_once=True)
    if not members:
        return {"problem": refusals}
    new = Reminder(due=ctx.now, start=ctx.now, message=True)
    new = await _add(ctx, new, found.what, members)
    return {"what": new.what, "names": list(new.to.values()), "note": refusals}


async def unasked(ctx: Context, who: str, what: str) -> bool:
    """Whether a model may be sending what the user did not ask it to. It may word a message its own way."""
    if ctx.household is None or ctx.household.routed:
        return False
    said = " ".join([ctx.household.words, *await ctx.household.earlier_words()])
    # It takes two doubts: outside text is in view, the user did not name them, or did not say these words.
    doubts = ctx.untrusted, *(not mentions(said, text, ctx.language) for text in (who, what))
    return sum(doubts) >= 2


async def rewords_unasked(ctx: Context, what: str = "") -> bool:
    """New words for a reminder may reach someone else too."""
    if not (what and ctx.household and ctx.untrusted):
        return False
    return any(one.to for one in await records.pending(ctx)) and await unasked(ctx, "", what)


async def check_pace(reminder: Reminder) -> None:
    """Only a short run of firings may come closer together than an hour."""
    firings = await asyncio.to_thread(schedule.firings, reminder, _CHECKED)
    if len(firings) > schedule.MOST_NAGS and any(b - a < SHORTEST_GAP for a, b in pairwise(firings)):
        raise ToolError("a reminder for someone else repeats at most once an hour", code="pestering")


async def pass_on(ctx: Context, reminder: Reminder, last: bool) -> bool:
    """Hands one that is due to its recipients. False if none of them shares a household with the speaker."""
    if ctx.household is None:
        return False
    members = [one for one in await ctx.household.members() if one.id in reminder.to]
    for member in members:
        theirs = reminder.model_copy(update={"to": {member.id: member.name}})
        ctx.household.defer(member.chat, receiving.receive.__name__, reminder=theirs, last=last)
    return bool(members)


async def hear_back(ctx: Context, member: str, ref: str, what: str, answer: str) -> None:
    """Tells the sender that a recipient has declined, has done it, or did not get it."""
    members = await ctx.household.members() if ctx.household else []
    if (name := next((one.name for one in members if one.id == member), None)) is None:
        return
    if answer not in ("declined", "done"):
        why = ctx.text(f"reminder.{answer}", name=name, most=receiving.MOST_A_DAY)
        ctx.notify(ctx.text("reminder.was_not_sent", why=why, what=what))
        return
    for one in await records.pending(ctx):
        if one.sender and one.sender.ref == ref and one.to.pop(member, None):
            await (records.save if one.to else records.delete)(ctx, one)
    ctx.notify(ctx.text(f"reminder.was_{answer}", name=name, what=what))


async def _reachable(ctx: Context, members: list[Member], at_once: bool = False) -> tuple[list[Member], str]:
    """Those who would get it, and a line about each of the rest."""
    refusals = await receiving.refusing_speaker(ctx, at_once)
    lines = [
        ctx.text(f"reminder.{refusals[one.id]}", name=one.name, most=receiving.MOST_A_DAY)
        for one in members
        if one.id in refusals
    ]
    return [one for one in members if one.id not in refusals], "\n".join(lines)


async def _add(ctx: Context, new: Reminder, what: str, members: list[Member]) -> Reminder:
    if not (what := short(what, MAX_LENGTH)):
        raise ToolError("what is empty", code="missing_information")
    new.what = what
    if ctx.household and members:
        new.to = {one.id: one.name for one in members}
        new.sender = Sender(id=ctx.household.speaker, chat=ctx.household.chat, ref=ctx.call_id)
        await check_pace(new)
        pending = await records.pending(ctx)
        if any(sum(member in one.to for one in pending) >= MOST_FOR_ONE for member in new.to):
            raise ToolError(f"{MOST_FOR_ONE} are pending for that member", code="too_many_for_one")
    return await records.add(ctx, new)


def _on_their_clock(ctx: Context, read: datetime, zone: ZoneInfo | None, local: str) -> str:
    """The router read the time on the speaker's clock. With no day named, it is the recipient's next."""
    if read.second:  # A time with seconds came from a duration, which is the same on every clock.
        return read.isoformat()
    wall = read.replace(tzinfo=None)
    if local == "time" and read - ctx.now <= timedelta(days=1):
        now = ctx.now.astimezone(zone).replace(tzinfo=None)
        wall = datetime.combine(now.date(), read.time())
        wall += timedelta(days=wall <= now)
    return wall.isoformat()
