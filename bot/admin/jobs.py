"""Jobs that failed too often, and were set aside for the operator."""

from fastapi import APIRouter

from agent.model.completion import compact
from agent.tools.observation import cut, storable
from bot.errors import NotFound
from memory.ids import public_id, split_id
from memory.store import Document, Job, Store

_LONGEST_PAYLOAD = 2_000


def routes(store: Store) -> APIRouter:
    router = APIRouter(tags=["admin"])

    async def unpark(identifier: str, retry: bool) -> None:
        place = split_id(identifier)
        if not (place and await store.unpark(*place, retry=retry)):
            raise NotFound("There is no such parked job.")

    @router.get("/jobs")
    async def list_parked_jobs() -> dict[str, list[Document]]:
        return {"items": [storable(_item(job)) for job in await store.parked()]}

    @router.post("/jobs/{id}/retry", status_code=204)
    async def retry_job(id: str) -> None:
        await unpark(id, retry=True)

    @router.delete("/jobs/{id}", status_code=204)
    async def drop_job(id: str) -> None:
        await unpark(id, retry=False)

    return router


def _item(job: Job) -> Document:
    return {
        "id": public_id(job.scope, job.id),
        "scope": job.scope,
        "kind": job.kind,
        "attempts": job.attempt,
        "error": job.error,
        "payload": cut(compact(job.payload), _LONGEST_PAYLOAD),
    }
