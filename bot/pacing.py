"""Letting a burst of costly work onto the event loop no faster than it gets through it."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_IDLE = 0.001  # A round of the loop that takes no longer had little else to do.
_MOST_DELAY = 0.03  # So that a flood of quick work cannot starve the slow.


class Pace:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """One at a time. Only those who had to queue also wait for a lull."""
        queued = self._lock.locked()
        async with self._lock:
            if queued:
                await _lull()
            yield


async def _lull() -> None:
    first = began = time.perf_counter()
    while began - first < _MOST_DELAY:
        await asyncio.sleep(0)
        await asyncio.sleep(0)  # Twice, as the first may end before the others that are ready have run.
        if (now := time.perf_counter()) - began < _IDLE:
            return
        began = now
