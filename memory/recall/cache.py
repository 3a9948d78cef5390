"""The indexes of the scopes in use, kept in step with the store."""

import asyncio
from collections import OrderedDict
from weakref import WeakValueDictionary

from memory.encoder import Embedder
from memory.entries.entry import ENTRIES
from memory.recall.index import Index
from memory.recall.meaning import Space, measure_space
from memory.store import Revision, Store

BUDGET = 256 * 2**20
PAGE = 100  # Entries indexed between two turns of the event loop.
FAR_BEHIND = 5000  # Past this many commits, reading in pages stalls less than fetching all changes at once.

_spaces: dict[str, Space] = {}  # By encoder.


class Cache:
    """Keeps the most recently used indexes within a budget of bytes, and updates each on use."""

    def __init__(self, store: Store, embedder: Embedder, budget: int = BUDGET) -> None:
        self._store = store
        self._embedder = embedder
        self._budget = budget
        self._indexes: OrderedDict[str, Index] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._measuring = asyncio.Lock()
        self.size = 0

    async def space(self) -> Space | None:
        if (encoder := self._embedder.encoder) is None:
            return None
        async with self._measuring:
            if encoder.name not in _spaces:
                _spaces[encoder.name] = await asyncio.to_thread(measure_space, encoder)
        return _spaces[encoder.name]

    async def index(self, scope: str) -> Index:
        """Current as of this call, whichever process wrote last."""
        async with self._locks.setdefault(scope, asyncio.Lock()):
            revision = await self._store.revision(scope, ENTRIES)
            index = self._indexes.pop(scope, None)
            self.size -= index.size if index else 0
            if index is None or _needs_rebuilding(index, revision):
                index = Index(scope, self._embedder.name, await self.space())
            try:
                if index.revision != revision:
                    await self._update(index, revision)
            finally:
                self._keep(index)  # A load that was cancelled carries on next time.
            return index

    def _keep(self, index: Index) -> None:
        self._indexes[index.scope] = index
        self.size += index.size
        # Two always stay, whatever their size, since a turn reads its own scope's and the global one.
        while self.size > self._budget and len(self._indexes) > 2:
            self.size -= self._indexes.popitem(last=False)[1].size

    async def _update(self, index: Index, revision: Revision) -> None:
        known = index.revision
        if index.keys and known.deleted == revision.deleted and revision.changed - known.changed < FAR_BEHIND:
            for count, record in enumerate(await self._store.changed(index.scope, ENTRIES, known.changed), 1):
                index.put(record)
                if count % PAGE == 0:
                    await asyncio.sleep(0)
        else:
            # The store does not say which records were deleted, so read them all and see which are missing.
            missing = set(index.rows)
            async for page in self._store.pages(index.scope, ENTRIES):
                for record in page:
                    missing.discard(record.key)
                    index.put(record)
            for key in missing:
                index.drop(key)
        index.revision = revision


def _needs_rebuilding(index: Index, revision: Revision) -> bool:
    """Mostly dead rows, or a store that was restored to an earlier state."""
    return len(index.keys) > 2 * len(index.rows) + PAGE or revision.changed < index.revision.changed
