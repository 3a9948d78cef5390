"""Waiting for a record to change, with no read if this process changes it."""

import asyncio
from collections.abc import Awaitable, Callable

from memory.store.codec import load
from memory.store.operations import Document
from memory.store.records import Record
from memory.store.signals import wait


class Watch:
    """Follows a record whose writers also emit an event, with its key as the topic."""

    def __init__(self, woken: asyncio.Event, read: Callable[[], Awaitable[Record | None]]) -> None:
        self._woken, self._read = woken, read
        self._own: asyncio.Future[bytes | None] | None = None

    def writing(self) -> asyncio.Future[bytes | None]:
        """For a commit of this process to settle: with the record's body, or None if it may have failed."""
        self._own = asyncio.get_running_loop().create_future()
        self._own.add_done_callback(lambda _: self._woken.set())
        return self._own

    async def next(self, timeout: float) -> Document | None:
        """The record's value after the next event, or when the time is up."""
        await wait(self._woken, timeout)
        self._woken.clear()
        # Redis may tell of the event before it answers the commit.
        own, self._own = self._own, None
        if own and (body := await asyncio.shield(own)):
            return load(body)
        record = await self._read()
        return record.value if record else None
