"""The direct share, latency and spend over time."""

import asyncio
import time
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from itertools import takewhile
from typing import Literal, Self

import numpy as np
from fastapi import APIRouter
from pydantic import BaseModel, Field

from agent.model.ledger import WHOLE_BOT
from bot.turns.handoff.silence import FOR_OPERATOR
from bot.turns.record import DIRECT_PATHS, FIRING, RETENTION, TURNS, UNFINISHED
from memory.origin import SYSTEM
from memory.store import Document, Store
from memory.usage import Tally, used, used_by_purpose

PAGE = 200
BUSY = 1_000  # A past hour or day with this many turns is counted once, and the result is kept.
UNITEMISED = "unitemised"

Period = Literal["day", "week", "month"]
_BUCKETS: dict[Period, tuple[int, int]] = {"day": (24, 3_600), "week": (7, 86_400), "month": (30, 86_400)}


@dataclass(slots=True)
class Counts:
    """The turns of one hour or day."""

    turns: int = 0
    direct: int = 0
    unfinished: int = 0
    spared: int = 0  # Direct answers that the agent would otherwise have given: not commands or buttons.
    priced: int = 0  # The agent's turns whose whole cost is known,
    microdollars: int = 0  # and that cost.
    direct_seconds: "array[float]" = field(default_factory=lambda: array("d"))
    agent_seconds: "array[float]" = field(default_factory=lambda: array("d"))

    def add(self, turn: Document) -> None:
        """It takes the stored form, since validating each turn would cost more than reading it."""
        # No user wrote a routine's firing, and the bot was not to answer what went to an operator.
        if turn["message"].get("intent") == FIRING or turn.get("intent") == FOR_OPERATOR:
            return
        if turn.get("status", "pending") in UNFINISHED:
            self.unfinished += 1
            return
        direct = turn.get("path") in DIRECT_PATHS
        self.turns += 1
        self.direct += direct
        usage = turn.get("usage", {})
        self.spared += direct and not (turn.get("command") or turn["message"].get("intent"))
        if turn.get("path") == "agent" and usage.get("model_calls") and not usage.get("unpriced_calls"):
            self.priced += 1
            self.microdollars += usage.get("microdollars", 0)
        # Time spent waiting for a person's approval says nothing about the bot.
        if "seconds" in turn and not turn.get("approval") and (direct or turn.get("path") == "agent"):
            (self.direct_seconds if direct else self.agent_seconds).append(turn["seconds"])


class Latency(BaseModel):
    median: float
    p95: float

    @classmethod
    def of(cls, parts: Sequence["array[float]"]) -> Self | None:
        if not any(parts):
            return None
        median, p95 = np.quantile(np.concatenate(parts), (0.5, 0.95), method="inverted_cdf")
        return cls(median=median, p95=p95)


class Traffic(BaseModel):
    start: datetime
    turns: int = Field(description="The finished turns.")
    sampled: bool = Field(False, description="Always false: every turn is counted.")
    direct: int
    direct_seconds: Latency | None
    agent_seconds: Latency | None
    estimated_avoided_microdollars: int | None = Field(
        description="An estimate: direct answers, each at the mean cost of the period's priced agent answers."
    )

    @classmethod
    def of(cls, start: float, parts: Sequence[Counts], price: float | None) -> Self:
        spared = sum(part.spared for part in parts)
        return cls(
            start=datetime.fromtimestamp(start, UTC),
            turns=sum(part.turns for part in parts),
            direct=sum(part.direct for part in parts),
            direct_seconds=Latency.of([part.direct_seconds for part in parts]),
            agent_seconds=Latency.of([part.agent_seconds for part in parts]),
            estimated_avoided_microdollars=None if price is None else round(spared * price),
        )


class Cost(BaseModel):
    model_calls: int
    tokens: int
    microdollars: int
    unpriced_calls: int = Field(description="Calls with no known price, whose cost is left out.")

    @classmethod
    def of(cls, tally: Tally, **more: object) -> Self:
        return cls.model_validate(dict(tally, tokens=tally.tokens, **more))


class Spend(Cost):
    day: date
    purposes: dict[str, Cost] = Field(description=f"`{UNITEMISED}` holds calls stored with no purpose.")


class Overview(BaseModel):
    bucket_seconds: int
    most_read: int = Field(description="The turns of the busiest bucket.")
    total: Traffic
    buckets: list[Traffic]
    spend: list[Spend] = Field(
        description="Every model call, reflection too, for each UTC day of the period."
    )


def routes(store: Store) -> APIRouter:
    router = APIRouter(tags=["admin"])
    kept: dict[tuple[int, int], Counts] = {}

    async def counted(start: int, end: int, now: float) -> Counts:
        counts = kept.get((start, end)) or await _count(store, start, end)
        if end < now - 60 and counts.turns >= BUSY and not counts.unfinished:
            kept[start, end] = counts
        return counts

    @router.get("/overview")
    async def show_overview(period: Period = "week") -> Overview:
        """The last 24 hours by the hour, or the last 7 or 30 UTC days by the day."""
        count, width = _BUCKETS[period]
        now = time.time()
        for span in [span for span in kept if span[1] < now - RETENTION]:
            del kept[span]
        starts = [(int(now) // width - back) * width for back in reversed(range(count))]
        buckets = [await counted(start, start + width, now) for start in starts]
        priced = sum(bucket.priced for bucket in buckets)
        price = sum(bucket.microdollars for bucket in buckets) / priced if priced else None
        return Overview(
            bucket_seconds=width,
            most_read=max(bucket.turns for bucket in buckets),
            total=Traffic.of(starts[0], buckets, price),
            buckets=[
                Traffic.of(start, [bucket], price) for start, bucket in zip(starts, buckets, strict=True)
            ],
            spend=[await _spend(store, day) for day in _days(starts[0], now)],
        )

    return router


async def _count(store: Store, start: int, end: int) -> Counts:
    counts, first, before = Counts(), _first_key(start), (_first_key(end), "")
    while True:
        await asyncio.sleep(0)  # Users' turns go on between the pages.
        records = await store.scan_all(TURNS, before=before, limit=PAGE)
        inside = list(takewhile(lambda record: record.key >= first, records))
        for record in inside:
            counts.add(record.value)
        if len(inside) < PAGE:
            return counts
        before = inside[-1].key, inside[-1].scope


def _first_key(moment: int) -> str:
    """A turn's key begins with the microsecond of its arrival."""
    return f"{moment * 1_000_000:014x}"


def _days(start: float, end: float) -> list[date]:
    first, last = (datetime.fromtimestamp(moment, UTC).date() for moment in (start, end))
    return [first + timedelta(number) for number in range((last - first).days + 1)]


async def _spend(store: Store, day: date) -> Spend:
    total, parts = await used(store, SYSTEM, WHOLE_BOT, day), await used_by_purpose(store, day)
    itemised = sum(parts.values(), Tally())
    if total.model_calls > itemised.model_calls:
        parts[UNITEMISED] = Tally(**{name: amount - getattr(itemised, name) for name, amount in total})
    return Spend.of(total, day=day, purposes={name: Cost.of(tally) for name, tally in parts.items()})
