"""What the two back ends share."""

import asyncio
import logging
import time
from abc import abstractmethod
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from memory.store.base import FORMAT_VERSION, Store
from memory.store.change import Change, Outcome, Take, encode
from memory.store.errors import NewerFormat, StoreError
from memory.store.operations import Emit, Enqueue, Operation, Put
from memory.store.records import Event, Job, Place
from memory.store.signals import Signals, wait
from memory.store.watch import Watch

log = logging.getLogger(__name__)

SWEEP_EVERY = 30.0


def check_format(found: int, place: str) -> None:
    if found > FORMAT_VERSION:
        raise NewerFormat(
            f"{place} holds data of format {found}, and this release reads format {FORMAT_VERSION}. "
            "Upgrade Offhand; nothing was changed."
        )


class Backend(Store):
    """The part of a store that needs no database: encoding commits, waking waiters, timing sweeps."""

    def __init__(self) -> None:
        self.takers = {}
        self._signals = Signals()
        self._watches: dict[tuple[str, str, str], list[Watch]] = {}
        self._ended: WeakValueDictionary[tuple[str, int], Job] = WeakValueDictionary()
        self._tasks: list[asyncio.Task[None]] = []
        self._spawn(self._keep_swept())

    @abstractmethod
    async def _apply(self, change: Change) -> Outcome: ...

    @abstractmethod
    async def _release(self, job: Job, delay: float, error: str | None) -> None: ...

    @abstractmethod
    async def _read_events(self, scope: str, topic: str, after: str | None) -> list[Event]: ...

    @abstractmethod
    async def _disconnect(self) -> None: ...

    @abstractmethod
    async def sweep(self) -> None:
        """Remove what has expired."""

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
        change = Change(scope, encode(operations), job, "finish" if finish else "", key=key, sync=sync)
        apply = partial(self._apply_taking, change, take) if take else partial(self._apply_watched, change)
        if not (job and finish):
            return (await apply()).applied
        with self._ending(job):
            applied = (await apply()).applied
        if not applied:
            self._ended.pop((job.id, job.token), None)
        return applied

    async def _apply_taking(self, change: Change, places: Sequence[Place]) -> Outcome:
        queued = next(operation for operation, _ in change.steps if isinstance(operation, Enqueue))
        taker = self.takers.get(queued.kind)
        if taker is None or (lease := taker.reserve(queued)) is None:
            return await self._apply_watched(change)
        outcome = Outcome()
        try:
            outcome = await self._apply_watched(replace(change, take=Take(queued, lease, places)))
            return outcome
        finally:
            taker.start(outcome.taken)

    async def _apply_watched(self, change: Change) -> Outcome:
        topics = {operation.topic for operation, _ in change.steps if isinstance(operation, Emit)}
        writes = [
            (watch.writing(), body)
            for put, body in change.steps
            if isinstance(put, Put) and put.key in topics
            for watch in self._watches.get((change.scope, put.collection, put.key), ())
        ]
        outcome = Outcome(applied=False)
        try:
            outcome = await self._apply(change)
            return outcome
        finally:
            for written, body in writes:
                written.set_result(body if outcome.applied else None)

    @contextmanager
    def watch(self, scope: str, collection: str, key: str) -> Iterator[Watch]:
        watches = self._watches.setdefault((scope, collection, key), [])
        with self._signals.watch((scope, key)) as woken:
            watches.append(watch := Watch(woken, partial(self.get, scope, collection, key)))
            try:
                yield watch
            finally:
                watches.remove(watch)
                if not watches:
                    del self._watches[scope, collection, key]

    async def park(self, job: Job, error: str, operations: Sequence[Operation] = ()) -> None:
        with self._ending(job):
            await self._apply(Change(job.scope, encode(operations), job, "park", error))

    async def release(self, job: Job, *, delay: float = 0, error: str | None = None) -> None:
        with self._ending(job):
            await self._release(job, max(delay, 0), error)

    def ended(self, job: Job) -> bool:
        return (job.id, job.token) in self._ended

    @contextmanager
    def _ending(self, job: Job) -> Iterator[None]:
        # Marked beforehand, or a renewal that crosses the commit would look like a lost lease.
        already = self.ended(job)
        self._ended[job.id, job.token] = job
        try:
            yield
        except BaseException:
            if not already:
                self._ended.pop((job.id, job.token), None)
            raise

    async def wait_for_work(self, timeout: float) -> set[str] | None:
        return await self._signals.wait_for_work(timeout)

    async def events(self, scope: str, topic: str, *, after: str | None, timeout: float) -> list[Event]:
        deadline = time.monotonic() + timeout
        with self._signals.watch((scope, topic)) as woken:
            while True:
                woken.clear()
                found = await self._read_events(scope, topic, after)
                left = deadline - time.monotonic()
                if found or left <= 0:
                    return found
                await wait(woken, left)

    async def close(self) -> None:
        tasks, self._tasks = self._tasks, []
        if not tasks:
            return
        # A client library's own timeout can swallow a cancellation that arrives with it.
        while tasks := [task for task in tasks if task.cancel()]:
            await asyncio.wait(tasks, timeout=0.1)
        await self._disconnect()
        self._signals.everything()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    async def _keep_swept(self) -> None:
        # The first sweep comes early, for processes that never live long.
        await asyncio.sleep(SWEEP_EVERY / 10)
        while True:
            try:
                await self.sweep()
            except StoreError as error:
                log.warning("Expired data was not swept: %s", error)
            await asyncio.sleep(SWEEP_EVERY)
