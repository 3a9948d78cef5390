"""From a store to an export, and back."""

from collections import Counter
from contextlib import aclosing
from itertools import islice
from typing import IO

from memory.store import Delete, Expect, Put, Store, StoreError
from memory.store.factory import IMPORTING
from memory.store.items import Item, Revised
from memory.store.migrations import migrate
from memory.transfer.format import Checked, Writing

BATCH = 200

Counts = Counter[type[Item]]


async def export_store(store: Store, file: IO[bytes]) -> Counts:
    # Most likely a setting is missing, and an empty backup must not replace a good one.
    if not await _holds_data(store):
        raise StoreError("The store is empty. Check OFFHAND_DATA_DIR and OFFHAND_REDIS_URL.")
    counts: Counts = Counter()
    writing = Writing(file, await store.format())
    async with aclosing(store.dump()) as items:
        async for item in items:
            writing.add(item)
            counts[type(item)] += 1
    writing.end()
    return counts


async def import_store(store: Store, export: Checked) -> Counts:
    """Into an empty store, or one where the import of this same export was cut off."""
    await _begin(store, export)
    await store.set_format(export.format)
    counts: Counts = Counter()
    items = export.items()
    while batch := list(islice(items, BATCH)):
        await store.restore(batch)
        counts.update(map(type, batch))
    scope, collection, key = IMPORTING
    await store.commit(scope, [Delete(collection, key)])
    await migrate(store)
    return counts


async def _begin(store: Store, export: Checked) -> None:
    if begun := await store.get(*IMPORTING):
        if begun.value["digest"] != export.digest:
            raise StoreError(
                "The import of another export was cut off here. Finish it, or use an empty store."
            )
        return
    if await _holds_data(store):
        raise StoreError(
            "This store already holds data, and nothing was changed. Import into an empty one: "
            "a new OFFHAND_DATA_DIR, or an unused Redis database."
        )
    scope, collection, key = IMPORTING
    await store.commit(scope, [Expect(collection, key, 0), Put(collection, key, {"digest": export.digest})])


async def _holds_data(store: Store) -> bool:
    async with aclosing(store.dump()) as items:
        async for item in items:
            if not isinstance(item, Revised):
                return True
    return False
