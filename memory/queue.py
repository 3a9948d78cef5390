"""Running the store's jobs: claiming, renewing, retrying and parking."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace

from memory.idle import until_idle
from memory.masking import STORED
from memory.probation import Probation
from memory.store import Enqueue, Job, LeaseLost, Operation, Store, StoreError, Unavailable
from memory.store.signals import wait

log = logging.getLogger(__name__)

Handler = Callable[[Job], Awaitable[None]]
# Told each run's kind and outcome: done, postponed, failed, parked or interrupted.
Observer = Callable[[str, str], None]

current_job: ContextVar[Job | None] = ContextVar("current_job", default=None)

LEASE = 10.0
FIRST_BACKOFF = 0.5
LONGEST_BACKOFF = 60.0
OUTAGE_PAUSE = 0.5
# The store wakes the worker. It also looks this often, in case a wake-up was lost or the clock jumped.
IDLE_LOOK = 5.0
LARGEST_CLAIM = 16
LONGEST_YIELD = 0.1  # To other work, between two claims from a backlog.


class Later(Exception):
    """Raised by a handler to run again after a while. The job holds its lane and no attempt counts."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


async def outlasting(write: Callable[[], Awaitable[object]]) -> None:
    """Retry a write until the store is back. It is for records of what must not be done twice."""
    while True:
        with suppress(Unavailable):
            await write()
            return
        await asyncio.sleep(OUTAGE_PAUSE)


@dataclass(frozen=True, slots=True)
class Pool:
    """Handlers by kind, with a capacity that other pools cannot use up."""

    handlers: Mapping[str, Handler]
    capacity: int
    max_attempts: int = 5
    on_park: Callable[[Job, str], Awaitable[Sequence[Operation]]] | None = None
    # How many of its jobs may run here straight from the commits that queue them. Any more are left to all.
    takes: int = 0


@dataclass(slots=True)
class _Taker:
    """A pool's side of `Store.commit(take=...)`."""

    room: int
    lease: float
    channels: Collection[str]
    is_open: Callable[[], bool]
    run: Callable[[Job], asyncio.Task[None]]

    def reserve(self, job: Enqueue) -> float | None:
        if self.room <= 0 or not self.is_open() or (job.channel and job.channel not in self.channels):
            return None
        self.room -= 1
        return self.lease

    def start(self, job: Job | None) -> None:
        if job:
            self.run(job).add_done_callback(self._free)
        else:
            self._free(None)

    def _free(self, _: object) -> None:
        self.room += 1


class Worker:
    """Claims due jobs for each pool, up to its capacity, and runs each in a task of its own."""

    def __init__(
        self,
        store: Store,
        pools: Sequence[Pool],
        channels: Collection[str],
        lease: float = LEASE,
        observe: Observer = lambda kind, outcome: None,
    ) -> None:
        self._observe = observe
        self._probation = Probation(store, lease)
        self._store = store
        self._pools = [(pool, asyncio.Event()) for pool in pools]
        self._channels = channels
        self._lease = lease
        self._feeders: list[asyncio.Task[None]] = []
        self._running: set[asyncio.Task[None]] = set()
        self._stopping = False
        self._stopped = asyncio.Event()

    async def run(self) -> None:
        """Serve until `stop` has drained. Cancelling this stops with no grace."""
        try:
            async with asyncio.TaskGroup() as group:
                listener = group.create_task(self._listen())
                self._feeders = [group.create_task(self._feed(*entry)) for entry in self._pools]
                await self._stopped.wait()
                listener.cancel()
        finally:
            await self.stop(0)

    async def stop(self, grace: float) -> None:
        """Claim no more, give running jobs `grace` seconds, then cancel and release the rest."""
        deadline = time.monotonic() + grace
        self._stopping = True
        self._wake()
        # Wait for claims in flight. If cancelled, their jobs would be stuck until their leases ran out.
        if self._feeders:
            await asyncio.wait(self._feeders)
        if self._running:
            await asyncio.wait(self._running, timeout=max(deadline - time.monotonic(), 0))
        if self._running:
            for task in self._running:
                if not task.cancelling():
                    task.cancel()
            await asyncio.wait(self._running)
        self._stopped.set()

    def _wake(self, kinds: set[str] | None = None) -> None:
        for pool, wake in self._pools:
            if kinds is None or not kinds.isdisjoint(pool.handlers):
                wake.set()

    async def _listen(self) -> None:
        next_look = time.monotonic() + IDLE_LOOK
        while True:
            kinds = await self._store.wait_for_work(IDLE_LOOK)
            if time.monotonic() >= next_look:
                kinds, next_look = None, time.monotonic() + IDLE_LOOK
            self._wake(kinds)

    async def _feed(self, pool: Pool, wake: asyncio.Event) -> None:
        busy: set[asyncio.Task[None]] = set()
        failing = False

        def free(task: asyncio.Task[None]) -> None:
            if len(busy) >= pool.capacity:
                wake.set()
            busy.discard(task)
            self._running.discard(task)

        def start(job: Job) -> asyncio.Task[None]:
            run = _Run(self._store, pool, job, self._lease, self._probation)
            task = asyncio.create_task(run.run(self._stopping, self._observe))
            busy.add(task)
            self._running.add(task)
            task.add_done_callback(free)
            return task

        def is_open() -> bool:
            # Its capacity must hold even if all that are reserved, and a claim under way, then start.
            return not self._stopping and len(busy) + pool.takes + LARGEST_CLAIM <= pool.capacity

        if pool.takes:
            taker = _Taker(pool.takes, self._lease, self._channels, is_open, start)
            self._store.takers.update(dict.fromkeys(pool.handlers, taker))
        while not self._stopping:
            wake.clear()
            room = min(pool.capacity - len(busy), LARGEST_CLAIM)
            if room <= 0:
                await wake.wait()
                continue
            try:
                jobs = await self._store.claim(pool.handlers, self._channels, limit=room, lease=self._lease)
            except StoreError as error:
                if not failing:
                    log.warning(
                        "Cannot claim %s jobs, and will keep trying: %s", "/".join(pool.handlers), error
                    )
                failing = True
                await wait(wake, OUTAGE_PAUSE)
                continue
            failing = False
            for job in jobs:
                start(job)
            if len(jobs) < room:
                await wake.wait()
            else:  # A backlog. Messages that are arriving meanwhile get their share of the event loop.
                await until_idle(LONGEST_YIELD)


