"""The router: try a message, check its answers, review what it may learn, and go back a version."""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Literal, get_args
from zoneinfo import ZoneInfo

from fastapi import APIRouter

from bot.admin.pagination import Limit, Page, iso, page
from bot.admin.routing_schemas import (
    Approve,
    Chosen,
    Judgement,
    Precision,
    Quality,
    Trial,
    Tried,
    VersionItem,
    Versions,
)
from bot.config.settings import Settings
from bot.errors import Invalid, NotFound
from bot.learning import review, spot_checks, versions
from bot.learning.examples import CANDIDATES, EXAMPLES, StoredExample, of_everyone
from bot.learning.learner import Learner
from bot.learning.observed import observe
from bot.learning.precision import LEAST_MISTAKES, Source, latest_verdicts, measure
from bot.learning.spot_checks import CHECKS, SpotCheck, checked_turn, record_verdict
from bot.turns.faq.claims import FaqClaims
from bot.turns.host import Host
from memory.ids import public_id, split_id
from memory.store import Document, Record, Store
from router import Situation

Status = Literal["pending", "rejected", "approved", "withdrawn"]
Kind = Literal["example", "counter_example"]


def routes(host: Host, claims: FaqClaims, learner: Learner, fitting: asyncio.Task[None]) -> APIRouter:
    router = APIRouter(prefix="/router", tags=["admin"])
    store, updater, routing = host.store, learner.updater, claims.routing

    async def applied(version: versions.Version) -> VersionItem:
        await updater.sync()
        return VersionItem.of(version, {one.key for one in updater.learned}, current=True)

    async def precision() -> Precision:
        await updater.sync()
        verdicts = await latest_verdicts(store)
        given = [verdict for verdict in verdicts if verdict.source != "withheld"]
        return Precision(
            measured=measure(given),
            measured_by_source={
                source: measure([verdict for verdict in verdicts if verdict.source == source])
                for source in get_args(Source)
            },
            measured_by_intent={
                intent: measure([verdict for verdict in given if verdict.intent == intent])
                for intent in sorted({verdict.intent for verdict in verdicts})
            },
            floor=routing.floors.usual,
            floor_by_intent=dict(routing.floors.by_intent),
        )

    @router.get("")
    async def router_quality() -> Quality:
        """Estimates are for whole calls, from trusted examples held out."""
        estimate = await asyncio.to_thread(learner.trainer.estimate, updater.fitted)
        refusal, checked, settings = await learner.refusal(), await precision(), host.settings
        return Quality(
            **dict(checked),
            version=updater.version,
            learned=len(updater.learned),
            refitting=updater.refitting or not fitting.done(),
            auto_learn=learner.automatic,
            spot_check_share=max(settings.spot_check_share, settings.audit_share),
            audit_share=settings.audit_share if settings.model else 0,
            asked_precision=settings.precision,
            calibrated=estimate.calibrated,
            estimated=estimate.chosen,
            curve=list(estimate.curve),
            observed=await observe(store),
            warnings=[
                *updater.live.warnings,
                *await asyncio.to_thread(lambda: routing.router.warnings),
                *([refusal] if refusal else []),
                *_advice(checked, settings),
            ],
            intents=sorted(learner.trainer.names),
        )

    @router.post("/try")
    async def try_message(body: Trial) -> Tried:
        """Decides, and runs and stores nothing."""
        situation = Situation(datetime.now(UTC), ZoneInfo(body.timezone or host.settings.timezone or "UTC"))
        decision = await claims.decide(routing.read(body.text, situation), situation)
        return Tried.of(decision, host.catalog)

    @router.get("/checks")
    async def list_checks(
        status: spot_checks.Status = "waiting",
        intent: str | None = None,
        scope: str | None = None,
        cursor: str | None = None,
        limit: Limit = 50,
    ) -> Page:
        """A random sample of direct answers, newest first."""

        def view(record: Record) -> Document | None:
            check = SpotCheck.model_validate(record.value)
            wanted = check.status == status and intent in (None, check.intent)
            return check.model_dump() if wanted and scope in (None, record.scope) else None

        found = await page(store, CHECKS, cursor, limit, view)
        found.items = [whole for item in found.items if (whole := await _with_turn(store, item))]
        return found

    @router.post("/checks/judge")
    async def judge_checks(body: Judgement) -> Precision:
        """It replaces any earlier verdict. A wrong answer becomes a counter-example candidate."""
        for record in [await _check(store, identifier) for identifier in dict.fromkeys(body.ids)]:
            # A model may have judged it in between.
            while not await record_verdict(store, learner.collector, record, body.status, "operator"):
                record = await _check(store, public_id(record.scope, record.key))
        return await precision()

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
            chosen = [one.amended(intent=body.intent) for one in chosen]
        return await applied(await review.approve(store, chosen))

    @router.post("/candidates/reject")
    async def reject_candidates(body: Chosen) -> VersionItem:
        """One that was approved is withdrawn, in a new version. Gives the current version."""
        return await applied(await review.reject(store, await review.find(store, body.ids)))

    @router.post("/candidates/restore")
    async def restore_candidates(body: Chosen) -> VersionItem:
        """They are pending again, whether approved or rejected. Gives the current version."""
        return await applied(await review.restore(store, await review.find(store, body.ids)))

    @router.get("/versions")
    async def list_versions() -> Versions:
        """Newest first. Version 0 has learned nothing."""
        existing, found = (
            {one.key for one in await of_everyone(store, EXAMPLES)},
            await versions.latest(store),
        )
        return Versions(items=[VersionItem.of(one, existing, one is found[0]) for one in found])

    @router.post("/versions/{number}/rollback")
    async def roll_back(number: int) -> VersionItem:
        """Gives a new version with the examples and the taught intents of that one."""
        return await applied(await versions.roll_back(store, number))

    return router


def _advice(checked: Precision, settings: Settings) -> Iterator[str]:
    """What the spot checks cannot mend without the operator."""
    if settings.audit_share and not settings.model:
        yield "OFFHAND_AUDIT_SHARE is set, but there is no model. Every spot check waits for you."
    patterns = checked.measured_by_source["pattern"]
    if patterns.wrong >= LEAST_MISTAKES and (patterns.precision or 0) < settings.precision:
        yield (
            f"Patterns were wrong in {patterns.wrong} of {patterns.checked} checks, and no threshold holds "
            "them back. Approve the counter-examples, or narrow the patterns."
        )


async def _check(store: Store, identifier: str) -> Record:
    place = split_id(identifier)
    if place and (record := await store.get(place[0], CHECKS, place[1])):
        return record
    raise NotFound(f"There is no spot check {identifier[:200]}. It may have expired or been erased.")


async def _with_turn(store: Store, item: Document) -> Document | None:
    place = split_id(item["id"])
    if not (place and (found := await checked_turn(store, *place))):
        return None
    turn, route = found
    return item | {
        "text": turn.message.text,
        "slots": route.slots,
        "reply": turn.reply if turn.direct else None,
        "message_id": turn.id,
        "created_at": iso(turn.received_at),
    }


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
        "personal": example.personal and status == "pending",
        "checked": example.checked,
        "read_only": intent in read_only,
        "readable": example.readable,
        "untrusted": example.untrusted,
        "user": example.user,
        "message_id": public_id(record.scope, record.key),
        "created_at": iso(example.created_at),
    }
