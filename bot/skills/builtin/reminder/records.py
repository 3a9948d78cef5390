"""What is stored of a reminder. A group shares storage, so each key starts with its speaker."""

from datetime import UTC, timedelta
from typing import Literal
from urllib.parse import quote

from pydantic import AwareDatetime, BaseModel

from offhand import Context, ToolError

Kind = Literal["reminder", "timer", "alarm"]
Stretch = tuple[AwareDatetime, AwareDatetime]  # From the first, and before the second.
MAX_PENDING = 100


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


class Fired(BaseModel):
    """The speaker's last one to fire, which is what "snooze" means."""

    reminder: Reminder
    at: AwareDatetime
    snoozed: Reminder | None = None


def fired_key(ctx: Context) -> str:
    return f"fired/{quote(ctx.speaker, safe='')}"


def _prefix(ctx: Context) -> str:
    return f"pending/{quote(ctx.speaker, safe='')}/"


async def pending(ctx: Context, kind: Kind | None = None) -> list[Reminder]:
    """The speaker's own, soonest first."""
    stored = [*map(Reminder.model_validate, (await ctx.storage.items(_prefix(ctx))).values())]
    for one in stored:
        if one.left:  # As if it were resumed now.
            one.due = ctx.now.astimezone(UTC).replace(microsecond=0) + timedelta(seconds=one.left)
    return sorted((one for one in stored if kind in (None, one.kind)), key=lambda one: (one.due, one.id))


async def add(ctx: Context, new: Reminder) -> Reminder:
    """Asking twice for the same thing sets it once."""
    others = await pending(ctx)
    for other in others:
        same = (other.kind, other.what, other.due, other.repeat) == (new.kind, new.what, new.due, new.repeat)
        if same and not other.left:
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
