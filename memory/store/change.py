"""A commit, checked and encoded before a back end sees it, so that bad input cannot half apply."""

import math
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

from memory.store.codec import dump
from memory.store.operations import Add, Clear, Delete, Emit, Enqueue, Expect, Operation, Put, Wipe
from memory.store.records import Job, Place

Ending = Literal["", "finish", "park"]
Step = tuple[Operation, bytes]

KEEP_COMMIT_KEYS = 7 * 24 * 3600
KEEP_EVENTS = 3600
_LARGEST_AMOUNT = 2**53

_serial = count()


@dataclass(frozen=True, slots=True)
class Take:
    """Claim this job in the commit that queues it, and read these records for it."""

    job: Enqueue
    lease: float
    places: Sequence[Place]


@dataclass(slots=True)
class Outcome:
    applied: bool = True
    taken: Job | None = None


@dataclass(frozen=True, slots=True)
class Change:
    scope: str
    steps: Sequence[Step]
    job: Job | None = None
    ending: Ending = ""
    error: str = ""
    key: str | None = None
    sync: bool = True
    take: Take | None = None

    def __post_init__(self) -> None:
        if self.ending and self.job is None:
            raise ValueError("finish=True needs the job to finish")
        if self.job and self.job.scope != self.scope:
            raise ValueError("A job can fence only the commits of its own scope")

    @property
    def small(self) -> bool:
        """It takes about a millisecond at most to apply."""
        few = len(self.steps) <= 40 and sum(len(body) for _, body in self.steps) < 100_000
        return few and not any(isinstance(operation, Clear | Wipe) for operation, _ in self.steps)


def encode(operations: Sequence[Operation]) -> list[Step]:
    return [(operation, _body(operation)) for operation in operations]


def new_id() -> str:
    """Unique across machines, and rising within a process, which orders jobs due at the same moment."""
    return f"{time.time_ns():016x}{next(_serial) % 0x10000:04x}{secrets.token_hex(6)}"


def _body(operation: Operation) -> bytes:
    for name in ("collection", "prefix", "kind", "lane", "channel", "topic"):
        _check_text(name, getattr(operation, name, ""))
    key = getattr(operation, "key", "")
    _check_text("key", "" if key is None and isinstance(operation, Enqueue) else key)
    match operation:
        case Put():
            if not isinstance(operation.blob, bytes | None):
                raise TypeError(f"blob must be bytes, not {type(operation.blob).__name__}")
            _check_seconds("ttl", operation.ttl)
            return dump(operation.value)
        case Add():
            _check_seconds("ttl", operation.ttl)
            for name, amount in operation.amounts.items():
                if type(amount) is not int or abs(amount) > _LARGEST_AMOUNT:
                    raise ValueError(f"The amount for {name!r} must be a whole number within ±2**53")
            return dump(dict(operation.amounts))
        case Enqueue():
            _check_seconds("due", operation.due)
            return dump(operation.payload)
        case Emit():
            return dump(operation.data)
        case Wipe():
            for name in operation.keep:
                _check_text("collection", name)
            return b""
        case Delete() | Clear() | Expect():
            return b""
    raise TypeError(f"A commit cannot hold a {type(operation).__name__}")


def _check_text(name: str, value: object) -> None:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {type(value).__name__}")


def _check_seconds(name: str, seconds: float | None) -> None:
    if seconds is not None and not math.isfinite(seconds):
        raise ValueError(f"{name} must be a finite number of seconds, not {seconds}")
