"""Finding the topics when an operator asks, and remembering which they have dealt with."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from bot.errors import NotFound
from bot.learning.topics.grouping import FEW, Placed, group_aside
from bot.learning.topics.missed import MISSED, Missed, read_missed
from bot.learning.topics.topic import Topic, topics_of
from bot.turns.record import RETENTION, TURNS
from memory.ids import new_key
from memory.origin import SYSTEM
from memory.store import Conflict, Expect, Put, Revision, Store

SETTLED = "settled-topics"  # In the system's scope. A record lists turns' keys, and nothing of their users.
FRESH_SECONDS = 300  # Of a grouping of more than a few messages.

Status = Literal["accepted", "dismissed"]


@dataclass(slots=True)
class Found:
    at: float
    missed: list[Missed]
    placed: Placed
    topics: list[Topic] = field(default_factory=list)
    settled: Revision | None = None  # That which `topics` take into account.


class TopicFinder:
    def __init__(self, store: Store, encoder: str | None) -> None:
        self._store, self.encoder = store, encoder
        self._found: Found | None = None
        self._finding = asyncio.Lock()

    async def found(self) -> Found:
        async with self._finding:
            found = self._found
            if found is None or len(found.missed) <= FEW or found.at < time.time() - FRESH_SECONDS:
                missed, vectors = await read_missed(self._store, self.encoder)
                placed = await group_aside(vectors, len(missed)) if missed else np.empty((0, 2), np.float32)
                self._found = found = Found(time.time(), missed, placed)
            if (revision := await self._store.revision(SYSTEM, SETTLED)) != found.settled:
                keys: dict[str, set[str]] = {"accepted": set(), "dismissed": set()}
                async for page in self._store.pages(SYSTEM, SETTLED):
                    for record in page:
                        keys[record.value["status"]].update(record.value["keys"])
                found.topics = await topics_of(found.missed, found.placed, **keys)
                found.settled = revision
            return found

    async def topic(self, identifier: str) -> Topic:
        """An action is on the grouping that the operator saw, so it does not wait for a new one."""
        seen = self._found and self._found.settled == await self._store.revision(SYSTEM, SETTLED)
        for topic in (self._found if seen and self._found else await self.found()).topics:
            if identifier in topic.keys:
                return topic
        raise NotFound("There is no such topic. It may have been accepted already; load the list again.")

    async def words(self, topic: Topic) -> dict[Missed, str]:
        """Its samples' texts, as they are stored now. If one was erased, the next grouping is a new one."""
        store, texts = self._store, {}
        turns = await asyncio.gather(*(store.get(one.scope, TURNS, one.key) for one in topic.samples))
        for sample, turn in zip(topic.samples, turns, strict=True):
            if turn:
                texts[sample] = turn.value["message"]["text"]
            elif not await store.get(sample.scope, MISSED, sample.key):
                self._found = None
        return texts

    def is_current(self, found: Found) -> bool:
        return found is self._found

    async def settle(self, topic: Topic, status: Status) -> None:
        value = {"status": status, "keys": list(topic.keys)}
        await self._store.commit(SYSTEM, [Put(SETTLED, new_key(), value, ttl=RETENTION)])

    async def restore(self, topic: Topic) -> None:
        """Takes back its dismissal."""
        while True:
            with suppress(Conflict):
                for record in await self._store.scan(SYSTEM, SETTLED):
                    if record.value["status"] == "dismissed" and not topic.keys.isdisjoint(
                        record.value["keys"]
                    ):
                        value = record.value | {"keys": list(set(record.value["keys"]) - topic.keys)}
                        put = Put(SETTLED, record.key, value, ttl=RETENTION)
                        await self._store.commit(SYSTEM, [Expect(SETTLED, record.key, record.version), put])
                return
