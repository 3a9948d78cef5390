"""A random sample of direct answers, each to be judged right or wrong.

A check lies in its user's scope under the key of its turn, and expires with that turn.
"""

import random
import time
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel

from agent.journal import STEPS
from bot.learning.candidates import Collector
from bot.learning.examples import CANDIDATES, StoredExample
from bot.learning.personal import OWN_EXAMPLE
from bot.learning.precision import VERDICT_SECONDS, VERDICTS, Source, Verdict
from bot.turns.active import ActiveTurn
from bot.turns.record import RETENTION, Turn, load_turn
from bot.turns.route import ROUTE, Route
from bot.turns.routing import BELOW_FLOOR
from memory.origin import SYSTEM
from memory.store import Conflict, Delete, Enqueue, Expect, Operation, Put, Record, Store

CHECKS = "router-checks"
AUDIT = "learn-audit"

Status = Literal["waiting", "right", "wrong"]
Judge = Literal["operator", "model"]


class SpotCheck(BaseModel):
    intent: str
    source: Source
    confidence: float
    status: Status = "waiting"
    judge: Judge | None = None
    reason: str | None = None  # A model's, for its verdict.


def sample(active: ActiveTurn) -> list[Operation]:
    """What a finished turn adds to its commit: mostly nothing, else a check and perhaps a model's job."""
    settings, turn, draw = active.host.settings, active.turn, random.random()
    if draw >= max(settings.spot_check_share, settings.audit_share):
        return []
    # The router chose nothing for a command or a button, and an answer or a follow-up means nothing alone.
    if turn.command or turn.corrects or turn.message.intent:
        return []
    route = active.run.journal.get(ROUTE, Route)
    if route is None or route.in_context or route.best is None or (source := _source(turn, route)) is None:
        return []
    check = SpotCheck(intent=route.best, source=source, confidence=route.confidence)
    put = Put(CHECKS, turn.key, check.model_dump(exclude_defaults=True), ttl=RETENTION)
    audited = settings.model and draw < settings.audit_share
    return [put, Enqueue(AUDIT, AUDIT, {"turn": turn.key})] if audited else [put]


def _source(turn: Turn, route: Route) -> Source | None:
    if route.reason == BELOW_FLOOR:
        return "withheld"
    if not turn.direct:
        return None
    return "personal" if route.reason == OWN_EXAMPLE else route.stage


async def checked_turn(store: Store, scope: str, key: str) -> tuple[Turn, Route] | None:
    """The turn that a check is about, and what the router made of it. None once it is erased."""
    found, note = await load_turn(store, scope, key), await store.get(scope, STEPS, f"{key}/{ROUTE}")
    return (found[0], Route.model_validate(note.value)) if found and note else None


async def record_verdict(
    store: Store,
    collector: Collector,
    record: Record,
    status: Status,
    judge: Judge,
    reason: str | None = None,
) -> bool:
    """Judge a check, or with "waiting" take its verdict back. False if `record` is out of date.

    It writes to two scopes, so it is safe to repeat after a failure.
    """
    check, scope, key = SpotCheck.model_validate(record.value), record.scope, record.key
    was_wrong = check.status == "wrong"
    check.status, check.judge, check.reason = status, None if status == "waiting" else judge, reason
    left = max(1, (record.expires or 0) - time.time())
    put = Put(CHECKS, key, check.model_dump(exclude_defaults=True), ttl=left)
    retracted = await _retraction(store, scope, key) if was_wrong and status != "wrong" else []
    try:
        await store.commit(scope, [Expect(CHECKS, key, record.version), put, *retracted])
    except Conflict:
        return False
    verdict = Verdict(
        source=check.source, intent=check.intent, confidence=check.confidence, right=status == "right"
    )
    counted = Put(VERDICTS, key, verdict.model_dump(), ttl=VERDICT_SECONDS)
    with suppress(Conflict):  # A model's verdict never replaces an operator's.
        first = [Expect(VERDICTS, key, 0)] if judge == "model" else []
        await store.commit(SYSTEM, [*first, Delete(VERDICTS, key) if status == "waiting" else counted])
    if status == "wrong":
        await collector.counter_example(scope, key, check.intent)
    return True


async def _retraction(store: Store, scope: str, key: str) -> list[Operation]:
    """Deletes the candidate that a verdict of "wrong" made. One from the user's own correction stays."""
    record = await store.get(scope, CANDIDATES, key)
    return [Delete(CANDIDATES, key)] if record and StoredExample.of(record).example.checked else []
