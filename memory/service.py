"""The bot's memory, as the rest of the program uses it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from memory.batch import Batch
from memory.encoder import Embedder
from memory.encoder.base import Say
from memory.entries.editor import Editor
from memory.entries.entry import ENTRIES, Actor, Entry
from memory.entries.scoped import ScopedMemory
from memory.origin import Origin
from memory.parsing.child import MOST_AT_ONCE
from memory.recall.hit import Hit
from memory.recall.reembedding import adopt_encoder
from memory.recall.retriever import Retriever
from memory.store import Conflict, Job, Store

__all__ = ["Entry", "Hit", "Memory", "ScopedMemory"]

T = TypeVar("T")
ATTEMPTS = 5


class Memory(Retriever):
    """Entries of every scope: recalling them for a turn, searching them, and editing them in one commit."""

    def __init__(self, store: Store, embedder: Embedder, review_all: bool = False) -> None:
        super().__init__(store, embedder)
        self.review_all = review_all
        self.parsers = asyncio.Semaphore(MOST_AT_ONCE)  # A place for each document being parsed.

    async def start(self, say: Say) -> None:
        await adopt_encoder(self.store, self.embedder, say)

    async def get(self, scope: str, key: str) -> Entry | None:
        record = await self.store.get(scope, ENTRIES, key)
        return Entry.of(record) if record else None

    def scoped(self, batch: Batch, origin: Origin, turn: str, untrusted: bool = False) -> ScopedMemory:
        return ScopedMemory(self, self.editor(batch, "user"), origin, turn, untrusted)

    def editor(self, batch: Batch, by: Actor) -> Editor:
        return Editor(batch, self.embedder, self.cache, by)

    async def edit(
        self, scope: str, by: Actor, work: Callable[[Editor], Awaitable[T]], job: Job | None = None
    ) -> T:
        """Commit what `work` does, finishing `job` with it. It runs again after a conflict."""
        attempt = 1
        while True:
            editor = self.editor(Batch(self.store, scope), by)
            result = await work(editor)
            try:
                await self.store.commit(scope, editor.batch.operations(), job=job, finish=job is not None)
                return result
            except Conflict:
                if (attempt := attempt + 1) > ATTEMPTS:
                    raise
