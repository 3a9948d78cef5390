"""A routine as the model and the reply texts see it."""

from typing_extensions import TypedDict

from bot.skills.builtin.reminder import wording
from bot.skills.builtin.routine.records import Kind, Pause, Routine
from offhand import Context


class Shown(TypedDict):
    id: int
    what: str
    time: str
    repeats: str | None
    paused: Pause | None
    kind: Kind
    conditional: bool
    needs_city: bool
    offered: bool
    firings: int
    model_calls: int
    tokens: int
    dollars: float | None  # None if the model has no price.


def shown(ctx: Context, routine: Routine) -> Shown:
    """`time` is the next firing in words."""
    try:
        words = wording.shown(ctx, routine.time)
        time, repeats = words["time"], words["repeats"]
    except LookupError:  # The reminder skill is off, and its texts with it.
        time, repeats = ctx.text("routine.time", due=routine.time.due.isoformat()), routine.time.repeat
    steps, usage = routine.steps, routine.usage
    at_home = any(step.intent.startswith("weather.") and "place" not in step.slots for step in steps)
    return {
        "id": routine.id,
        "what": routine.what,
        "time": time,
        "repeats": repeats,
        "paused": routine.paused,
        "kind": routine.kind,
        "conditional": any(step.condition for step in steps),
        "needs_city": at_home and not ctx.profile.city,
        "offered": routine.offered is not None,
        "firings": routine.firings,
        "model_calls": usage.model_calls,
        "tokens": usage.tokens,
        "dollars": None if usage.unpriced_calls else usage.microdollars / 1e6,
    }
