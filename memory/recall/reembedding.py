"""Keeping stored vectors in the space of the encoder in use."""

import time
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress

from memory.encoder import Embedder
from memory.encoder.base import Say
from memory.entries.entry import ENTRIES
from memory.origin import SYSTEM
from memory.recall.meaning import unframed
from memory.store import Conflict, Expect, Operation, Put, Record, Store

ENCODER = "encoder"
PROGRESS_EVERY = 2.0


async def adopt_encoder(store: Store, embedder: Embedder, say: Say) -> None:
    """Re-embed what another encoder, or none, stored. If it is cut short, the next start carries on."""
    state = {"name": embedder.name, "complete": True}
    recorded = await store.get(SYSTEM, ENCODER, "current")
    if recorded and recorded.value == state:
        return
    await store.commit(SYSTEM, [Put(ENCODER, "current", state | {"complete": False})])
    if embedder.name is None:
        return
    total = sum([len(page) async for page in _stale(store, embedder.name)])
    if total:
        say(f"Embedding {total} memories with {embedder.name} ...")
        done, said = 0, time.monotonic()
        async for page in _stale(store, embedder.name):
            await embed_again(store, embedder, page)
            done += len(page)
            if done >= total or time.monotonic() - said > PROGRESS_EVERY:
                say(f"Embedded {done} of {total} memories.")
                said = time.monotonic()
    await store.commit(SYSTEM, [Put(ENCODER, "current", state)])


async def embed_missing(store: Store, embedder: Embedder, scope: str, keys: Sequence[str]) -> None:
    """Embed entries that have no usable vector, such as those that a process with no encoder wrote."""
    recorded = await store.get(SYSTEM, ENCODER, "current")
    # Two processes with different encoders must not undo each other's work for ever.
    if not recorded or recorded.value["name"] in (None, embedder.name):
        records = [record for key in keys if (record := await store.get(scope, ENTRIES, key))]
        await embed_again(store, embedder, records)


async def embed_again(store: Store, embedder: Embedder, records: Sequence[Record]) -> None:
    vectors = await embedder.embed_many([unframed(record.value["text"]) for record in records])
    if vectors is None or not records:
        return
    operations: list[Operation] = []
    for record, vector in zip(records, vectors, strict=True):
        ttl = None if record.expires is None else max(record.expires - time.time(), 1)
        value = record.value | {"encoder": embedder.name}
        operations += (
            Expect(ENTRIES, record.key, record.version),
            Put(ENTRIES, record.key, value, vector.tobytes(), ttl),
        )
    # After a conflict these stay stale, and the next recall in their scope embeds them.
    with suppress(Conflict):
        await store.commit(records[0].scope, operations)


async def _stale(store: Store, encoder: str) -> AsyncIterator[list[Record]]:
    for scope in await store.scopes():
        async for page in store.pages(scope, ENTRIES):
            if stale := [one for one in page if one.value.get("encoder") != encoder or not one.blob]:
                yield stale
