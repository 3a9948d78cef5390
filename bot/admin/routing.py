"""The router: try a message, review what it may learn, go back a version, and see how it does."""

import asyncio
from datetime import UTC, datetime
from typing import Literal
from zoneinfo import ZoneInfo

from fastapi import APIRouter

from bot.admin.pagination import Limit, Page, iso, page
from bot.admin.routing_schemas import Approve, Chosen, Quality, Trial, Tried, VersionItem, Versions
from bot.errors import Invalid
from bot.learning import review, versions
from bot.learning.examples import CANDIDATES, EXAMPLES, StoredExample, of_everyone
from bot.learning.learner import Learner
from bot.learning.observed import observe
from bot.turns.host import Host
from bot.turns.routing import Routing
from memory.ids import public_id
from memory.store import Document, Record
from router import Situation

Status = Literal["pending", "rejected", "approved", "withdrawn"]
Kind = Literal["example", "counter_example"]


def routes(host: Host, routing: Routing, learner: Learner, fitting: asyncio.Task[None]) -> APIRouter:
    router = APIRouter(prefix="/router", tags=["admin"])
    store, follower = host.store, learner.follower

    async def applied(version: versions.Version) -> VersionItem:
        await follower.sync()
        return VersionItem.of(version, {held.key for held in follower.learned}, current=True)

    @router.get("")
    async def router_quality() -> Quality:
        """Estimates are for the embedding stage, from trusted examples held out."""
        estimate = await asyncio.to_thread(learner.trainer.estimate, follower.fitted)
        refusal = await learner.refusal()
        return Quality(
            version=follower.version,
            learned=len(follower.learned),
            refitting=follower.refitting or not fitting.done(),
            auto_learn=learner.automatic,
            asked_precision=host.settings.precision,
            calibrated=estimate.calibrated,
            estimated=estimate.chosen,
            curve=list(estimate.curve),
            observed=await observe(store),
            warnings=[*routing.router.warnings, *([refusal] if refusal else [])],
            intents=sorted(learner.trainer.names),
        )

    @router.post("/try")
    async def try_message(body: Trial) -> Tried:
        """Decides, and runs and stores nothing."""
        situation = Situation(datetime.now(UTC), ZoneInfo(body.timezone or host.settings.timezone or "UTC"))
        decision = await routing.decide(routing.read(body.text, situation), situation)
        intent = host.catalog.intent(decision.intent, decision.language) if decision.intent else None
        return Tried(**decision.to_json(), tool=intent.tool if intent else None)

    @router.get("/candidates")
    async def list_candidates(
        status: Status = "pending",
        kind: Kind | None = None,
        intent: str | None = None,
        scope: str | None = None,
        cursor: str | None = None,
        limit: Limit = 50,
    ) -> Page:
        """`approved` are in the current version, and `withdrawn` were in an earlier one."""
        labels, read_only = dict((await versions.current(store)).labels), learner.read_only()

        def view(record: Record) -> Document | None:
            item = _candidate(record, labels, read_only)
            wanted = item["status"] == status and kind in (None, item["kind"])
            named = intent is None or intent in (item["intent"], item["corrected"])
            return item if wanted and named and scope in (None, record.scope) else None

        collection = CANDIDATES if status in ("pending", "rejected") else EXAMPLES
        return await page(store, collection, cursor, limit, view)

    @router.post("/candidates/approve")
    async def approve_candidates(body: Approve) -> VersionItem:
        """With `intent`, they become examples of that intent. Gives the version that holds them."""
        if body.intent is not None and body.intent not in learner.trainer.names:
            raise Invalid(f"intent: there is none named {body.intent}")
        chosen = await review.find(store, body.ids)
        if body.intent:
            chosen = [held.amended(intent=body.intent) for held in chosen]
        return await applied(await review.approve(store, chosen))

    @router.post("/candidates/reject")
    async def reject_candidates(body: Chosen) -> VersionItem:
        """One that was approved is withdrawn, in a new version. Gives the current version."""
        return await applied(await review.reject(store, await review.find(store, body.ids)))

    @router.get("/versions")
    async def list_versions() -> Versions:
        """Newest first. Version 0 has learned nothing."""
        held, found = {one.key for one in await of_everyone(store, EXAMPLES)}, await versions.latest(store)
        return Versions(items=[VersionItem.of(one, held, current=one is found[0]) for one in found])

    @router.post("/versions/{number}/rollback")
    async def roll_back(number: int) -> VersionItem:
        """Gives a new version with the examples of that one."""
        return await applied(await versions.roll_back(store, number))

    return router


def _candidate(record: Record, labels: versions.Labels, read_only: set[str | None]) -> Document:
    example = StoredExample.of(record).example
    intent = labels.get(record.key, example.intent)
    if record.collection == CANDIDATES:
        status = "rejected" if example.rejected else "pending"
    else:
        status = "approved" if record.key in labels else "withdrawn"
    return {
        "text": example.text,
        "kind": "example" if intent else "counter_example",
        "intent": intent,
        "corrected": example.corrected,
        "status": status,
        "automatic": example.automatic,
        "read_only": intent in read_only,
        "readable": example.readable,
        "untrusted": example.untrusted,
        "user": example.user,
        "message_id": public_id(record.scope, record.key),
        "created_at": iso(example.created_at),
    }
