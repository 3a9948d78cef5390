"""Every user's routines, with what they have cost."""

from typing import Literal

from fastapi import APIRouter

from agent.tools.context import Context
from agent.tools.errors import ToolError
from bot.admin.pagination import Limit, Page, iso, page
from bot.errors import AlreadyDone, NotFound
from bot.skills.builtin.routine import records
from bot.skills.builtin.routine.records import ROUTINES, Routine
from bot.turns.host import Host
from memory.batch import Batch
from memory.ids import public_id, split_id
from memory.store import Conflict, Document, Record


def routes(host: Host) -> APIRouter:
    router, store = APIRouter(tags=["admin"]), host.store

    async def change(identifier: str, action: str) -> Document:
        scope, key = split_id(identifier) or ("", "")
        batch = Batch(store, scope)
        if not (scope and (record := await batch.get(ROUTINES, key))):
            raise NotFound("There is no such routine.")
        routine = Routine.model_validate(record["value"])
        ctx = Context(
            host, await host.caller(routine.origin), records.SKILL, batch, "", "untrusted" in record
        )
        try:
            if action == "cancel":
                await ctx.storage.delete(key)
            elif action == "resume":
                await records.resume(ctx, routine)
            else:
                routine.paused = routine.paused or "operator"
                await records.save(ctx, routine)
            await store.commit(scope, batch.operations())
        except ToolError:
            raise AlreadyDone("This routine has no firing to come.") from None
        except Conflict:
            raise AlreadyDone("This routine has just changed. Try again.") from None
        return {"id": identifier, "scope": scope, **_shown(routine)}

    @router.get("/routines")
    async def list_routines(scope: str | None = None, cursor: str | None = None, limit: Limit = 50) -> Page:
        def view(record: Record) -> Document | None:
            if scope not in (None, record.scope) or records.CREATE not in host.catalog.stock:
                return None
            return _shown(Routine.model_validate(record.value["value"]))

        return await page(store, ROUTINES, cursor, limit, view)

    @router.post("/routines/{id}/{action}")
    async def pause_or_resume_routine(id: str, action: Literal["pause", "resume"]) -> Document:
        """Its owner is told nothing, and sees it in their list."""
        return await change(id, action)

    @router.delete("/routines/{id}", status_code=204)
    async def cancel_routine(id: str) -> None:
        await change(id, "cancel")

    return router


def _shown(routine: Routine) -> Document:
    origin, time = routine.origin, routine.time
    kept = routine.kept.calls if routine.kept else []
    return routine.model_dump(include={"what", "paused", "failures", "firings", "usage"}) | {
        "number": routine.id,
        "owner": origin.speaker_name or origin.speaker,
        "kind": routine.kind,
        "calls": [step.intent for step in routine.steps] or [tool for tool, _ in kept],
        "repeat": time.repeat,
        "zone": time.zone,
        "next_at": None if routine.paused else iso(time.due.timestamp()),
        "message_id": public_id(origin.scope, routine.turn) if routine.turn else None,
    }
