"""Claiming across partitions, without asking those that are known to have nothing."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from memory.store.codec import HIGH, raw, text
from memory.store.errors import Unavailable
from memory.store.records import Job
from memory.store.redis.link import Link
from memory.store.redis.partitions import PARTITIONS
from memory.store.redis.scripts import CLAIM
from memory.store.redis.wire import call_id, to_jobs
from memory.store.signals import Signals

# A partition is asked again after this long even if no wake-up came from it.
LONGEST_QUIET = 15.0
# While one primary is down, the partitions of the others must not wait for it at every claim.
FAILED_QUIET = 1.0


@dataclass(frozen=True, slots=True)
class _Wanted:
    kinds: frozenset[bytes]
    channels: frozenset[bytes]
    lease: float
    longest_quiet: float


@dataclass(slots=True)
class _Answer:
    jobs: list[bytes] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)
    error: Unavailable | None = None


class Claims:
    def __init__(self, link: Link, signals: Signals) -> None:
        self._link = link
        self._signals = signals
        # For each partition: until when it has nothing, for each set of kinds and channels.
        self._quiet: list[dict[_Wanted, float]] = [{} for _ in PARTITIONS]

    def forget(self, partition: int, kinds: Collection[bytes] = ()) -> None:
        """It may have jobs of these kinds, or with none given, of any."""
        known = self._quiet[partition].items() if kinds else ()
        # A new dict, so that an answer still on its way cannot mark the partition quiet.
        self._quiet[partition] = {one: until for one, until in known if one.kinds.isdisjoint(kinds)}

    def stir(self, partition: int, kinds: Collection[bytes] = ()) -> None:
        self.forget(partition, kinds)
        self._signals.work([*map(text, kinds)] or None)

    async def claim(
        self,
        kinds: Collection[str],
        channels: Collection[str],
        limit: int,
        lease: float,
        longest_quiet: float,
    ) -> list[Job]:
        wanted = _Wanted(
            frozenset(map(raw, kinds)), frozenset(map(raw, ("", *channels))), lease, longest_quiet
        )
        now = time.monotonic()
        shares = {p: limit for p in PARTITIONS if self._quiet[p].get(wanted, 0) <= now}
        if len(shares) > 1:
            looks = await self._ask(wanted, dict.fromkeys(shares, 0), limit)
            due = sorted((wait, p) for p, look in looks.items() for wait in look.waits if wait <= 0)
            shares = Counter(p for _, p in due[:limit])
        answers = await self._ask(wanted, shares, 1)
        jobs = to_jobs(job for answer in answers.values() for job in answer.jobs)
        if len(jobs) < limit:
            soonest = min(quiet.get(wanted, 0) for quiet in self._quiet)
            self._signals.work_in(soonest - time.monotonic(), kinds)
        return jobs

    async def _ask(self, wanted: _Wanted, shares: Mapping[int, int], look: int) -> dict[int, _Answer]:
        calls = [self._ask_one(wanted, partition, share, look) for partition, share in shares.items()]
        answers = [await calls[0]] if len(calls) == 1 else await asyncio.gather(*calls)
        errors = [answer.error for answer in answers if answer.error]
        if errors and len(errors) == len(answers):
            self._signals.work_in(FAILED_QUIET, [*map(text, wanted.kinds)])
            raise errors[0]
        return dict(zip(shares, answers, strict=True))

    async def _ask_one(self, wanted: _Wanted, partition: int, share: int, look: int) -> _Answer:
        quiet, asked = self._quiet[partition], time.monotonic()
        heads = (kind + HIGH + channel for kind in wanted.kinds for channel in wanted.channels)
        try:
            waits, *jobs = await self._link.run(
                CLAIM, partition, call_id(), share, look, wanted.lease, *heads
            )
        except Unavailable as error:
            if self._link.clustered:
                quiet[wanted] = time.monotonic() + FAILED_QUIET
            return _Answer(error=error)
        answer = _Answer(jobs, [float(wait) for wait in waits.split()])
        quiet[wanted] = asked + min([*answer.waits, wanted.longest_quiet])
        return answer
