"""The recipient's side of a reminder from someone else: getting it, declining it and muting its sender.

What decides whether it is delivered is kept in the recipient's own scope, addressed to the sender.
"""

from datetime import UTC
from typing import Any

from pydantic.json_schema import SkipJsonSchema

from bot.skills.builtin.matching import is_about, mentions
from bot.skills.builtin.reminder import people, records
from bot.skills.builtin.reminder.records import LATE, PENDING, RECENT, Fired, Reminder
from bot.skills.builtin.reminder.wording import shown
from offhand import Context

MOST_A_DAY = 20  # From one sender to one recipient.
MUTED = "limits/muted/"
_RECEIVED, _LIMITS, _HEARD = "limits/received/", "limits/", "heard"
_DAY = 86_400
_MOST_HEARD = 20


async def receive(ctx: Context, reminder: dict[str, Any], last: bool) -> None:
    """Runs as the recipient, so it has their language, zone and chat."""
    one, names = Reminder.model_validate(reminder), await _names(ctx)
    if ctx.household is None or one.sender is None or one.sender.id not in names:
        return
    sender, name = one.sender.id, names[one.sender.id]
    times = _of_the_last_day(ctx, await ctx.storage.get(_RECEIVED + sender, {}))
    if (muted := await ctx.storage.get(MUTED + sender)) or len(times) >= MOST_A_DAY:
        _answer(ctx, one, "muted_you" if muted else "had_enough")
        return
    count = {"to": [sender], "by": ctx.household.speaker, "times": [*times, ctx.now.timestamp()]}
    await ctx.storage.put(_RECEIVED + sender, count)
    late, kind = ctx.now - one.due > LATE, "message" if one.message else "reminder"
    lines = [ctx.text("reminder.from", **{**_shown(ctx, one), "kind": kind}, name=name, late=late)]
    if one.until_done:
        lines.append(ctx.text("reminder.how_to_stop", last=last))
    if not (times or sender == ctx.household.speaker):
        lines.append(ctx.text("reminder.how_to_refuse", name=name))
    ctx.notify("\n".join(lines), ref=one.sender.ref, until_done=one.until_done, message=one.message)
    fired = Fired(reminder=one, at=ctx.now.astimezone(UTC))
    earlier = [old for old in await _heard(ctx) if old.reminder.sender != one.sender]
    await ctx.storage.put(_HEARD, [fired, *earlier][:_MOST_HEARD])
    if not one.message:
        await ctx.storage.put(records.fired_key(ctx), fired)


async def refusing_speaker(ctx: Context, at_once: bool) -> dict[str, str]:
    """The members who would not get what the speaker sends, each with the reason."""
    limits = await ctx.household.addressed(_LIMITS, has_text=False) if ctx.household else []
    full = (one for one in limits if at_once and len(_of_the_last_day(ctx, one)) >= MOST_A_DAY)
    muted = {one["by"]: "muted_you" for one in limits if "times" not in one}
    return {one["by"]: "had_enough" for one in full} | muted


async def listed(ctx: Context) -> str:
    """What others have set for the speaker, in words."""
    if not (reminders := await coming(ctx)):
        return ""
    names = await _names(ctx)
    rows = [{**_shown(ctx, one), "sender": _sender_name(one, names)} for one in reminders]
    return ctx.text("reminder.from_others", reminders=rows)


async def for_speaker(ctx: Context) -> list[Reminder]:
    """Those just delivered, the latest first, and then those to come."""
    if ctx.household is None:
        return []
    names, found = await _names(ctx), dict[str, Reminder]()
    for one in [*(fired.reminder for fired in await _heard(ctx)), *await coming(ctx)]:
        if one.sender and one.sender.id in names:
            found.setdefault(one.sender.ref, one)
    return list(found.values())


async def decline(
    ctx: Context, which: str = "", who: str = "", ref: SkipJsonSchema[str] = ""
) -> dict[str, Any]:
    """Decline a reminder that another member set for the user, by default the last. They are told."""
    members = await ctx.household.members() if ctx.household else []
    senders = {one.id for one in (people.called(members, who) if who else members)}
    if who and not senders:  # In some languages "the reminder of X" has a person or a subject.
        which, senders = which or who, {one.id for one in members}
    fitting = [
        one
        for one in await for_speaker(ctx)
        if one.sender and one.sender.id in senders and ref in ("", one.sender.ref)
        if not which or mentions(one.what, which, ctx.language)
    ]
    names = await _names(ctx)
    if len(fitting) > 1 and (which or fitting[0].due > ctx.now):
        return {"choices": [choice(one, _sender_name(one, names)) for one in fitting[: people.MAX_CHOICES]]}
    if not fitting:
        return {"declined": None}
    settle(ctx, fitting[0], "declined")
    return {"declined": fitting[0].what, "name": _sender_name(fitting[0], names)}


