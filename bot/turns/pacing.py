"""Letting a burst of costly work onto the event loop no faster than it gets through it."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_IDLE = 0.001  # A round of the loop that takes no longer had little else to do.
_MOST_DELAY = 0.03  # So that a flood of quick work cannot starve the slow.


class Pace:
    """One at a time, the oldest and the newest by turns: a latecomer passes a backlog, which still drains."""

    def __init__(self) -> None:
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._taken = False
        self._newest_next = True

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Only those who had to queue also wait for a lull."""
        if queued := self._taken:
            await self._queue()
        self._taken = True
        try:
            if queued:
                await _lull()
            yield
        finally:
            self._pass_on()

    async def _queue(self) -> None:
        called = asyncio.get_running_loop().create_future()
        self._waiting.append(called)
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():  # Its turn had just come.
                self._pass_on()
            raise

    def _pass_on(self) -> None:
        while self._waiting:
            called = self._waiting.pop() if self._newest_next else self._waiting.popleft()
            if not called.cancelled():
                self._newest_next = not self._newest_next
                called.set_result(None)
                return
        self._taken = False


async def _lull() -> None:
    first = began = time.perf_counter()
    while began - first < _MOST_DELAY:
        await asyncio.sleep(0)
        await asyncio.sleep(0)  # Twice, as the first may end before the others that are ready have run.
        if (now := time.perf_counter()) - began < _IDLE:
            return
        began = now
