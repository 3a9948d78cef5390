"""What is stored of a routine. A group shares storage, so each key starts with its speaker."""

import asyncio
from datetime import UTC, date, timedelta
from typing import Any, Literal
from urllib.parse import quote

from pydantic import BaseModel, Field

from agent.tools.storage import collection_of
from bot.skills.builtin.reminder import schedule
from bot.skills.builtin.reminder.records import Reminder
from memory.ids import new_key
from memory.origin import Origin
from memory.usage import Tally
from offhand import Context, ToolError

SKILL = "routine"
ROUTINES = collection_of(SKILL)
CREATE = "routine.create"
# A firing's origin has this role, and hands it on to all that it defers or wakes.
FIRING_ROLE = "routine:firing"
MAX_ROUTINES = 20
MAX_LENGTH = 500
MAX_FAILURES = 3
SHORTEST_MODEL_GAP = timedelta(hours=1)
_GAPS_CHECKED = 24

Kind = Literal["direct", "kept", "agent"]
Pause = Literal["owner", "operator", "failures", "access"]


class Step(BaseModel):
    """One call that the router read."""

    intent: str
    slots: dict[str, Any] = {}
    times: dict[str, str] = {}  # The words of each slot that is read anew at a firing: "tomorrow".
    said: str = ""
    language: str = "en"
    condition: str | None = None  # Unless it holds of the result, the step says nothing.
    gate: bool = False  # It is never shown, and the other steps run only if its condition holds.


class Kept(BaseModel):
    """The reads that the agent made on one day."""

    day: date
    calls: list[tuple[str, dict[str, Any]]]


class Routine(BaseModel):
    id: int = 0  # Small, so that a user can type it. A later routine may get it again.
    key: str = Field(default_factory=new_key)  # Tells this one from such a successor.
    origin: Origin
    what: str
    language: str
    time: Reminder
    steps: list[Step] = []  # Without any, the agent answers.
    offered: Kept | None = None
    kept: Kept | None = None
    paused: Pause | None = None
    failures: int = 0  # In a row.
    firings: int = 0
    usage: Tally = Tally()
    turn: str | None = None  # The key of its last firing's turn.

    @property
    def kind(self) -> Kind:
        return "direct" if self.steps else "kept" if self.kept else "agent"

    @property
    def place(self) -> str:
        return f"{_prefix(self.origin.speaker)}{self.id}"


def _prefix(speaker: str) -> str:
    return f"{quote(speaker, safe='')}:"


async def own(ctx: Context) -> list[Routine]:
    stored = await ctx.storage.items(_prefix(ctx.speaker))
    return sorted(map(Routine.model_validate, stored.values()), key=lambda one: one.id)


async def add(ctx: Context, new: Routine, replaces: int | None) -> Routine:
    """Asking twice for the same thing sets it once."""
    others = await own(ctx)
    if replaces is None:
        same = (one for one in others if _essence(one) == _essence(new))
        replaces = next((one.id for one in same), None)
    old = next((one for one in others if one.id == replaces), None)
    if old is None and len(others) >= MAX_ROUTINES:
        raise ToolError(f"there are {MAX_ROUTINES} routines, which is the most", code="too_many")
    if old and _essence(old) == _essence(new):
        new = old.model_copy(update={"time": new.time, "paused": None, "failures": 0})
    new.id = old.id if old else max((one.id for one in others), default=0) + 1
    await check_gaps(new)
    await save(ctx, new)
    return new


async def save(ctx: Context, routine: Routine) -> None:
    await ctx.storage.put(routine.place, routine, wake_at=None if routine.paused else routine.time.due)


async def resume(ctx: Context, routine: Routine) -> None:
    """What a series missed stays missed. A routine that fires once does so now, if it is overdue."""
    if routine.paused and routine.time.repeat:
        due = await asyncio.to_thread(schedule.following, routine.time, ctx.now.astimezone(UTC))
        if due is None:
            raise ToolError("it has no firing to come", code="past")
        routine.time.due = due
    routine.paused, routine.failures = None, 0
    await save(ctx, routine)


async def check_gaps(routine: Routine) -> None:
    if not routine.steps:
        await asyncio.to_thread(_check_gaps, routine.time)


def refuse_in_a_firing(ctx: Context) -> None:
    if FIRING_ROLE in ctx.roles:
        raise ToolError("a routine cannot create or change routines", code="forbidden")


def _essence(one: Routine) -> tuple[object, ...]:
    return one.what.casefold(), one.time.due, one.time.repeat, one.origin.chat


def _check_gaps(time: Reminder) -> None:
    last = time.due
    for _ in range(_GAPS_CHECKED):
        if (firing := schedule.following(time, last)) is None:
            return
        if firing - last < SHORTEST_MODEL_GAP:
            raise ToolError("a routine that needs the model repeats at most hourly", code="too_costly")
        last = firing
