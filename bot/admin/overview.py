"""The direct share, latency and spend over time, at a cost that does not grow with the traffic."""

import asyncio
import math
import time
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Literal, Self

from fastapi import APIRouter
from pydantic import BaseModel, Field

from agent.model.ledger import WHOLE_BOT
from bot.turns.record import TURNS, Turn
from memory.origin import SYSTEM
from memory.store import Store
from memory.usage import used

MOST_READ = 200  # Turns of one bucket.

Period = Literal["day", "week", "month"]
_BUCKETS: dict[Period, tuple[int, int]] = {"day": (24, 3_600), "week": (7, 86_400), "month": (30, 86_400)}


class Latency(BaseModel):
    median: float
    p95: float

    @classmethod
    def of(cls, turns: Sequence[Turn]) -> Self | None:
        """Time spent waiting for a person's approval says nothing about the bot."""
        seconds = sorted(turn.seconds for turn in turns if turn.seconds is not None and not turn.approval)
        if not seconds:
            return None
        median, p95 = (seconds[math.ceil(share * len(seconds)) - 1] for share in (0.5, 0.95))
        return cls(median=median, p95=p95)


class Traffic(BaseModel):
    start: datetime
    turns: int = Field(description="The finished turns that were read.")
    sampled: bool = Field(description="There were more than these, and only the latest were read.")
    direct: int
    direct_seconds: Latency | None
    agent_seconds: Latency | None

    @classmethod
    def of(cls, start: float, turns: Sequence[Turn], sampled: bool) -> Self:
        direct = [turn for turn in turns if turn.direct]
        return cls(
            start=datetime.fromtimestamp(start, UTC),
            turns=len(turns),
            sampled=sampled,
            direct=len(direct),
            direct_seconds=Latency.of(direct),
            agent_seconds=Latency.of([turn for turn in turns if turn.path == "agent"]),
        )


class Spend(BaseModel):
    day: date
    model_calls: int
    tokens: int
    microdollars: int
    unpriced_calls: int = Field(description="Calls with no known price, whose cost is left out.")


class Overview(BaseModel):
    bucket_seconds: int
    most_read: int = Field(description="The most turns that are read for one bucket.")
    total: Traffic
    buckets: list[Traffic]
    spend: list[Spend] = Field(
        description="Every model call, reflection too, for each UTC day of the period."
    )


def routes(store: Store) -> APIRouter:
    router = APIRouter(tags=["admin"])

    @router.get("/overview")
    async def show_overview(period: Period = "week") -> Overview:
        """The last 24 hours by the hour, or the last 7 or 30 UTC days by the day."""
        count, width = _BUCKETS[period]
        now = time.time()
        starts = [(int(now) // width - back) * width for back in reversed(range(count))]
        samples = [await _sample(store, start, start + width) for start in starts]
        everything = [turn for turns, _ in samples for turn in turns]
        return Overview(
            bucket_seconds=width,
            most_read=MOST_READ,
            total=Traffic.of(starts[0], everything, any(sampled for _, sampled in samples)),
            buckets=[Traffic.of(start, *sample) for start, sample in zip(starts, samples, strict=True)],
            spend=await _spend(store, starts[0], now),
        )

    return router


async def _sample(store: Store, start: int, end: int) -> tuple[list[Turn], bool]:
    """The latest finished turns of a bucket, and whether it holds more."""
    await asyncio.sleep(0)  # Users' turns go on between the buckets.
    records = await store.scan_all(TURNS, before=(_first_key(end), ""), limit=MOST_READ + 1)
    inside = [record for record in records if record.key >= _first_key(start)]
    turns = (Turn.model_validate(record.value) for record in inside[:MOST_READ])
    return [turn for turn in turns if turn.over], len(inside) > MOST_READ


def _first_key(moment: int) -> str:
    """A turn's key begins with the microsecond of its arrival."""
    return f"{moment * 1_000_000:014x}"


async def _spend(store: Store, start: float, end: float) -> list[Spend]:
    first, last = (datetime.fromtimestamp(moment, UTC).date() for moment in (start, end))
    days = [first + timedelta(number) for number in range((last - first).days + 1)]
    tallies = [await used(store, SYSTEM, WHOLE_BOT, day) for day in days]
    return [
        Spend(day=day, tokens=tally.tokens, **tally.model_dump(include=set(Spend.model_fields)))
        for day, tally in zip(days, tallies, strict=True)
    ]
