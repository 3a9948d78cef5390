"""Users' messages as examples. Text and vector stay in the user's own scope, and are erased with it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np
from pydantic import TypeAdapter

from memory.encoder import Embedder
from memory.encoder.base import Vectors
from memory.store import Conflict, Expect, Put, Record, Store
from router.catalogue import signature
from router.text.message import Message, read

CANDIDATES = "router-candidates"  # Pending or rejected. The key is that of the message's turn.
EXAMPLES = "router-examples"  # Those that a version lists, under the same key.
CANDIDATE_SECONDS = 30 * 86_400
_PAGE = 500


@dataclass(frozen=True)
class Example:
    text: str
    intent: str | None  # None makes it a counter-example.
    user: str  # The same person in every chat of a channel.
    created_at: float = 0
    corrected: str | None = None  # The intent that wrongly took it.
    readable: bool = True  # The router finds in it every argument that the agent passed.
    new_words: tuple[str, ...] = ()  # What a strict intent must come to know, to take it.
    untrusted: bool = False  # Outside text was in its turn, and may have chosen the label.
    automatic: bool = False  # No operator approved it.
    rejected: bool = False
    encoder: str | None = None

    @cached_property
    def message(self) -> Message:
        return read(self.text)

    @property
    def signature(self) -> tuple[str, ...]:
        return signature(self.message)


_STORED = TypeAdapter(Example)


@dataclass(frozen=True)
class StoredExample:
    """An example with its vector, and its record if it is stored."""

    example: Example
    vector: Vectors | None = field(compare=False)
    scope: str = ""
    key: str = ""
    record: Record | None = field(default=None, compare=False)

    @classmethod
    def of(cls, record: Record) -> Self:
        vector = np.frombuffer(record.blob, np.float32) if record.blob else None
        return cls(_STORED.validate_python(record.value), vector, record.scope, record.key, record)

    def amended(self, **fields: object) -> Self:
        return replace(self, example=replace(self.example, **fields))  # type: ignore[arg-type]

    def put(self, collection: str) -> Put:
        value = _STORED.dump_python(self.example, mode="json", exclude_defaults=True)
        left = max(1, self.example.created_at + CANDIDATE_SECONDS - time.time())
        blob = None if self.vector is None else self.vector.astype(np.float32).tobytes()
        return Put(collection, self.key, value, blob, left if collection == CANDIDATES else None)


async def rewrite(store: Store, held: StoredExample, collection: str) -> bool:
    """False if its record has changed since it was read, so what was erased is never written back."""
    assert held.record is not None
    with suppress(Conflict):
        unchanged = Expect(held.record.collection, held.key, held.record.version)
        return await store.commit(held.scope, [unchanged, held.put(collection)])
    return False


async def of_everyone(store: Store, collection: str, most: int | None = None) -> list[StoredExample]:
    """Newest first."""
    found: list[StoredExample] = []
    while most is None or len(found) < most:
        before = (found[-1].key, found[-1].scope) if found else None
        records = await store.scan_all(collection, before=before, limit=_PAGE)
        found += map(StoredExample.of, records)
        if len(records) < _PAGE:
            break
    return found


async def with_vectors(
    store: Store, embedder: Embedder, examples: Sequence[StoredExample]
) -> list[StoredExample]:
    """After a change of encoder, each is embedded again, once."""
    stale = [held for held in examples if held.example.encoder != embedder.name]
    vectors = await embedder.embed_many([held.example.message.core for held in stale]) if stale else None
    fresh = {}
    for held, vector in zip(stale, () if vectors is None else vectors, strict=False):
        fresh[held.key] = replace(held.amended(encoder=embedder.name), vector=vector)
        if held.record:
            stored = replace(StoredExample.of(held.record).amended(encoder=embedder.name), vector=vector)
            await rewrite(store, stored, held.record.collection)
    return [fresh.get(held.key, held) for held in examples]
