"""The store's interface over Redis."""

import asyncio
import math
import re
from collections.abc import AsyncGenerator, Collection, Sequence
from dataclasses import replace
from itertools import chain
from operator import attrgetter
from typing import Any, Self

from memory.store.backend import Backend
from memory.store.change import KEEP_EVENTS, Change, Outcome
from memory.store.codec import HIGH, key_range, load, raw, text
from memory.store.errors import Conflict, LeaseLost
from memory.store.items import Item
from memory.store.operations import Document, Emit
from memory.store.records import Event, Job, Place, Record, Revision
from memory.store.redis import contents
from memory.store.redis.claims import LONGEST_QUIET, Claims
from memory.store.redis.connection import connect
from memory.store.redis.link import Link
from memory.store.redis.listener import listen
from memory.store.redis.partitions import FORMAT_KEY, PARTITIONS, partition_of
from memory.store.redis.scripts import COMMIT, READ, UPKEEP
from memory.store.redis.wire import Argument, by_place, call_id, commit_arguments, to_job, to_jobs, to_record


def _milliseconds(seconds: float) -> int:
    return max(math.ceil(seconds * 1000), 0)


class RedisStore(Backend):
    """A store that several machines share. Each commit is one Lua script in its scope's partition."""

    @classmethod
    async def open(cls, url: str) -> Self:
        return cls(await connect(url))

    def __init__(self, link: Link) -> None:
        super().__init__()
        self._link = link
        self._claims = Claims(link, self._signals)
        # In a cluster, one command can reach only one partition.
        self._groups = [[partition] for partition in PARTITIONS] if link.clustered else [list(PARTITIONS)]
        for group in self._groups:
            self._spawn(listen(link, group, self._signals, self._claims.stir))

    async def _read(self, name: str, scope: str, *arguments: Argument) -> Any:
        return await self._link.run(READ, partition_of(scope), name, scope, *arguments)

    async def _read_all(self, name: str, *arguments: Argument) -> list[bytes]:
        parts = await asyncio.gather(*(self._link.run(READ, p, name, *arguments) for p in PARTITIONS))
        return [item for part in parts for item in part]

    async def _change_job(self, scope: str, *arguments: Argument, kinds: Collection[str] = ()) -> bool:
        done = await self._link.run(UPKEEP, partition_of(scope), *arguments)
        self._claims.forget(partition_of(scope), [*map(raw, kinds)])
        return bool(done)

    async def _apply(self, change: Change) -> Outcome:
        partition = partition_of(change.scope)
        reply, *taken = await self._link.run(COMMIT, partition, *commit_arguments(change))
        outcome, _, names = reply.partition(HIGH)
        if outcome == b"lost" and change.job:
            raise LeaseLost(f"The {change.job.kind} job {change.job.id} is no longer held by this claim")
        if outcome == b"conflict":
            raise Conflict(f"A record of {text(names)!r} has changed since it was read")
        if outcome == b"work":
            self._claims.forget(partition, names.split(HIGH))
        if change.take and taken:
            job = to_job(taken[0].split(HIGH))
            return Outcome(taken=replace(job, records=by_place(change.take.places, taken[1:])))
        return Outcome(applied=outcome != b"repeat")

    async def get(self, scope: str, collection: str, key: str) -> Record | None:
        found = await self._read("get", scope, collection, key)
        return to_record(collection, found[0]) if found else None

    async def get_many(self, scope: str, places: Sequence[Place]) -> dict[Place, Record | None]:
        return by_place(places, await self._read("get_many", scope, *chain(*places)))

    async def scan(
        self,
        scope: str,
        collection: str,
        *,
        prefix: str = "",
        after: str | None = None,
        reverse: bool = False,
        limit: int | None = None,
    ) -> list[Record]:
        bounds = key_range(prefix, after, reverse)
        found = await self._read(
            "scan", scope, collection, *bounds, int(reverse), "" if limit is None else limit
        )
        return [to_record(collection, packed) for packed in found]

    async def scan_all(
        self, collection: str, *, before: tuple[str, str] | None = None, limit: int = 100
    ) -> list[Record]:
        parts: dict[int, list[Record]] = {}

        async def read(partition: int, most: int) -> None:
            found = await self._link.run(READ, partition, "scan_all", collection, most, *(before or ()))
            parts[partition] = [to_record(collection, packed) for packed in found]

        def newest() -> list[Record]:
            return sorted(chain(*parts.values()), key=attrgetter("key", "scope"), reverse=True)[:limit]

        # A whole page from each partition would mostly be thrown away. Only those that may hold more of this
        # page are asked again.
        share = min(limit, limit // len(PARTITIONS) + 8)
        await asyncio.gather(*(read(partition, share) for partition in PARTITIONS))
        shown = {(record.key, record.scope) for record in newest()}
        lasts = {partition: part[-1] for partition, part in parts.items() if 0 < len(part) == share < limit}
        await asyncio.gather(
            *(read(at, limit) for at, last in lasts.items() if (last.key, last.scope) in shown)
        )
        return newest()

    async def changed(self, scope: str, collection: str, since: int) -> list[Record]:
        return [
            to_record(collection, packed) for packed in await self._read("changed", scope, collection, since)
        ]

    async def scopes(self) -> list[str]:
        return sorted(map(text, await self._read_all("scopes")))

    async def collections(self, scope: str) -> list[str]:
        return sorted(map(text, await self._read("collections", scope)))

    async def revision(self, scope: str, collection: str) -> Revision:
        return Revision(*(int(number or 0) for number in await self._read("revision", scope, collection)))

    async def claim(
        self, kinds: Collection[str], channels: Collection[str], *, limit: int, lease: float
    ) -> list[Job]:
        # Nobody is woken for a job that is taken as it is queued, and its process may die.
        quiet = LONGEST_QUIET if self.takers.keys().isdisjoint(kinds) else min(lease, LONGEST_QUIET)
        return await self._claims.claim(kinds, channels, limit, lease, quiet) if limit > 0 else []

    async def renew(self, job: Job, lease: float) -> bool:
        return await self._change_job(job.scope, "renew", job.id, job.token, lease, kinds=[job.kind])

    async def _release(self, job: Job, delay: float, error: str | None) -> None:
        reason = [] if error is None else [error]
        await self._change_job(job.scope, "release", job.id, job.token, delay, *reason, kinds=[job.kind])

    async def parked(self) -> list[Job]:
        return to_jobs(await self._read_all("parked"))

    async def unpark(self, scope: str, job_id: str, *, retry: bool) -> bool:
        return await self._change_job(scope, "unpark", call_id(), scope, job_id, int(retry))

    async def lane_depth(self, scope: str, lane: str) -> int:
        return int(await self._read("lane_depth", scope, lane))

    async def publish(self, scope: str, topic: str, data: Document) -> None:
        await self.commit(scope, [Emit(topic, data)])

    async def _read_events(self, scope: str, topic: str, after: str | None) -> list[Event]:
        if after and not re.fullmatch(r"[0-9]{1,18}-[0-9]{1,18}", after):
            raise ValueError("That is not an event cursor")
        found = await self._read("events", scope, topic, after or "0-0", KEEP_EVENTS)
        return [Event(text(cursor), load(data)) for cursor, data in (event.split(HIGH) for event in found)]

    async def count(self, name: str, window: float) -> tuple[int, float]:
        uses, left = await self._link.run(
            UPKEEP, partition_of(name), "count", call_id(), name, _milliseconds(window)
        )
        return uses, min(max(left, 0) / 1000, window)

    async def lead(self, name: str, owner: str, lease: float) -> bool:
        return bool(
            await self._link.run(UPKEEP, partition_of(name), "lead", name, owner, _milliseconds(lease))
        )

    def dump(self) -> AsyncGenerator[Item, None]:
        return contents.snapshot(self, self._link)

    async def restore(self, items: Sequence[Item]) -> None:
        await contents.restore(self._link, items)
        for partition in PARTITIONS:
            self._claims.forget(partition)

    async def format(self) -> int:
        return int(await self._link.command("GET", FORMAT_KEY))

    async def set_format(self, version: int) -> None:
        await self._link.command("SET", FORMAT_KEY, version)

    async def sync(self) -> None:
        """Redis syncs each commit or none, as `appendfsync` says."""

    async def ping(self) -> None:
        # An empty commit is refused just when a real one would be.
        empty = commit_arguments(Change("", ()))
        await asyncio.gather(*(self._link.run(COMMIT, group[0], *empty) for group in self._groups))

    async def sweep(self) -> None:
        for partition in PARTITIONS:
            while await self._link.run(UPKEEP, partition, "sweep"):
                pass

    async def _disconnect(self) -> None:
        await self._link.close()
