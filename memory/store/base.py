"""The store's interface. `tests/memory/store` holds the contract that both back ends meet."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Collection, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from memory.store.items import Item
from memory.store.operations import Document, Enqueue, Operation
from memory.store.records import Event, Job, Place, Record, Revision
from memory.store.watch import Watch

FORMAT_VERSION = 1
PAGE = 100


class Readable(ABC):
    @abstractmethod
    async def get(self, scope: str, collection: str, key: str) -> Record | None: ...

    @abstractmethod
    async def get_many(self, scope: str, places: Sequence[Place]) -> dict[Place, Record | None]:
        """A few records in one round trip, in the order given."""


class Taker(Protocol):
    """What runs a kind of job in this process, and can start one without a claim of its own."""

    def reserve(self, job: Enqueue) -> float | None:
        """The lease, if it has room for this job. `start` then follows, whatever becomes of the commit."""

    def start(self, job: Job | None) -> None:
        """None if the job was not taken after all."""


class Store(Readable):
    """Records, jobs and events, kept by scope. Everything that outlives a process is here."""

    takers: dict[str, Taker]  # By the kind of job.

    @abstractmethod
    async def commit(
        self,
        scope: str,
        operations: Sequence[Operation],
        *,
        job: Job | None = None,
        finish: bool = False,
        key: str | None = None,
        sync: bool = True,
        take: Sequence[Place] = (),
    ) -> bool:
        """Apply the operations atomically and durably.

        With `job` (of this scope) it lands only while that claim holds, and `finish` ends the job too.
        A `key` that this scope committed in the last week makes it do nothing and return False.
        Without `sync`, a power cut may lose it until `sync()` returns or this scope commits with it.
        With `take`, it also claims the first job that it queues, if that heads its lane and its taker has
        room. The job then starts with those records as the commit left them.
        """

    @abstractmethod
    async def sync(self) -> None:
        """Make every commit so far durable."""

    @abstractmethod
    async def scan(
        self,
        scope: str,
        collection: str,
        *,
        prefix: str = "",
        after: str | None = None,
        reverse: bool = False,
        limit: int | None = None,
    ) -> list[Record]:
        """Records in key order (UTF-8 bytes), starting past `after` in the direction of travel."""

    async def pages(
        self, scope: str, collection: str, *, after: str | None = None, reverse: bool = False
    ) -> AsyncIterator[list[Record]]:
        """`scan` for a collection of any size. Other tasks run between the pages."""
        while page := await self.scan(scope, collection, after=after, reverse=reverse, limit=PAGE):
            yield page
            if len(page) < PAGE:
                return
            after = page[-1].key
            await asyncio.sleep(0)

    @abstractmethod
    async def scan_all(
        self, collection: str, *, before: tuple[str, str] | None = None, limit: int = 100
    ) -> list[Record]:
        """Records of every scope by falling (key, scope), for operators. No turn calls this."""

    @abstractmethod
    async def scopes(self) -> list[str]:
        """The scopes that hold records."""

    @abstractmethod
    async def collections(self, scope: str) -> list[str]:
        """The collections in which a scope holds records."""

    @abstractmethod
    async def revision(self, scope: str, collection: str) -> Revision: ...

    @abstractmethod
    async def changed(self, scope: str, collection: str, since: int) -> list[Record]:
        """The records whose version is above `since`."""

    @abstractmethod
    async def claim(
        self, kinds: Collection[str], channels: Collection[str], *, limit: int, lease: float
    ) -> list[Job]:
        """Lease due jobs that head their lanes, longest waiting first. Any process serves channel "".

        A job that another process has only just queued may be missed. `wait_for_work` then returns.
        """

    @abstractmethod
    async def wait_for_work(self, timeout: float) -> set[str] | None:
        """Return once a job may have become claimable, through any process, or after `timeout`.

        Gives the kinds of those jobs, or None if they may be of any.
        """

    @abstractmethod
    async def renew(self, job: Job, lease: float) -> bool: ...

    @abstractmethod
    async def release(self, job: Job, *, delay: float = 0, error: str | None = None) -> None:
        """Give a job back. It keeps the head of its lane. Without an error the attempt does not count."""

    @abstractmethod
    async def park(self, job: Job, error: str, operations: Sequence[Operation] = ()) -> None:
        """Set a job aside for the operator and free its lane, together with these operations."""

    @abstractmethod
    def ended(self, job: Job) -> bool:
        """Whether this claim was finished, released or parked through this object. No round trip."""

    @abstractmethod
    async def parked(self) -> list[Job]: ...

    @abstractmethod
    async def unpark(self, scope: str, job_id: str, *, retry: bool) -> bool:
        """Queue a parked job afresh, or drop it. False if there is none."""

    @abstractmethod
    async def lane_depth(self, scope: str, lane: str) -> int:
        """How many due jobs wait or run in a lane."""

    @abstractmethod
    async def publish(self, scope: str, topic: str, data: Document) -> None:
        """Append a provisional event: cheap, unfenced, and not safe from a power cut."""

    @abstractmethod
    async def events(self, scope: str, topic: str, *, after: str | None, timeout: float) -> list[Event]:
        """A topic's events past a cursor, waiting up to `timeout` for the first. They are kept an hour."""

    @abstractmethod
    def watch(self, scope: str, collection: str, key: str) -> AbstractContextManager[Watch]:
        """Enter it before the record can change, since it does not look back."""

    @abstractmethod
    async def count(self, name: str, window: float) -> tuple[int, float]:
        """Count one use in a window that all processes share. Gives the uses and the seconds left."""

    @abstractmethod
    async def lead(self, name: str, owner: str, lease: float) -> bool:
        """Take or renew a role that one process holds at a time. A lease of 0 gives it up."""

    @abstractmethod
    def dump(self) -> AsyncGenerator[Item, None]:
        """Everything but events, counts and roles, with each scope as it stood at one moment."""

    @abstractmethod
    async def restore(self, items: Sequence[Item]) -> None:
        """Write back what `dump` gave, in its order, to a store that nobody uses. Safe to repeat."""

    @abstractmethod
    async def format(self) -> int:
        """The version of the stored data."""

    @abstractmethod
    async def set_format(self, version: int) -> None: ...

    @abstractmethod
    async def ping(self) -> None:
        """Raise `Unavailable` unless the store can take writes."""

    @abstractmethod
    async def close(self) -> None: ...
