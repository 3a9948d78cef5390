"""Telling a job that kills its process from those that only died with it.

A crash costs every running job an attempt, so one bad job could get innocent ones parked. To prevent that, a
job's last two attempts run only in a process that has stayed up for a while, and a process runs only one
job's very last attempt at a time. One crash then parks one job at most.
"""

import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from memory.store import Job, Put, Store

LAST_ATTEMPTS = "last-attempts"
STEADY_AFTER = 3  # A process counts as stable once it has run for this many leases.
_KEPT = 7 * 86_400


class Probation:
    def __init__(self, store: Store, lease: float) -> None:
        self._store = store
        self._lease = lease
        self._began = time.monotonic()
        self._trying = False

    async def used_up(self, job: Job, most: int) -> bool:
        """Whether it has had its last attempt. The count also includes claims that crashed before a run."""
        if job.attempt <= most:
            return False
        if job.error is not None:
            return True
        record = await self._store.get(job.scope, LAST_ATTEMPTS, job.id)
        return record is not None and job.attempt > record.value["attempt"]

    def delay(self, job: Job, most: int) -> float | None:
        """The seconds for which to put the job off, or None if it may run now."""
        if job.error is not None or job.attempt < max(most - 1, 2):
            return None
        young = time.monotonic() - self._began < STEADY_AFTER * self._lease
        if young or (self._trying and job.attempt >= most):
            return self._lease * random.uniform(0.5, 1)
        return None

    @asynccontextmanager
    async def trying(self, job: Job, most: int) -> AsyncIterator[None]:
        """Wraps a job's run. A last attempt is recorded first, so that `used_up` knows that it began."""
        if job.error is not None or job.attempt < max(most, 2):
            yield
            return
        self._trying = True
        try:
            mark = Put(LAST_ATTEMPTS, job.id, {"attempt": job.attempt}, ttl=_KEPT)
            await self._store.commit(job.scope, [mark], job=job)
            yield
        finally:
            self._trying = False
