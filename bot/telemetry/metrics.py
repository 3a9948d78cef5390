"""Counting what this process does. The sums live in the store, since a worker has no port to be scraped."""

import asyncio
import logging
from bisect import bisect_left
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from memory.ids import new_key
from memory.origin import SYSTEM
from memory.store import Add, Store, StoreError

log = logging.getLogger(__name__)

METRICS = "metrics"
SAVE_EVERY = 10.0
BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 180, float("inf"))


class Metrics:
    """A count's name is its kind and its labels, with spaces between. No label comes from a user."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._counts: Counter[str] = Counter()
        self._unsaved: tuple[str, Counter[str]] | None = None
        self._saving = asyncio.Lock()

    def turn(self, path: str, status: str, seconds: float, timed: bool) -> None:
        """Count a turn that has its reply. Only one that is `timed` adds to the latencies."""
        log.info("A turn came to %s by the path %s in %.3f s", status, path, seconds)
        self._counts[f"turns {path} {status}"] += 1
        if timed:
            self._counts[f"within {path} {BOUNDS[bisect_left(BOUNDS, seconds)]}"] += 1
            self._counts[f"microseconds {path}"] += round(seconds * 1e6)

    def job(self, kind: str, outcome: str) -> None:
        self._counts[f"jobs {kind} {outcome}"] += 1
        if outcome == "parked" and kind in ("turn", "task"):
            self._counts["turns none failed"] += 1

    async def totals(self) -> dict[str, int]:
        """The sums of all processes, since the store was made."""
        await self._save()
        record = await self._store.get(SYSTEM, METRICS, "")
        return record.value if record else {}

    @asynccontextmanager
    async def saving(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_saving())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])
            with suppress(StoreError):
                await self._save()

    async def _keep_saving(self) -> None:
        while True:
            await asyncio.sleep(SAVE_EVERY)
            with suppress(StoreError):
                await self._save()

    async def _save(self) -> None:
        async with self._saving:
            await self._send_unsaved()
            if self._counts:
                self._unsaved, self._counts = (f"metrics:{new_key()}", self._counts), Counter()
                await self._send_unsaved()

    async def _send_unsaved(self) -> None:
        """A commit that failed may have landed, so it goes again under its key."""
        if self._unsaved:
            key, counts = self._unsaved
            await self._store.commit(SYSTEM, [Add(METRICS, "", counts)], key=key)
            self._unsaved = None
