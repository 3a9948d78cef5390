"""What the store gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from memory.store.operations import Document

Place = tuple[str, str]  # A collection and a key.


@dataclass(frozen=True, slots=True)
class Record:
    scope: str
    collection: str
    key: str
    value: Document
    version: int  # The scope's revision at the commit that wrote it.
    blob: bytes | None = None
    expires: float | None = None


@dataclass(frozen=True, slots=True)
class Revision:
    """The scope's revision when a collection last changed, and when it last lost a record."""

    changed: int = 0
    deleted: int = 0


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Job:
    id: str
    scope: str
    kind: str
    lane: str
    payload: Document
    channel: str
    due: float
    attempt: int  # 1 at the first claim. A crash counts, so a job that kills its process is parked too.
    token: int  # Rises with each claim, and fences out earlier holders.
    error: str | None = None
    # Only of a job that was taken by the commit that queued it: what that commit was asked to read.
    records: Mapping[Place, Record | None] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Event:
    cursor: str
    data: Document
