"""What the store gives back."""

from dataclasses import dataclass

from memory.store.operations import Document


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


@dataclass(frozen=True, slots=True)
class Event:
    cursor: str
    data: Document
