"""The items of an export: a store's durable contents, in the same form for both back ends."""

from dataclasses import dataclass
from typing import Self

from memory.store.operations import Document
from memory.store.records import Job, Record


@dataclass(frozen=True, slots=True)
class Revised:
    """A collection's `Revision`."""

    scope: str
    collection: str
    changed: int
    deleted: int


@dataclass(frozen=True, slots=True)
class StoredJob:
    """No lease is carried over: a job that was running is ready to run again."""

    id: str
    scope: str
    kind: str
    lane: str
    payload: Document
    channel: str
    due: float
    attempt: int
    key: str | None
    error: str | None
    in_lane: bool  # Those of a lane come in its order.
    parked: float | None

    @classmethod
    def of(cls, job: Job, key: str | None, in_lane: bool, parked: float | None) -> Self:
        what = job.id, job.scope, job.kind, job.lane, job.payload, job.channel
        return cls(*what, job.due, job.attempt, key, job.error, in_lane, parked)


@dataclass(frozen=True, slots=True)
class CommitKey:
    scope: str
    key: str
    expires: float


Item = Record | Revised | StoredJob | CommitKey
