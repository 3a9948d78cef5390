"""What is stored of a reminder. A group shares storage, so each key starts with its speaker."""

from datetime import UTC, timedelta
from typing import Literal
from urllib.parse import quote

from pydantic import AwareDatetime, BaseModel

from memory.origin import Origin
from offhand import Context, ToolError

Kind = Literal["reminder", "timer", "alarm"]
Stretch = tuple[AwareDatetime, AwareDatetime]  # From the first, and before the second.
MAX_PENDING = 100
MAX_LENGTH = 500
PENDING = "pending/"
LATE = timedelta(minutes=1)
RECENT = timedelta(hours=12)  # How long after it fired one can be snoozed or answered.


class Sender(BaseModel):
    """Who set a reminder for others."""

    id: str
    chat: Origin  # It is stored in this chat's scope, and answers go there.
    ref: str  # Names it to the recipients. Unlike its number, this is never used again.


class Reminder(BaseModel):
    id: int = 0  # Small, so that a user can type it. Given by `add`.
    kind: Kind = "reminder"
    what: str = ""
    due: AwareDatetime
    start: AwareDatetime  # The first firing, from which a rule counts.
    repeat: str | None = None
    zone: str | None = None  # The user's when it was set. A rule keeps to it if they move.
    skipped: list[Stretch] = []  # A series does not fire in these.
    left: int | None = None  # The seconds that a paused timer has left.
    length: int | None = None  # The seconds that a timer was set for.
    until_done: bool = False  # "Done" ends the series.
    nags: str | None = None  # The rule by which each firing repeats until it is done.
    to: dict[str, str] = {}  # The members whom it is for, by id, with their names. Empty for one's own.
    sender: Sender | None = None
    message: bool = False  # It passes words on, and reminds of nothing.

    @property
    def gist(self) -> tuple[object, ...]:
        return self.kind, self.what, self.due, self.repeat, self.until_done, self.nags, set(self.to)


class Fired(BaseModel):
    """The speaker's last one to fire, which is what "snooze" means."""

    reminder: Reminder
    at: AwareDatetime
    snoozed: Reminder | None = None


def fired_key(ctx: Context) -> str:
    return f"fired/{quote(ctx.speaker, safe='')}"


def _prefix(ctx: Context) -> str:
    return f"{PENDING}{quote(ctx.speaker, safe='')}/"


async def pending(ctx: Context, kind: Kind | None = None) -> list[Reminder]:
    """The speaker's own, soonest first."""
    stored = [*map(Reminder.model_validate, (await ctx.storage.items(_prefix(ctx))).values())]
    if any(one.to for one in stored):
        stored = await without_those_gone(ctx, stored)
    for one in stored:
        if one.left:  # As if it were resumed now.
            one.due = ctx.now.astimezone(UTC).replace(microsecond=0) + timedelta(seconds=one.left)
    return sorted((one for one in stored if kind in (None, one.kind)), key=lambda one: (one.due, one.id))


async def without_those_gone(ctx: Context, reminders: list[Reminder]) -> list[Reminder]:
    """A reminder for others ends when they, or its sender, leave the household."""
    names = {one.id: one.name for one in await ctx.household.members()} if ctx.household else {}
    kept = []
    for one in reminders:
        if (to := {member: names[member] for member in one.to if member in names}) or not one.to:
            kept.append(one.model_copy(update={"to": to}))
    return kept


async def last_fired(ctx: Context, within: timedelta = RECENT) -> Fired | None:
    stored = await ctx.storage.get(fired_key(ctx))
    fired = Fired.model_validate(stored) if stored else None
    return fired if fired and ctx.now - fired.at <= within else None


async def add(ctx: Context, new: Reminder) -> Reminder:
    """Asking twice for the same thing sets it once."""
    others = await pending(ctx)
    for other in others:
        if other.gist == new.gist and not other.left:
            return other
    if len(others) >= MAX_PENDING:
        raise ToolError(f"{MAX_PENDING} reminders are pending, which is the most", code="too_many")
    new.id = max((other.id for other in others), default=0) + 1
    await save(ctx, new)
    return new


async def save(ctx: Context, reminder: Reminder) -> None:
    await ctx.storage.put(
        f"{_prefix(ctx)}{reminder.id}", reminder, wake_at=None if reminder.left else reminder.due
    )


async def delete(ctx: Context, reminder: Reminder) -> None:
    await ctx.storage.delete(f"{_prefix(ctx)}{reminder.id}")
