"""What a turn or task has done so far, kept so that it can resume in any process."""

import asyncio
from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel

from memory.store import Document, Job, Operation, Put, Store

STEPS = "steps"
RETENTION = 30 * 86_400

M = TypeVar("M", bound=BaseModel)


class Journal:
    """Notes under one turn's key. Every write is fenced by the job's lease.

    A note whose loss is harmless, such as a read's result, is only staged and lands with the next commit.
    """

    def __init__(self, store: Store, job: Job, turn: str, notes: dict[str, Document]) -> None:
        self.store = store
        self.job = job
        self.turn = turn
        self._notes = notes
        self._staged: dict[str, Put] = {}

    @classmethod
    async def load(cls, store: Store, job: Job, turn: str) -> "Journal":
        return cls(store, job, turn, await read_notes(store, job.scope, turn))

    def get(self, name: str, kind: type[M]) -> M | None:
        return kind.model_validate(self._notes[name]) if name in self._notes else None

    def all(self, prefix: str, kind: type[M]) -> dict[str, M]:
        """The notes whose names start with `prefix`, by the rest of their names."""
        names = sorted(name for name in self._notes if name.startswith(prefix))
        return {name.removeprefix(prefix): kind.model_validate(self._notes[name]) for name in names}

    def stage(self, name: str, note: BaseModel) -> None:
        self._staged[name] = put = self._put(name, note)
        self._notes[name] = put.value

    async def write(self, name: str, note: BaseModel, operations: Sequence[Operation] = ()) -> None:
        """Store a note and these operations together. If that fails, the note was never made."""
        writing = asyncio.create_task(self._write(name, self._put(name, note), operations))
        try:
            await asyncio.shield(writing)
        except asyncio.CancelledError:
            # The commit may land even so, and whoever ends the turn must know that it did.
            await asyncio.wait([writing])
            raise

    async def commit(self, operations: Sequence[Operation], *, finish: bool = False) -> None:
        staged = dict(self._staged)
        await self.store.commit(self.job.scope, [*staged.values(), *operations], job=self.job, finish=finish)
        self._staged = {name: put for name, put in self._staged.items() if staged.get(name) is not put}

    async def _write(self, name: str, put: Put, operations: Sequence[Operation]) -> None:
        await self.commit([*operations, put])
        self._staged.pop(name, None)
        self._notes[name] = put.value

    def _put(self, name: str, note: BaseModel) -> Put:
        value = note.model_dump(mode="json", exclude_defaults=True)
        return Put(STEPS, f"{self.turn}/{name}", value, ttl=RETENTION)


async def read_notes(store: Store, scope: str, turn: str) -> dict[str, Document]:
    records = await store.scan(scope, STEPS, prefix=f"{turn}/")
    return {record.key.removeprefix(f"{turn}/"): record.value for record in records}
