"""Opening the file, and making it on first use."""

import sqlite3
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path

from filelock import FileLock

from memory.store.backend import check_format
from memory.store.base import FORMAT_VERSION
from memory.store.errors import StoreError

BUSY_TIMEOUT = 10.0
APPLICATION_ID = int.from_bytes(b"OFHD")


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=BUSY_TIMEOUT, isolation_level=None, check_same_thread=False)


def prepare(path: Path) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite does not wait its turn when two processes switch a new file to WAL at once.
        with FileLock(path.with_suffix(".lock"), timeout=BUSY_TIMEOUT, mode=0o600):
            # SQLite gives its side files the mode of this one.
            with suppress(FileExistsError):
                path.touch(mode=0o600, exist_ok=False)
            with closing(connect(path)) as db:
                _check_or_create(db, path)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot open the store {path}: {error}") from error


def _check_or_create(db: sqlite3.Connection, path: Path) -> None:
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if ours:
        check_format(db.execute("PRAGMA user_version").fetchone()[0], str(path))
    elif db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError(f"Cannot open the store {path}: it is another program's database")
    # Also for an existing file: a copy made with VACUUM INTO has left WAL mode.
    db.execute("PRAGMA journal_mode = WAL")
    if not ours:
        schema = files("memory.store.sqlite").joinpath("schema.sql").read_text("utf-8")
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION};"
        db.executescript(f"BEGIN IMMEDIATE; {schema} {stamp} COMMIT;")
