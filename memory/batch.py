"""Writes that wait for one commit."""

from copy import deepcopy

from memory.store import Delete, Document, Expect, Operation, Put, Record, Store


class Batch:
    """Reads see the batch's own writes. Its commit fails if another writer changed the same record."""

    def __init__(self, store: Store, scope: str) -> None:
        self.store = store
        self.scope = scope
        self._met: set[str] = set()
        self._read: dict[tuple[str, str], Record | None] = {}
        self._scanned: set[tuple[str, str]] = set()
        self._written: dict[tuple[str, str], Put | Delete] = {}
        self._others: list[Operation] = []

    @property
    def read_untrusted(self) -> bool:
        """Set by a reader that met text which was stored as untrusted."""
        return bool(self._met)

    @read_untrusted.setter
    def read_untrusted(self, met: bool) -> None:
        if met:
            self._met.add(self.scope)

    def beside(self, scope: str) -> "Batch":
        """A batch of another scope for the same work, so that untrusted text read in one marks both."""
        other = Batch(self.store, scope)
        other._met = self._met
        return other

    async def get(self, collection: str, key: str) -> Document | None:
        if write := self._written.get((collection, key)):
            return write.value if isinstance(write, Put) else None
        record = await self._original(collection, key)
        return deepcopy(record.value) if record else None

    async def scan(self, collection: str, prefix: str = "") -> dict[str, Document]:
        """Values in key order."""
        records = await self.store.scan(self.scope, collection, prefix=prefix)
        for record in records:
            self._read.setdefault((collection, record.key), record)
        self._scanned.add((collection, prefix))
        written = (key for name, key in self._written if name == collection and key.startswith(prefix))
        keys = sorted({*written, *(record.key for record in records)})
        return {key: value for key in keys if (value := await self.get(collection, key)) is not None}

    async def put(
        self, collection: str, key: str, value: Document, blob: bytes | None = None, ttl: float | None = None
    ) -> None:
        await self._original(collection, key)
        self._written[collection, key] = Put(collection, key, value, blob, ttl)

    async def delete(self, collection: str, key: str) -> None:
        await self._original(collection, key)
        self._written[collection, key] = Delete(collection, key)

    def add(self, *operations: Operation) -> None:
        """Jobs, events, counts and unchecked writes that land with the rest. "Undo" leaves them alone."""
        self._others.extend(operations)

    def changes(self) -> list[tuple[Record | None, Put | Delete]]:
        """Each write, beside the record that it replaces."""
        return [(self._read[place], write) for place, write in self._written.items()]

    def operations(self) -> list[Operation]:
        checks = [Expect(new.collection, new.key, old.version if old else 0) for old, new in self.changes()]
        return [*checks, *self._written.values(), *self._others]

    async def _original(self, collection: str, key: str) -> Record | None:
        if (collection, key) not in self._read:
            # A scan that missed it has read it as absent. Reading again would hide another writer's record.
            missed = any(name == collection and key.startswith(prefix) for name, prefix in self._scanned)
            self._read[collection, key] = (
                None if missed else await self.store.get(self.scope, collection, key)
            )
        return self._read[collection, key]
