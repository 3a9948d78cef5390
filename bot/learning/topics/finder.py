"""Finding the topics when an operator asks, and remembering which they have dealt with."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass

from bot.errors import NotFound
from bot.learning.topics.missed import MISSED
from bot.learning.topics.search import FEW, Request, search
from bot.learning.topics.topic import SETTLED, Status, Topic, settled_keys
from bot.turns.host import Host
from bot.turns.record import RETENTION, TURNS
from memory.ids import new_key
from memory.origin import SYSTEM
from memory.store import Conflict, Expect, Put

FRESH_SECONDS = 300  # For so long, the topics of more than a few messages are not searched for again.


@dataclass(frozen=True, slots=True)
class Found:
    at: float
    messages: int
    topics: list[Topic]


class TopicFinder:
    def __init__(self, host: Host) -> None:
        self._store, self._settings, self.encoder = host.store, host.settings, host.memory.embedder.name
        self._found: Found | None = None
        self._finding = asyncio.Lock()

    async def found(self) -> Found:
        async with self._finding:
            found, settings = self._found, self._settings
            if found is None or found.messages <= FEW or found.at < time.time() - FRESH_SECONDS:
                request = Request(
                    data_dir=settings.data_dir, redis_url=settings.redis_url, encoder=self.encoder
                )
                messages, topics = await search(self._store, request)
                self._found = found = Found(time.time(), messages, topics)
            return found

    async def listed(self, found: Found, dismissed: bool) -> list[Topic]:
        """Without those that have been accepted since they were found, in any process."""
        settled = await settled_keys(self._store)
        left = (topic for topic in found.topics if not topic.is_among(settled["accepted"]))
        return [topic for topic in left if topic.is_among(settled["dismissed"]) == dismissed]

    async def topic(self, identifier: str) -> Topic:
        """An action is on the grouping that the operator saw, so it does not wait for a new one."""
        found, accepted = self._found or await self.found(), (await settled_keys(self._store))["accepted"]
        if not any(identifier in topic.keys for topic in found.topics):
            found = await self.found()  # Another process has listed it.
        for topic in found.topics:
            if identifier in topic.keys and not topic.is_among(accepted):
                return topic
        raise NotFound("There is no such topic. It may have been accepted already; load the list again.")

    async def words(self, topic: Topic) -> dict[str, str]:
        """Its samples' texts by their keys. If one has been erased, the topics are found anew next time."""
        texts = {}
        for key, scope in topic.samples.items():
            if turn := await self._store.get(scope, TURNS, key):
                texts[key] = turn.value["message"]["text"]
            elif not await self._store.get(scope, MISSED, key):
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
                    keys = set(record.value["keys"])
                    if record.value["status"] == "dismissed" and keys & topic.keys:
                        value = record.value | {"keys": list(keys - topic.keys)}
                        put = Put(SETTLED, record.key, value, ttl=RETENTION)
                        await self._store.commit(SYSTEM, [Expect(SETTLED, record.key, record.version), put])
                return
