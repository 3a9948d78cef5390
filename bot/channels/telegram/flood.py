"""Telegram's flood limits, counted in the store so that all processes share them."""

import asyncio
import time

from memory.origin import SYSTEM
from memory.queue import Later
from memory.store import Put, Store

PAUSES = "telegram-pauses"

# Messages, and the seconds of their window.
IN_A_CHAT = (5, 5.0)
IN_A_GROUP = (20, 60.0)
IN_ALL = (5, 0.2)  # Short windows, so that no second holds more than 30.
# What is provisional gets a share, which leaves room for real answers.
PROVISIONAL_IN_A_CHAT = (2, 5.0)
PROVISIONAL_IN_A_GROUP = (10, 60.0)
PROVISIONAL_IN_ALL = (12, 1.0)
BACKLOG = 10  # While this many messages wait for the limit on all chats, no provisional one is sent.
# Drafts and typing share 20 in 5 s and 40 in 30 s. Any 30 s touch at most six of these windows.
ACTIVITY_IN_A_CHAT = (6, 6.0)


class Flood:
    """Says whether a chat may be written to now. A limit that is used up raises `Later`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._queue = asyncio.Lock()
        self._waiting = 0

    async def take(self, chat: int) -> None:
        """Raises `Later` if this chat must wait, so that it holds up no other."""
        await self._check_pause(str(chat))
        await self._count(f"chat/{chat}", IN_A_CHAT)
        if chat < 0:
            await self._count(f"group/{chat}", IN_A_GROUP)
        self._waiting += 1
        try:
            async with self._queue:
                while (wait := await self._wait("all", IN_ALL)) is not None:
                    await asyncio.sleep(wait)
        finally:
            self._waiting -= 1

    async def take_provisional(self, chat: int) -> None:
        if self._waiting >= BACKLOG:
            raise Later(1)
        await self._check_pause(str(chat))
        await self._count(f"provisional/chat/{chat}", PROVISIONAL_IN_A_CHAT)
        if chat < 0:
            await self._count(f"provisional/group/{chat}", PROVISIONAL_IN_A_GROUP)
        await self._count("provisional/all", PROVISIONAL_IN_ALL)
        await self.take(chat)

    async def take_draft(self, chat: int) -> None:
        await self.take_activity(chat)
        await self._count("provisional/all", PROVISIONAL_IN_ALL)

    async def take_activity(self, chat: int) -> None:
        """For a draft or "typing"."""
        await self._check_pause(str(chat))
        await self._check_pause(f"activity/{chat}")
        await self._count(f"activity/{chat}", ACTIVITY_IN_A_CHAT)

    async def pause(self, chat: int, seconds: float, activity: bool) -> None:
        """After a 429. Drafts and typing have a limit of their own, so theirs does not delay the answer."""
        name = f"activity/{chat}" if activity else str(chat)
        await self._store.commit(SYSTEM, [Put(PAUSES, name, {"until": time.time() + seconds}, ttl=seconds)])

    async def _check_pause(self, name: str) -> None:
        if record := await self._store.get(SYSTEM, PAUSES, name):
            raise Later(max(record.value["until"] - time.time(), 0.05))

    async def _count(self, name: str, limit: tuple[int, float]) -> None:
        if (wait := await self._wait(name, limit)) is not None:
            raise Later(wait)

    async def _wait(self, name: str, limit: tuple[int, float]) -> float | None:
        uses, left = await self._store.count(f"telegram/{name}", limit[1])
        return left if uses > limit[0] else None
