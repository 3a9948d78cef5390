"""Dumping the store's durable contents for an export, and restoring them."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

from memory.store.codec import dump, load, raw, text
from memory.store.items import CommitKey, Item, Revised, StoredJob
from memory.store.records import Record
from memory.store.sqlite import jobs
from memory.store.sqlite.database import connect
from memory.store.sqlite.rows import LIVE
from memory.store.sqlite.writer import unavailable

PAGE = 100


async def snapshot(path: Path) -> AsyncGenerator[Item, None]:
    """One read transaction, which holds up no writer."""
    try:
        with closing(connect(path)) as db:
            db.execute("BEGIN")
            items = _items(db, time.time())
            while page := list(islice(items, PAGE)):
                for item in page:
                    yield item
                await asyncio.sleep(0)
    except sqlite3.Error as error:
        raise unavailable(error) from error


def _items(db: sqlite3.Connection, now: float) -> Iterator[Item]:
    for scope, collection, changed, deleted in db.execute("SELECT * FROM revisions"):
        yield Revised(text(scope), text(collection), changed, deleted)
    for scope, collection, key, version, expires, value, blob in db.execute(
        f"SELECT * FROM records WHERE {LIVE}", (now,)
    ):
        yield Record(text(scope), text(collection), text(key), load(value), version, blob, expires)
    for *row, key, position, parked in db.execute(
        f"SELECT {jobs.COLUMNS}, key, position, parked FROM jobs ORDER BY position"
    ):
        job, unique = jobs.to_job(row), None if key is None else text(key)
        yield StoredJob.of(job, unique, position is not None, parked)
    for scope, key, expires in db.execute("SELECT * FROM commit_keys WHERE expires > ?", (now,)):
        yield CommitKey(text(scope), text(key), expires)


def restore(db: sqlite3.Connection, now: float, items: Sequence[Item]) -> None:
    for item in items:
        scope = raw(item.scope)
        match item:
            case Revised():
                db.execute(
                    "INSERT INTO revisions VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
                    " changed = max(changed, excluded.changed), deleted = max(deleted, excluded.deleted)",
                    (scope, raw(item.collection), item.changed, item.deleted),
                )
            case Record():
                place = scope, raw(item.collection), raw(item.key)
                values = *place, item.version, item.expires, dump(item.value), item.blob
                db.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?)", values)
            case StoredJob():
                _restore_job(db, now, item)
            case CommitKey():
                db.execute(
                    "INSERT OR REPLACE INTO commit_keys VALUES (?, ?, ?)",
                    (scope, raw(item.key), item.expires),
                )


def _restore_job(db: sqlite3.Connection, now: float, job: StoredJob) -> None:
    scope, lane = raw(job.scope), raw(job.lane)
    position, ready = jobs.place(db, scope, lane, now) if job.in_lane else (None, None)
    key, error = (None if name is None else raw(name) for name in (job.key, job.error))
    what = job.id, scope, raw(job.kind), lane, raw(job.channel), dump(job.payload), job.due, key
    db.execute(
        "INSERT INTO jobs (id, scope, kind, lane, channel, payload, due, key, position, ready, attempt,"
        " parked, error) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        (*what, position, ready, job.attempt, job.parked, error),
    )
