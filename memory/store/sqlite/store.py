"""The store's interface over SQLite."""

import asyncio
import time
from collections.abc import AsyncGenerator, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from memory.store.backend import Backend
from memory.store.change import Change, Outcome
from memory.store.codec import HIGH, dump, key_range, load, raw, text
from memory.store.errors import Unavailable
from memory.store.items import Item
from memory.store.operations import Document
from memory.store.records import Event, Job, Place, Record, Revision
from memory.store.sqlite import commit, contents, expiry, jobs
from memory.store.sqlite.database import connect, prepare
from memory.store.sqlite.reader import Reader
from memory.store.sqlite.rows import LIVE, ONE, RECORDS, by_place, select, to_record
from memory.store.sqlite.writer import Writer

POLL_EVERY = 0.02


class SqliteStore(Backend):
    """A store in one file. It polls the file to learn of other processes' jobs and events."""

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(prepare, path)
        return cls(path)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._reader = Reader(path)
        self._writer = Writer(connect(path))
        self._spawn(self._follow(self._reader.inline("SELECT coalesce(max(id), 0) FROM events")[0][0]))

    async def _follow(self, last_event: int) -> None:
        """Pass on what other processes write."""
        seen = self._reader.inline("PRAGMA data_version")
        while True:
            await asyncio.sleep(POLL_EVERY)
            with suppress(Unavailable):
                if self._writer.others_wrote():
                    self._signals.work()
                if (version := self._reader.inline("PRAGMA data_version")) == seen:
                    continue
                fresh = "SELECT id, scope, topic FROM events WHERE id > ? ORDER BY id"
                for event_id, scope, topic in await self._reader.rows(fresh, (last_event,)):
                    self._signals.event((text(scope), text(topic)))
                    last_event = event_id
                seen = version

    async def _apply(self, change: Change) -> Outcome:
        outcome = await self._writer.run(
            lambda db, now: commit.apply(db, now, change), durable=change.sync, small=change.small
        )
        if outcome.queued:
            self._signals.work(outcome.queued)
        for topic in outcome.topics:
            self._signals.event((change.scope, topic))
        return outcome

    async def get(self, scope: str, collection: str, key: str) -> Record | None:
        rows = self._reader.inline(f"{RECORDS} {ONE}", (time.time(), raw(scope), raw(collection), raw(key)))
        return to_record(rows[0]) if rows else None

    async def get_many(self, scope: str, places: Sequence[Place]) -> dict[Place, Record | None]:
        return by_place(places, self._reader.inline(*select(time.time(), scope, places)) if places else ())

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
        order = "DESC" if reverse else "ASC"
        return await self._records(
            f"scope = ? AND collection = ? AND key >= ? AND key < ? ORDER BY key {order} LIMIT ?",
            raw(scope),
            raw(collection),
            *key_range(prefix, after, reverse),
            -1 if limit is None else max(limit, 0),
        )

    async def scan_all(
        self, collection: str, *, before: tuple[str, str] | None = None, limit: int = 100
    ) -> list[Record]:
        bound = map(raw, before) if before else (HIGH, HIGH)
        where = "collection = ? AND (key, scope) < (?, ?) ORDER BY key DESC, scope DESC LIMIT ?"
        return await self._records(where, raw(collection), *bound, max(limit, 0))

    async def changed(self, scope: str, collection: str, since: int) -> list[Record]:
        where = "scope = ? AND collection = ? AND version > ?"
        records = await self._records(where, raw(scope), raw(collection), since)
        return sorted(records, key=lambda record: (record.version, record.key))

    async def _records(self, where: str, *values: object) -> list[Record]:
        return [
            to_record(row) for row in await self._reader.rows(f"{RECORDS} {where}", (time.time(), *values))
        ]

    async def scopes(self) -> list[str]:
        return await self._holding("scope", "1")

    async def collections(self, scope: str) -> list[str]:
        return await self._holding("collection", "scope = ?", raw(scope))

    async def _holding(self, column: str, where: str, *values: object) -> list[str]:
        live = f"SELECT 1 FROM records WHERE scope = r.scope AND collection = r.collection AND {LIVE}"
        sql = f"SELECT DISTINCT {column} FROM revisions r WHERE {where} AND EXISTS ({live}) ORDER BY 1"
        return [text(name) for (name,) in await self._reader.threaded(sql, (*values, time.time()))]

    async def revision(self, scope: str, collection: str) -> Revision:
        sql = "SELECT changed, deleted FROM revisions WHERE scope = ? AND collection = ?"
        rows = self._reader.inline(sql, (raw(scope), raw(collection)))
        return Revision(*rows[0]) if rows else Revision()

    async def claim(
        self, kinds: Collection[str], channels: Collection[str], *, limit: int, lease: float
    ) -> list[Job]:
        if limit <= 0:
            return []
        wanted, rows = jobs.heads(kinds, channels), []
        wait = self._until_work(wanted)
        if wait is not None and wait <= 0:
            rows = await self._writer.quick(lambda db, now: jobs.claim(db, now, wanted, limit, lease))
            wait = self._until_work(wanted) if len(rows) < limit else None
        if wait is not None:
            self._signals.work_in(wait, kinds)
        return [jobs.to_job(row) for row in rows]

    def _until_work(self, wanted: jobs.Filter) -> float | None:
        where, values = wanted
        [times] = self._reader.inline(
            f"SELECT (SELECT min(ready) FROM jobs WHERE {where}),"
            f" (SELECT min(due) FROM jobs WHERE {jobs.NOT_JOINED})",
            values,
        )
        return min((at - time.time() for at in times if at is not None), default=None)

    async def renew(self, job: Job, lease: float) -> bool:
        return await self._writer.quick(lambda db, now: jobs.renew(db, now, job, lease))

    async def _release(self, job: Job, delay: float, error: str | None) -> None:
        await self._writer.quick(lambda db, now: jobs.release(db, now, job, delay, error))
        self._signals.work([job.kind])

    async def parked(self) -> list[Job]:
        sql = f"SELECT {jobs.COLUMNS} FROM jobs WHERE parked IS NOT NULL ORDER BY parked"
        return [jobs.to_job(row) for row in await self._reader.rows(sql, ())]

    async def unpark(self, scope: str, job_id: str, *, retry: bool) -> bool:
        found = await self._writer.run(
            lambda db, now: jobs.unpark(db, now, scope, job_id, retry), durable=True
        )
        self._signals.work()
        return found

    async def lane_depth(self, scope: str, lane: str) -> int:
        [(depth,)] = self._reader.inline(
            f"SELECT (SELECT count(*) FROM jobs WHERE {jobs.IN_LANE}) + (SELECT count(*) FROM jobs"
            f" WHERE {jobs.NOT_JOINED} AND due <= ? AND scope = ? AND lane = ?)",
            (raw(scope), raw(lane), time.time(), raw(scope), raw(lane)),
        )
        return int(depth)

    async def publish(self, scope: str, topic: str, data: Document) -> None:
        body = dump(data)
        await self._writer.quick(lambda db, now: commit.emit(db, now, raw(scope), topic, body))
        self._signals.event((scope, topic))

    async def _read_events(self, scope: str, topic: str, after: str | None) -> list[Event]:
        if after and not (after.isascii() and after.isdigit() and len(after) < 19):
            raise ValueError("That is not an event cursor")
        sql = (
            "SELECT id, data FROM events WHERE scope = ? AND topic = ? AND id > ? AND expires > ? ORDER BY id"
        )
        rows = await self._reader.rows(sql, (raw(scope), raw(topic), int(after or 0), time.time()))
        return [Event(str(event_id), load(data)) for event_id, data in rows]

    async def count(self, name: str, window: float) -> tuple[int, float]:
        return await self._writer.quick(lambda db, now: expiry.count(db, now, name, window))

    async def lead(self, name: str, owner: str, lease: float) -> bool:
        return await self._writer.quick(lambda db, now: expiry.lead(db, now, name, owner, lease))

    def dump(self) -> AsyncGenerator[Item, None]:
        return contents.snapshot(self._path)

    async def restore(self, items: Sequence[Item]) -> None:
        await self._writer.run(lambda db, now: contents.restore(db, now, items), durable=True)
        self._signals.work()

    async def format(self) -> int:
        return int(self._reader.inline("PRAGMA user_version")[0][0])

    async def set_format(self, version: int) -> None:
        stamp = f"PRAGMA user_version = {version:d}"
        await self._writer.run(lambda db, _: db.execute(stamp).close(), durable=True)

    async def sync(self) -> None:
        # A durable write syncs the whole log. An empty one syncs nothing, so this writes a counter.
        await self._writer.run(lambda db, now: expiry.count(db, now, "\0ping", 1), durable=True, small=True)

    async def ping(self) -> None:
        await self.sync()  # Only a real write shows a full disk.

    async def sweep(self) -> None:
        while await self._writer.run(expiry.sweep, durable=False):
            pass

    async def _disconnect(self) -> None:
        await self._writer.close()
        self._reader.close()