async def decline_named(ctx: Context, which: str) -> str | None:
    """To cancel someone else's reminder is to decline it. Gives the reply, if just one is named."""
    fitting = [one for one in await coming(ctx) if is_about(one.what, which, ctx.language)]
    if len(fitting) != 1:
        return None
    settle(ctx, fitting[0], "declined")
    name = _sender_name(fitting[0], await _names(ctx))
    return ctx.text("reminder.decline", declined=fitting[0].what, name=name)


async def mute(ctx: Context, who: str, muted: bool = True) -> dict[str, Any]:
    """Stop, or allow again, reminders and messages from household members."""
    found = await people.chosen(ctx, who, "", {})
    if isinstance(found, dict):
        return found
    senders, names = [one.id for one in found.members], [one.name for one in found.members]
    if ctx.household and ctx.household.in_group:
        own = next(one for one in await ctx.household.members() if one.is_speaker)
        ctx.household.defer(own.chat, set_muted.__name__, senders=senders, muted=muted)
    else:
        await set_muted(ctx, senders, muted)
    return {"names": names, "muted": muted, "who": names[0] if len(names) == 1 else who}


async def set_muted(ctx: Context, senders: list[str], muted: bool) -> None:
    for sender in senders:
        if muted and ctx.household:
            await ctx.storage.put(MUTED + sender, {"to": [sender], "by": ctx.household.speaker})
        else:
            await ctx.storage.delete(MUTED + sender)


def settle(ctx: Context, reminder: Reminder, answer: str) -> None:
    """All of it is deferred: the sender is told, so there must be nothing for "undo" to take back."""
    if reminder.sender:
        _answer(ctx, reminder, answer)
        ctx.defer(forget.__name__, ref=reminder.sender.ref)


async def forget(ctx: Context, ref: str) -> None:
    heard = await _heard(ctx)
    kept = [one for one in heard if one.reminder.sender and one.reminder.sender.ref != ref]
    await (ctx.storage.put(_HEARD, kept) if kept else ctx.storage.delete(_HEARD))


def choice(reminder: Reminder, name: str = "") -> dict[str, Any]:
    arguments = {"ref": reminder.sender.ref} if reminder.sender else {"which": str(reminder.id)}
    return {"label": f"{name}: {reminder.what}".removeprefix(": ")[:60], "arguments": arguments}


def _answer(ctx: Context, reminder: Reminder, answer: str) -> None:
    if ctx.household and (sender := reminder.sender):
        member = ctx.household.speaker
        ctx.household.defer(
            sender.chat, "hear_back", member=member, ref=sender.ref, what=reminder.what, answer=answer
        )


async def coming(ctx: Context) -> list[Reminder]:
    if ctx.household is None or not (stored := await ctx.household.addressed(PENDING)):
        return []
    senders = (await _names(ctx)).keys() - {key.removeprefix(MUTED) for key in await ctx.storage.items(MUTED)}
    senders -= {ctx.household.speaker}
    found = (one for one in map(Reminder.model_validate, stored) if one.sender and one.sender.id in senders)
    return sorted(found, key=lambda one: one.due)


async def _heard(ctx: Context) -> list[Fired]:
    heard = map(Fired.model_validate, await ctx.storage.get(_HEARD, []))
    return [one for one in heard if ctx.now - one.at <= RECENT]


async def _names(ctx: Context) -> dict[str, str]:
    return {one.id: one.name for one in await ctx.household.members()} if ctx.household else {}


def _sender_name(reminder: Reminder, names: dict[str, str]) -> str:
    return names.get(reminder.sender.id, "") if reminder.sender else ""


def _shown(ctx: Context, reminder: Reminder) -> dict[str, Any]:
    return {**shown(ctx, reminder.model_copy(update={"to": {}}))}


def _of_the_last_day(ctx: Context, count: dict[str, Any]) -> list[float]:
    return [at for at in count.get("times", ()) if ctx.now.timestamp() - at < _DAY]
