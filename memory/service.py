"""The one way to the bot's memory."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from typing import TypeVar

import numpy as np

from memory.batch import Batch
from memory.encoder import Embedder
from memory.encoder.base import Say, Vectors
from memory.entries.editor import Editor
from memory.entries.entry import Actor, Entry, Kind
from memory.entries.scoped import ScopedMemory
from memory.entries.vectors import adopt_encoder, fill_in
from memory.origin import GLOBAL, Origin
from memory.parsing.child import MOST_AT_ONCE
from memory.recall.cache import Cache
from memory.recall.hit import Hit
from memory.recall.index import KINDS, Index
from memory.recall.ranking import Ranking
from memory.recall.relevance import MOST_HITS, RESERVED, relevant, within_budget
from memory.store import Conflict, Job, Store

__all__ = ["Entry", "Hit", "Memory", "ScopedMemory"]

T = TypeVar("T")
ATTEMPTS = 5
FILLED_AT_ONCE = 16


class Memory:
    """Entries of every scope: recalling them for a turn, searching them, and editing them in one commit."""

    def __init__(self, store: Store, embedder: Embedder, review_all: bool = False) -> None:
        self.store = store
        self.embedder = embedder
        self.review_all = review_all
        self.cache = Cache(store, embedder)
        self.parsers = asyncio.Semaphore(MOST_AT_ONCE)  # A place for each document being parsed.

    async def start(self, say: Say) -> None:
        await adopt_encoder(self.store, self.embedder, say)
        await self.cache.space()

    async def recall(
        self, origin: Origin, query: str, vector: Vectors | None, shown: Collection[str] = ()
    ) -> list[Hit]:
        """What a turn's prompt gets, best first. It leaves out the episodes of turns already `shown`."""
        asker = (origin.speaker_name or origin.speaker) if origin.group else ""
        ranking = Ranking(await self._indexes(origin.scope), query, vector, asker=asker)
        above = relevant(ranking)
        beliefs = above & np.isin(ranking.column("kind"), [KINDS.index("fact"), KINDS.index("lesson")])
        rows = [*ranking.best(RESERVED, beliefs), *ranking.best(2 * MOST_HITS + len(shown), above)]
        hits = (Hit(index.entry(own), float(ranking.score[row])) for row, index, own in rows)
        return within_budget(
            one for one in hits if one.entry.kind != "episode" or one.entry.source.turn not in shown
        )

    async def rank(self, scope: str, query: str, count: int, *, floor: bool) -> list[Hit]:
        """The best active entries of a scope and of `global`."""
        vector = await self.embedder.embed(query)
        ranking = Ranking(await self._indexes(scope), query, vector)
        above = relevant(ranking)
        return [
            Hit(index.entry(own), float(ranking.score[row]), bool(above[row]))
            for row, index, own in ranking.best(count, above if floor else None)
        ]

    async def newest(self, scope: str, kinds: Sequence[Kind]) -> Iterator[Entry]:
        """A scope's active entries. Read them before the next `await`."""
        index = await self.cache.index(scope)
        rows = np.flatnonzero(index.select(("active",), kinds, time.time()))
        return (index.entry(row) for row in rows[np.argsort(-index["order"][rows])])

    def scoped(self, batch: Batch, origin: Origin, turn: str, untrusted: bool = False) -> ScopedMemory:
        return ScopedMemory(self, batch, origin, turn, untrusted)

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

    async def _indexes(self, scope: str) -> list[Index]:
        return [await self._index(name) for name in dict.fromkeys((scope, GLOBAL))]

    async def _index(self, scope: str) -> Index:
        index = await self.cache.index(scope)
        if self.embedder.name and (keys := index.unembedded(FILLED_AT_ONCE)):
            await fill_in(self.store, self.embedder, scope, keys)
            return await self.cache.index(scope)
        return index
