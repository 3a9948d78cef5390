"""What a removed entry leaves behind, so that turns still in the queue cannot bring it back."""

import hashlib
import time
from collections.abc import Iterable, Set
from dataclasses import dataclass

import numpy as np

from memory.batch import Batch
from memory.encoder.base import Vectors
from memory.ids import new_key
from memory.recall.terms import MOST, terms
from memory.store import Add, Expect

REMOVED = "entries-removed"
REMOVALS = "entries-removals"
QUEUE_RETENTION = 30 * 86_400  # How long a turn may wait to be reflected on.
CLOSE = 0.75


@dataclass(frozen=True, slots=True)
class Tombstone:
    """It holds no text: only the entry's vector and digests of its words."""

    at: float  # It covers all that was said until then, and whatever was said in `turns`.
    turns: list[str]
    words: list[str]
    encoder: str | None
    vector: bytes | None

    def covers(self, turn: str, at: float, text: str, vector: Vectors | None, encoder: str | None) -> bool:
        """Whether this text repeats the entry, and was said before its removal."""
        if at > self.at and turn not in self.turns:
            return False
        if self.words and len(_digests(terms(text)) & set(self.words)) >= MOST * len(self.words):
            return True
        if vector is None or not self.vector or encoder != self.encoder:
            return False
        return float(np.frombuffer(self.vector, np.float32) @ vector) >= CLOSE


async def add_tombstone(
    batch: Batch,
    words: Set[str],
    turns: Set[str],
    vector: bytes | None = None,
    encoder: str | None = None,
    only_those: bool = False,
) -> None:
    """With `only_those`, it covers no turns but the ones named."""
    at = 0 if only_those else time.time()
    value = {"at": at, "turns": sorted(turns), "words": sorted(_digests(words)), "encoder": encoder}
    await batch.put(REMOVED, new_key(), value, vector, QUEUE_RETENTION)
    batch.add(Add(REMOVALS, "count", {"count": 1}, QUEUE_RETENTION))


async def read_tombstones(batch: Batch) -> list[Tombstone]:
    """The batch will not commit if an entry is removed after this."""
    store = batch.store
    count = await store.get(batch.scope, REMOVALS, "count")
    batch.add(Expect(REMOVALS, "count", count.version if count else 0))
    return [
        Tombstone(**record.value, vector=record.blob) for record in await store.scan(batch.scope, REMOVED)
    ]


def _digests(words: Iterable[str]) -> set[str]:
    return {hashlib.blake2s(word.encode(), digest_size=4).hexdigest() for word in words}
