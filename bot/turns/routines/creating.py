"""What stands behind `Context.schedule`."""

import asyncio
from datetime import datetime

from bot.skills.builtin.limits import short
from bot.skills.builtin.reminder import schedule
from bot.skills.builtin.routine import records
from bot.skills.builtin.routine.records import Routine
from bot.skills.catalog import Catalog
from bot.turns.routines.steps import StepReader
from bot.turns.routing import Routing
from memory.origin import VISITOR
from offhand import Context, ToolError
from router import Situation


class Scheduler:
    """Has the router read a request once, so that no firing needs it."""

    def __init__(self, catalog: Catalog, routing: Routing, has_model: bool) -> None:
        self._catalog, self._routing, self._has_model = catalog, routing, has_model

    async def __call__(
        self, ctx: Context, request: str, when: datetime | str, repeat: str | None, replaces: int | None
    ) -> int:
        records.refuse_in_a_firing(ctx)
        if records.CREATE not in self._catalog.stock:
            raise ToolError("routines are turned off on this bot", code="forbidden")
        if VISITOR in ctx.roles:
            raise ToolError("a visitor cannot have routines", code="forbidden")
        if not (what := short(request, records.MAX_LENGTH)):
            raise ToolError("the request is empty", code="empty")
        start = when if isinstance(when, str) else when.isoformat()
        time = await asyncio.to_thread(schedule.plan, start, repeat, ctx.timezone, ctx.now)
        origin, situation = ctx._caller.origin, Situation(time.due, ctx.timezone, ctx.language)
        message = (await self._routing.read_first(what, situation)).message
        steps = await StepReader(self._catalog, self._routing, origin, situation).read(message)
        if not (steps or self._has_model):
            raise ToolError(f"{what!r} needs a model, and none is connected", code="no_model")
        routine = Routine(origin=origin, what=what, language=ctx.language, time=time, steps=steps)
        return (await records.add(ctx._of_skill(records.SKILL), routine, replaces)).id
