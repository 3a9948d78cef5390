"""Lets messages reach the encoder one at a time, so that a burst of them does not hold up other chats.

An `asyncio.Semaphore` would not do. It is first come, first served, so a new message would wait behind a
whole burst. It also lets the next message in however busy the event loop is, which slows the pattern turns.
"""

import asyncio
import time
from bisect import insort
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from operator import itemgetter

from memory.idle import until_idle
from memory.queue import current_job

_LONGEST_WAIT = 0.03  # For an idle event loop.


class Pace:
    """A lock that goes to the newest and the oldest waiter alternately.

    A new message therefore passes a backlog, and the backlog still drains.
    """

    def __init__(self) -> None:
        self._waiting: list[tuple[float, asyncio.Future[None]]] = []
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
                await until_idle(_LONGEST_WAIT)
            yield
        finally:
            self._release()

    async def _queue(self) -> None:
        granted = asyncio.get_running_loop().create_future()
        # By when its message came. A burst's turns get here one by one, and would bury a newer message.
        job = current_job.get()
        insort(self._waiting, (job.due if job else time.time(), granted), key=itemgetter(0))
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():  # It was cancelled just after it got the lock.
                self._release()
            raise

    def _release(self) -> None:
        while self._waiting:
            _, granted = self._waiting.pop(-1 if self._newest_next else 0)
            if not granted.cancelled():
                self._newest_next = not self._newest_next
                granted.set_result(None)
                return
        self._taken = False
