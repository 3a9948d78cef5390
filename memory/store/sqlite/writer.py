"""Every write, in batches. What queues up during one sync shares the next transaction and sync.

Small writes run on the event loop, and only their sync goes to a thread. SQLite gives up the interpreter's
lock at every statement, and passing that between two busy threads costs more than the statements do.
"""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from memory.store.errors import Unavailable
from memory.store.sqlite.database import BUSY_TIMEOUT

T = TypeVar("T")

LARGEST_BATCH = 32


@dataclass(slots=True)
class _Write:
    work: Callable[[sqlite3.Connection, float], Any]
    durable: bool
    small: bool
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


def unavailable(error: sqlite3.Error) -> Unavailable:
    return Unavailable(f"The SQLite store failed: {error}")


class Writer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._queue: deque[_Write] = deque()
        self._thread = ThreadPoolExecutor(1, "store-writer")
        self._serving: asyncio.Task[None] | None = None
        self._pragmas: dict[str, object] = {}
        self._closed = False
        self._in_thread = False
        self._version = self._told = 0

    async def run(
        self, work: Callable[[sqlite3.Connection, float], T], *, durable: bool, small: bool = False
    ) -> T:
        """Run `work(db, now)` atomically. Unless `durable`, it survives a crash but not a power cut."""
        if self._closed:
            raise Unavailable("The store is closed")
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append(_Write(work, durable, small, future))
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        return await future

    async def quick(self, work: Callable[[sqlite3.Connection, float], T]) -> T:
        """A small write that need not survive a power cut, such as a lease or a counter."""
        return await self.run(work, durable=False, small=True)

    def others_wrote(self) -> bool:
        """Whether another process has, since the last call. A connection does not count its own writes."""
        if not self._in_thread:
            try:
                self._note_version()
            except sqlite3.Error as error:
                raise unavailable(error) from error
        told, self._told = self._told, self._version
        return told != self._told

    def _note_version(self) -> None:
        self._version = self._db.execute("PRAGMA data_version").fetchall()[0][0]

    async def close(self) -> None:
        self._closed = True
        if self._serving:
            await asyncio.wait([self._serving])
        await self._off_loop(self._db.close)
        self._thread.shutdown()

    async def _serve(self) -> None:
        while self._queue:
            batch = [self._queue.popleft() for _ in range(min(len(self._queue), LARGEST_BATCH))]
            try:
                await self._write(batch, any(write.durable for write in batch))
            except sqlite3.Error as error:
                with suppress(sqlite3.Error):
                    self._db.rollback()
                for write in batch:
                    write.error = unavailable(error)
            _settle(batch)
            await asyncio.sleep(0)

    async def _write(self, batch: list[_Write], durable: bool) -> None:
        if not (all(write.small for write in batch) and self._begin_at_once(durable)):
            await self._off_loop(lambda: self._write_whole(batch, durable))
            return
        self._attempt(batch)
        if durable:
            await self._off_loop(self._db.commit)
        else:
            self._db.commit()

    def _write_whole(self, batch: list[_Write], durable: bool) -> None:
        self._begin(durable, BUSY_TIMEOUT)
        self._attempt(batch)
        self._db.commit()

    def _begin_at_once(self, durable: bool) -> bool:
        """False if another process is writing, which the event loop must not wait for."""
        try:
            self._begin(durable, 0)
        except sqlite3.OperationalError:
            return False
        return True

    def _begin(self, durable: bool, patience: float) -> None:
        pragmas = {
            "busy_timeout": int(patience * 1000),
            "synchronous": "FULL" if durable else "NORMAL",
            # A checkpoint syncs the disk, so durable commits, which run in the thread, get to it first.
            "wal_autocheckpoint": 1_000 if durable else 4_000,
        }
        for name, value in pragmas.items():
            if self._pragmas.get(name) != value:
                self._db.execute(f"PRAGMA {name} = {value}")
                self._pragmas[name] = value
        self._db.execute("BEGIN IMMEDIATE")
        self._note_version()  # Here too, since a busy writer is mostly in its thread.

    def _attempt(self, batch: list[_Write]) -> None:
        for write in batch:
            self._db.execute("SAVEPOINT write")
            try:
                write.result = write.work(self._db, time.time())
            except sqlite3.OperationalError:
                raise  # A full or failing disk may have ended the whole transaction.
            except Exception as error:
                write.error = unavailable(error) if isinstance(error, sqlite3.Error) else error
                self._db.execute("ROLLBACK TO write")
            self._db.execute("RELEASE write")

    async def _off_loop(self, work: Callable[[], None]) -> None:
        self._in_thread = True
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._in_thread = False


def _settle(batch: list[_Write]) -> None:
    for write in batch:
        if write.future.cancelled():
            continue
        if write.error:
            write.future.set_exception(write.error)
        else:
            write.future.set_result(write.result)
