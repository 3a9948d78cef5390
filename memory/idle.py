"""Letting the event loop's other work go first."""

import asyncio
import time

_IDLE_SECONDS = 0.001  # The event loop counts as idle when it gets through its ready tasks this quickly.


async def until_idle(longest: float) -> None:
    """The limit keeps a steady flood of other work from starving the caller."""
    first = began = time.perf_counter()
    while began - first < longest:
        # Twice, since one sleep can return before all the other ready tasks have run.
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        if (now := time.perf_counter()) - began < _IDLE_SECONDS:
            return
        began = now