class _Run:
    """One claim, from its handler's start to the job's end."""

    def __init__(self, store: Store, pool: Pool, job: Job, lease: float, probation: Probation) -> None:
        self._store, self._pool, self._job, self._lease = store, pool, job, lease
        self._probation = probation
        self._outcome = "interrupted"

    async def run(self, stopping: bool, observe: Observer) -> None:
        current_job.set(self._job)
        renewer = asyncio.create_task(self._renew(asyncio.current_task()))
        try:
            await (self._release(0) if stopping else self._attempt())
        except LeaseLost:
            log.warning("The %s job %s passed to another worker", self._job.kind, self._job.id)
        except StoreError as error:
            log.warning("The %s job %s will run again: %s", self._job.kind, self._job.id, error)
            with suppress(asyncio.CancelledError):
                await self._release_after_outage()
        except asyncio.CancelledError:
            # A handler that cancels itself has failed, and must not be retried for ever.
            task = asyncio.current_task()
            with suppress(StoreError):
                await (self._release(0) if task and task.cancelling() else self._fail("CancelledError"))
        finally:
            renewer.cancel()
            observe(self._job.kind, self._outcome)

    async def _attempt(self) -> None:
        job, most = self._job, self._pool.max_attempts
        if await self._probation.used_up(job, most):
            await self._park(job.error or "Its process died or stalled on every attempt")
            return
        if (delay := self._probation.delay(job, most)) is not None:
            await self._release(delay)
            return
        try:
            async with self._probation.trying(job, most):
                await self._pool.handlers[job.kind](job)
        except Later as later:
            await self._release(later.seconds)
            self._outcome = "postponed"
        except (LeaseLost, Unavailable):
            raise
        except Exception as error:
            log.exception("The %s job %s failed on attempt %d", job.kind, job.id, job.attempt)
            await self._fail(STORED(f"{type(error).__name__}: {error}")[:500])
        else:
            if not self._store.ended(job):
                await self._store.commit(job.scope, (), job=job, finish=True)
            self._outcome = "done"

    async def _renew(self, runner: asyncio.Task[None] | None) -> None:
        job = self._job
        while runner and not runner.done():
            await asyncio.sleep(self._lease / 3)
            with suppress(StoreError):
                if not await self._store.renew(job, self._lease) and not self._store.ended(job):
                    log.warning("The %s job %s lost its lease and is cancelled", job.kind, job.id)
                    runner.cancel()
                    return

    async def _release(self, delay: float, error: str | None = None) -> None:
        if not self._store.ended(self._job):
            await self._store.release(self._job, delay=delay, error=error)

    async def _release_after_outage(self) -> None:
        """Left to its lease, the job would be charged an attempt for the store's fault."""
        await outlasting(lambda: self._release(OUTAGE_PAUSE))

    async def _fail(self, error: str) -> None:
        self._outcome = "failed"
        if self._job.attempt < self._pool.max_attempts:
            backoff = min(FIRST_BACKOFF * 2 ** min(self._job.attempt - 1, 16), LONGEST_BACKOFF)
            await self._release(backoff * random.uniform(0.75, 1), error)
        elif not self._store.ended(self._job):
            await self._park(error)

    async def _park(self, error: str) -> None:
        job, on_park = self._job, self._pool.on_park
        try:
            notice = await on_park(replace(job, records={}), error) if on_park else ()
            await self._store.park(job, error, notice)
        except (LeaseLost, Unavailable):
            raise
        except Exception:
            # The lane must be freed even so.
            log.exception("The notice for the parked %s job %s failed", job.kind, job.id)
            await self._store.park(job, error)
        self._outcome = "parked"
        log.error("The %s job %s is parked: %s", job.kind, job.id, error)
