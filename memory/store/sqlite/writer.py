"""One thread makes every write. What queues up while it syncs shares the next transaction and sync."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

from memory.store.errors import Unavailable

T = TypeVar("T")

LARGEST_BATCH = 128


@dataclass(slots=True)
class _Write:
    work: Callable[[sqlite3.Connection, float], Any]
    durable: bool
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


def unavailable(error: sqlite3.Error) -> Unavailable:
    return Unavailable(f"The SQLite store failed: {error}")


class Writer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[_Write | None] = SimpleQueue()
        self._durable: bool | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="store-writer", daemon=True)
        self._thread.start()

    async def run(self, work: Callable[[sqlite3.Connection, float], T], *, durable: bool) -> T:
        """Run `work(db, now)` atomically. Unless `durable`, it survives a crash but not a power cut."""
        if self._closed:
            raise Unavailable("The store is closed")
        future: asyncio.Future[T] = self._loop.create_future()
        self._queue.put(_Write(work, durable, future))
        return await future

    async def close(self) -> None:
        self._closed = True
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _serve(self) -> None:
        while True:
            taken = [self._queue.get()]
            while len(taken) < LARGEST_BATCH and not self._queue.empty():
                taken.append(self._queue.get())
            if batch := [write for write in taken if write]:
                self._write(batch)
                with suppress(RuntimeError):  # The loop has closed, so nobody waits.
                    self._loop.call_soon_threadsafe(_settle, batch)
            if taken[-1] is None:
                self._db.close()
                return

    def _write(self, batch: list[_Write]) -> None:
        try:
            self._sync(any(write.durable for write in batch))
            self._db.execute("BEGIN IMMEDIATE")
            for write in batch:
                self._attempt(write)
            self._db.execute("COMMIT")
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            for write in batch:
                write.error = unavailable(error)

    def _attempt(self, write: _Write) -> None:
        self._db.execute("SAVEPOINT write")
        try:
            write.result = write.work(self._db, time.time())
        except sqlite3.OperationalError:
            raise  # A full or failing disk may have ended the whole transaction.
        except Exception as error:
            write.error = unavailable(error) if isinstance(error, sqlite3.Error) else error
            self._db.execute("ROLLBACK TO write")
        self._db.execute("RELEASE write")

    def _sync(self, durable: bool) -> None:
        if durable != self._durable:
            self._db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self._durable = durable


def _settle(batch: list[_Write]) -> None:
    for write in batch:
        if write.future.cancelled():
            continue
        if write.error:
            write.future.set_exception(write.error)
        else:
            write.future.set_result(write.result)
