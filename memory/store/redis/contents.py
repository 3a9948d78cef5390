"""Dumping the store's durable contents for an export, and restoring them."""

import pickle
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from tempfile import SpooledTemporaryFile
from typing import Any

from memory.store.base import Store
from memory.store.change import KEEP_COMMIT_KEYS
from memory.store.codec import HIGH, text
from memory.store.items import CommitKey, Item, Revised, StoredJob
from memory.store.redis.link import Link
from memory.store.redis.partitions import PARTITIONS, partition_of
from memory.store.redis.scripts import DUMP, RESTORE
from memory.store.redis.wire import Argument, item_arguments, to_job, to_record

_SPOOL_BYTES = 2**20


async def snapshot(store: Store, link: Link) -> AsyncGenerator[Item, None]:
    for partition in PARTITIONS:
        # A set, since a scan may give a member twice.
        scopes = {scope async for page in _scanned(link, partition, "scopes") for scope in page}
        for scope in sorted(map(text, scopes)):
            async for item in _scope(store, link, scope):
                yield item


async def restore(link: Link, items: Sequence[Item]) -> None:
    by_partition: dict[int, list[Argument]] = defaultdict(list)
    for item in items:
        arguments = item_arguments(item)
        by_partition[partition_of(item.scope)] += len(arguments), *arguments
    for partition, arguments in by_partition.items():
        await link.run(RESTORE, partition, *arguments)


async def _scope(store: Store, link: Link, scope: str) -> AsyncIterator[Item]:
    """Reads in pages, so as not to block Redis. One last script then gives what changed meanwhile."""
    partition = partition_of(scope)
    flat = await link.run(DUMP, partition, "revisions", scope)
    revisions = dict(zip(flat[::2], flat[1::2], strict=True))
    since = int(revisions.get(b"latest", 0))
    with SpooledTemporaryFile(_SPOOL_BYTES) as spool:
        pages = 0
        for collection in (text(field[1:]) for field in revisions if field.startswith(b"c")):
            async for page in store.pages(scope, collection):
                pickle.dump(page, spool)
                pages += 1
        now, jobs, changes = await link.run(DUMP, partition, "closing", scope, since)
        fresh, left = {}, {}
        for name, changed, deleted, records, keys in changes:
            yield Revised(scope, collection := text(name), int(changed), int(deleted))
            fresh[collection] = {text(key): packed for key, packed in records}
            if keys is not None:
                left[collection] = set(map(text, keys))
        spool.seek(0)
        for old in (record for _ in range(pages) for record in pickle.load(spool)):
            kept = old.collection not in left or old.key in left[old.collection]
            if kept and old.key not in fresh[old.collection]:
                yield old
    for collection, records in fresh.items():
        for packed in filter(None, records.values()):
            yield to_record(collection, packed)
    for in_lane, parked, key, *row in (job.split(HIGH) for job in jobs):
        unique = text(key[1:]) if key else None
        yield StoredJob.of(to_job(row), unique, bool(in_lane), float(parked) if parked else None)
    async for item in _commit_keys(link, scope, float(now)):
        yield item


async def _commit_keys(link: Link, scope: str, moment: float) -> AsyncIterator[CommitKey]:
    """The keys of commits made before `moment`. A key's expiry shows when its commit was made."""
    async for page in _scanned(link, partition_of(scope), "commit_keys", scope):
        for key, expires in zip(page[::2], map(float, page[1::2]), strict=True):
            if moment < expires <= moment + KEEP_COMMIT_KEYS:
                yield CommitKey(scope, text(key[1:]), expires)


async def _scanned(link: Link, partition: int, *what: Argument) -> AsyncIterator[list[Any]]:
    cursor = b""
    while cursor != b"0":
        cursor, page = await link.run(DUMP, partition, *what, cursor or b"0")
        yield page
