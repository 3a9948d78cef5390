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
from memory.origin import VISITOR, Origin
from memory.store import Conflict, Expect, Put, Record, Store
from router.catalogue import signature
from router.text.message import Message, read

CANDIDATES = "router-candidates"  # Pending or rejected. The key is that of the message's turn.
EXAMPLES = "router-examples"  # Those that a version lists, under the same key.
CANDIDATE_SECONDS = 30 * 86_400
_PAGE = 500


@dataclass(frozen=True)
class Example:
    """A user's message with the intent that should take it, and how it came to be proposed."""

    text: str
    intent: str | None  # None makes it a counter-example.
    user: str  # As `user_of` gives it.
    created_at: float = 0
    corrected: str | None = None  # The intent that wrongly took it.
    marked: str | None = None  # The text with its slots marked, if they could be found.
    readable: bool = True  # The router finds in it every argument that the agent passed.
    new_words: tuple[str, ...] = ()  # Those outside its slots that no example of its intent has.
    untrusted: bool = False  # Outside text was in its turn, and may have chosen the label.
    checked: bool = False  # A spot check proposed it.
    personal: bool = False  # While it is a pending candidate, it already applies to its own user.
    automatic: bool = False  # No operator approved it.
    rejected: bool = False
    encoder: str | None = None

    @cached_property
    def message(self) -> Message:
        return read(self.text)

    @property
    def taught(self) -> str:
        return self.marked or self.text

    @cached_property
    def signature(self) -> tuple[str, ...]:
        return signature(self.message)

    @property
    def lasting(self) -> bool:
        """Whether it is a personal example, the one kind of candidate that does not expire."""
        return self.personal and self.intent is not None and not self.rejected

    def contradicts(self, other: Self) -> bool:
        """Whether this says that the other's words do not have the other's intent."""
        differs = self.intent != other.intent if self.intent else self.corrected == other.intent
        return differs and not self.rejected and self.signature == other.signature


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
        # A rejection is remembered for the full time, however old the candidate was.
        age = 0 if self.example.rejected else time.time() - self.example.created_at
        expires = collection == CANDIDATES and not self.example.lasting
        blob = None if self.vector is None else self.vector.astype(np.float32).tobytes()
        return Put(collection, self.key, value, blob, max(1, CANDIDATE_SECONDS - age) if expires else None)


def user_of(origin: Origin) -> str:
    """The same name for a person in every chat of a channel. Any number of visitors may be one person."""
    return f"{origin.channel}:{VISITOR if VISITOR in origin.roles else origin.speaker}"


async def rewrite(store: Store, stored: StoredExample, collection: str) -> bool:
    """Writes nothing and gives False if the record has changed, so that an erased one never comes back."""
    assert stored.record is not None
    with suppress(Conflict):
        unchanged = Expect(stored.record.collection, stored.key, stored.record.version)
        return await store.commit(stored.scope, [unchanged, stored.put(collection)])
    return False


async def of_user(store: Store, scope: str, collection: str, user: str) -> list[StoredExample]:
    records = await store.scan(scope, collection)
    return [StoredExample.of(record) for record in records if record.value["user"] == user]


async def of_everyone(store: Store, collection: str, most: int | None = None) -> list[StoredExample]:
    """The examples of all scopes, newest first."""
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
    """The examples with this encoder's vectors. Those of another encoder are embedded again, and stored."""
    stale = [stored for stored in examples if stored.example.encoder != embedder.name]
    vectors = await embedder.embed_many([stored.example.message.core for stored in stale]) if stale else None
    fresh = {}
    for stored, vector in zip(stale, () if vectors is None else vectors, strict=False):
        fresh[stored.key] = replace(stored.amended(encoder=embedder.name), vector=vector)
        if stored.record:
            updated = replace(StoredExample.of(stored.record).amended(encoder=embedder.name), vector=vector)
            await rewrite(store, updated, stored.record.collection)
    return [fresh.get(stored.key, stored) for stored in examples]
