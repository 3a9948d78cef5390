"""Every change to a scope's entries. The writes wait in a batch, so they land together and can be undone."""

import asyncio
import time
from collections.abc import Sequence

from memory.batch import Batch
from memory.encoder import Embedder
from memory.entries.entry import ENTRIES, EPISODE_RETENTION, Actor, Entry
from memory.entries.episodes import Episodes
from memory.entries.tombstones import leave_trace
from memory.recall.cache import Cache
from memory.recall.meaning import unframed


class Editor:
    def __init__(self, batch: Batch, embedder: Embedder, cache: Cache, by: Actor) -> None:
        self.batch = batch
        self._embedder = embedder
        self.episodes = Episodes(self, cache, by)
        self._by = by
        self._vectors: dict[str, bytes | None] = {}

    async def get(self, key: str) -> Entry | None:
        value = await self.batch.get(ENTRIES, key)
        return Entry.load(self.batch.scope, key, value) if value else None

    async def add(self, *entries: Entry) -> None:
        await self._embed(entries)
        for entry in entries:
            entry.held = entry.status == "pending"
            if entry.kind == "episode":
                entry.expires = time.time() + EPISODE_RETENTION
            await self.save(entry)
            if entry.status == "active":
                await self._supersede(entry)
            await asyncio.sleep(0)  # A document is thousands of entries.

    async def save(self, entry: Entry) -> None:
        ttl = None if entry.expires is None else max(entry.expires - time.time(), 1)
        await self.batch.put(ENTRIES, entry.key, entry.document(), await self._vector(entry), ttl)

    async def rewrite(self, entry: Entry, text: str) -> None:
        entry.log(self._by, "edited", text=entry.text)
        entry.text, entry.general, entry.edited = text, None, True
        await self._embed([entry])
        await self.save(entry)
        if entry.kind == "fact":
            await self.episodes.hide(entry, entry.turns)

    async def approve(self, entry: Entry) -> None:
        entry.move("active", self._by, "approved")
        await self.save(entry)
        await self._supersede(entry)
        if not entry.edited:
            await self.episodes.show(entry)

    async def reject(self, entry: Entry) -> None:
        """The entry stays, so that the reflector knows not to learn it again."""
        was = entry.status
        entry.move("rejected", self._by)
        await self.save(entry)
        await self.silence(entry)
        if was in ("active", "retired"):
            await self._restore(entry)

    async def delete(self, entry: Entry, turn: str = "") -> None:
        await self.silence(entry, turn)
        await self.batch.delete(ENTRIES, entry.key)

    async def forget(self, entry: Entry, turn: str) -> None:
        """A user's deletion also takes its earlier wordings, and the episodes in which they said it."""
        await self.delete(entry, turn)
        for episode in await self.episodes.of(entry.turns):
            await self.batch.delete(ENTRIES, episode.key)
        for key in entry.supersedes:
            if (older := await self.get(key)) and older.status == "superseded":
                await self.forget(older, turn)

    async def silence(self, entry: Entry, turn: str = "") -> None:
        """Keep a belief from returning through episodes or queued turns, such as the one that removes it."""
        await leave_trace(self.batch, entry, await self._vector(entry), (entry.turns | {turn}) - {""})
        if entry.kind != "episode":
            await self.episodes.hide(entry, entry.turns)
            await self.episodes.hide_echoes(entry)

    async def _supersede(self, entry: Entry) -> None:
        for key in entry.supersedes:
            if (older := await self.get(key)) and older.status in ("active", "pending"):
                older.move("superseded", self._by, f"superseded by {entry.id}")
                await self.save(older)
                if older.kind == "fact":
                    await self.episodes.hide(older, older.turns - entry.turns)

    async def _restore(self, entry: Entry) -> None:
        for key in entry.supersedes:
            older = await self.get(key)
            if older and older.status == "superseded":
                older.restore(self._by)
                await self.save(older)
                await self.episodes.show(older)
            elif older and older.status == "rejected":
                await self._restore(older)

    async def _embed(self, entries: Sequence[Entry]) -> None:
        vectors = await self._embedder.embed_many([unframed(entry.text) for entry in entries])
        for row, entry in enumerate(entries):
            entry.encoder = self._embedder.name
            self._vectors[entry.key] = None if vectors is None else vectors[row].tobytes()

    async def _vector(self, entry: Entry) -> bytes | None:
        if entry.key not in self._vectors:
            record = await self.batch.store.get(self.batch.scope, ENTRIES, entry.key)
            self._vectors[entry.key] = record.blob if record else None
        return self._vectors[entry.key]
