"""Lets messages reach the encoder one at a time, so that a burst of them does not hold up other chats.

An `asyncio.Semaphore` is first come, first served. With one here, a paraphrase waited behind a whole burst:
some 80 times as long in the 500-chat run of `benchmarks.turns`. Pattern turns took about 3 times as long too,
since a semaphore lets the next message in however busy the event loop is.
"""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_IDLE_SECONDS = 0.001  # The event loop counts as idle when it gets through its ready tasks this quickly.
_LONGEST_WAIT = 0.03  # For an idle loop. Without a limit, a flood of pattern turns would starve the queue.


class Pace:
    """A lock that goes to the newest and the oldest waiter alternately.

    A new message therefore passes a backlog, and the backlog still drains.
    """

    def __init__(self) -> None:
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._taken = False
        self._newest_next = True

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Hold the lock. Having to queue for it means a burst, so other work is then let go first."""
        if queued := self._taken:
            await self._queue()
        self._taken = True
        try:
            if queued:
                await _until_idle()
            yield
        finally:
            self._release()

    async def _queue(self) -> None:
        granted = asyncio.get_running_loop().create_future()
        self._waiting.append(granted)
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():  # It was cancelled just after it got the lock.
                self._release()
            raise

    def _release(self) -> None:
        while self._waiting:
            granted = self._waiting.pop() if self._newest_next else self._waiting.popleft()
            if not granted.cancelled():
                self._newest_next = not self._newest_next
                granted.set_result(None)
                return
        self._taken = False


async def _until_idle() -> None:
    first = began = time.perf_counter()
    while began - first < _LONGEST_WAIT:
        # Twice, since one sleep can return before all the other ready tasks have run.
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        if (now := time.perf_counter()) - began < _IDLE_SECONDS:
            return
        began = now
