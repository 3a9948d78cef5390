"""What one commit can hold. All of it lands together, in order, or none of it does."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

Document = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Put:
    """Write a record whole. After `ttl` seconds it reads as absent."""

    collection: str
    key: str
    value: Document
    blob: bytes | None = None
    ttl: float | None = None


@dataclass(frozen=True, slots=True)
class Delete:
    collection: str
    key: str


@dataclass(frozen=True, slots=True)
class Add:
    """Add to a record's whole-number fields. What is absent counts as zero. No `ttl` keeps its expiry."""

    collection: str
    key: str
    amounts: Mapping[str, int]
    ttl: float | None = None


@dataclass(frozen=True, slots=True)
class Clear:
    """Delete every record of a collection whose key starts with `prefix`."""

    collection: str
    prefix: str = ""


@dataclass(frozen=True, slots=True)
class Wipe:
    """Clear every collection that the scope has at the moment of the commit, except those in `keep`."""

    keep: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Expect:
    """Refuse the commit unless the record had this version before it. Version 0 means absent."""

    collection: str
    key: str
    version: int


@dataclass(frozen=True, slots=True)
class Enqueue:
    """Queue a job in the commit's scope.

    Jobs of a lane run in order, one at a time. A job joins its lane when it falls due (epoch seconds),
    so a distant one holds up nothing. It is dropped while another with its `key` is queued or running.
    """

    kind: str
    lane: str
    payload: Document = field(default_factory=dict)
    channel: str = ""
    due: float | None = None
    key: str | None = None


@dataclass(frozen=True, slots=True)
class Emit:
    """Append an event to a topic of the commit's scope."""

    topic: str
    data: Document


Operation = Put | Delete | Add | Clear | Wipe | Expect | Enqueue | Emit
