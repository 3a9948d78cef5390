"""Reads. In WAL mode they wait for no writer, so a small one costs less inline than a hop to a thread."""

import asyncio
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from memory.store.sqlite.database import connect
from memory.store.sqlite.writer import unavailable

MOST_INLINE_ROWS = 200


class Reader:
    def __init__(self, path: Path) -> None:
        self._inline = connect(path)
        self._threaded = connect(path)
        self._lock = threading.Lock()

    def inline(self, sql: str, values: Sequence[object] = (), most: int | None = None) -> list[Any]:
        try:
            with closing(self._inline.execute(sql, values)) as cursor:
                return cursor.fetchmany(most) if most else cursor.fetchall()
        except sqlite3.Error as error:
            raise unavailable(error) from error

    async def rows(self, sql: str, values: Sequence[object]) -> list[Any]:
        """For a read of unknown size. It is tried inline, and repeated in a thread if it has many rows."""
        rows = self.inline(sql, values, MOST_INLINE_ROWS + 1)
        return rows if len(rows) <= MOST_INLINE_ROWS else await self.threaded(sql, values)

    async def threaded(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        def read() -> list[Any]:
            with self._lock:
                return self._threaded.execute(sql, values).fetchall()

        try:
            return await asyncio.to_thread(read)
        except sqlite3.Error as error:
            raise unavailable(error) from error

    def close(self) -> None:
        self._inline.close()
        with self._lock:
            self._threaded.close()
