"""Records that were read together, for code that asks for them one at a time."""

from collections.abc import Mapping, Sequence

from memory.store.base import Readable
from memory.store.records import Place, Record


class Prefetched(Readable):
    """Gives these records of one scope as they were when read, and any other from the store."""

    def __init__(self, store: Readable, scope: str, records: Mapping[Place, Record | None]) -> None:
        self._store, self._scope, self._records = store, scope, records

    async def get_many(self, scope: str, places: Sequence[Place]) -> dict[Place, Record | None]:
        if scope == self._scope and all(place in self._records for place in places):
            return {place: self._records[place] for place in places}
        return await self._store.get_many(scope, places)

    async def get(self, scope: str, collection: str, key: str) -> Record | None:
        return (await self.get_many(scope, [(collection, key)]))[collection, key]
