"""Storing entries together with their vectors."""

import time
from collections.abc import Callable, Sequence

import numpy as np

from memory.batch import Batch
from memory.encoder import Embedder
from memory.encoder.base import Vectors
from memory.entries.entry import ENTRIES, Actor, Entry, Kind, Status
from memory.recall.cache import Cache
from memory.recall.index import Index
from memory.recall.meaning import unframed


class EntryWriter:
    """Reads and writes one scope's entries through a batch, so that changes land together or not at all."""

    def __init__(self, batch: Batch, embedder: Embedder, cache: Cache, by: Actor) -> None:
        self.batch = batch
        self.by = by
        self._embedder = embedder
        self._cache = cache
        self._blobs: dict[str, bytes | None] = {}

    async def index(self) -> Index:
        """It does not show what the batch has written."""
        return await self._cache.index(self.batch.scope)

    async def get(self, key: str) -> Entry | None:
        value = await self.batch.get(ENTRIES, key)
        return Entry.load(self.batch.scope, key, value) if value else None

    async def find(
        self, statuses: Sequence[Status], kinds: Sequence[Kind], wanted: Callable[[Entry], object]
    ) -> list[Entry]:
        index = await self.index()
        rows = np.flatnonzero(index.select(statuses, kinds, time.time()) & ~index["imported"]).tolist()
        keys = [index.keys[row] for row in rows if wanted(index.entry(row))]
        return [entry for key in keys if (entry := await self.get(key))]

    async def save(self, entry: Entry) -> None:
        ttl = None if entry.expires is None else max(entry.expires - time.time(), 1)
        await self.batch.put(ENTRIES, entry.key, entry.document(), await self.blob(entry), ttl)

    async def embed(self, entries: Sequence[Entry]) -> None:
        """New or reworded entries need this before they are saved."""
        vectors = await self._embedder.embed_many([unframed(entry.text) for entry in entries])
        for row, entry in enumerate(entries):
            entry.encoder = self._embedder.name
            self._blobs[entry.key] = None if vectors is None else vectors[row].tobytes()

    async def blob(self, entry: Entry) -> bytes | None:
        if entry.key not in self._blobs:
            record = await self.batch.store.get(self.batch.scope, ENTRIES, entry.key)
            self._blobs[entry.key] = record.blob if record else None
        return self._blobs[entry.key]

    async def vector(self, entry: Entry) -> Vectors | None:
        """None unless the encoder in use made it."""
        blob = await self.blob(entry)
        return np.frombuffer(blob, np.float32) if blob and entry.encoder == self._embedder.name else None
