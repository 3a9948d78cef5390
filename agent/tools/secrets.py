"""Secrets that a user sent. Messages and tools' arguments hold only a reference to one."""

from collections.abc import Awaitable, Callable

from memory.batch import Batch

SECRETS = "secrets"


class Secrets:
    """This scope's secrets. One that no tool keeps expires within a day."""

    def __init__(self, batch: Batch, decrypt: Callable[[str], Awaitable[str | None]]) -> None:
        self._batch = batch
        self._decrypt = decrypt

    async def get(self, reference: str) -> str | None:
        """None if it has expired, or was encrypted with another key."""
        stored = await self._batch.get(SECRETS, reference)
        return await self._decrypt(stored["encrypted"]) if stored else None

    async def keep(self, reference: str) -> None:
        if stored := await self._batch.get(SECRETS, reference):
            await self._batch.put(SECRETS, reference, stored)

    async def delete(self, reference: str) -> None:
        await self._batch.delete(SECRETS, reference)
