"""`offhand export` and `offhand import`."""

import gzip
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, cast

from bot.config.environment import SetupError
from bot.config.settings import Settings
from memory.store import Record, open_store
from memory.store.factory import open_backend
from memory.store.items import StoredJob
from memory.transfer import BadExport, check, export_store, import_store
from memory.transfer.backup import Counts

PIPE = Path("-")


async def export(settings: Settings, path: Path) -> None:
    if path == PIPE and sys.stdout.isatty():
        raise SetupError("name a file, as in: offhand export backup.jsonl.gz")
    if path.resolve().parent == settings.data_dir.resolve() and path.name.startswith("offhand.db"):
        raise SetupError(f"{path}: this is the store itself; name another file")
    if not (settings.redis_url or (settings.data_dir / "offhand.db").exists()):  # Opening would make one.
        raise SetupError(f"{settings.data_dir} holds no store. Check OFFHAND_DATA_DIR and OFFHAND_REDIS_URL.")
    store = await open_store(settings.data_dir, settings.redis_url)
    try:
        with _output(path) as file:
            counts = await export_store(store, file)
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None
    finally:
        await store.close()
    print(f"Exported {_told(counts)}.", file=sys.stderr)


async def restore(settings: Settings, path: Path) -> None:
    try:
        with _input(path) as file:
            checked = check(file)
            store = await open_backend(settings.data_dir, settings.redis_url)
            try:
                counts = await import_store(store, checked)
            finally:
                await store.close()
    except BadExport as error:
        raise SetupError(f"{path} cannot be imported: {error}") from None
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None
    print(f"Imported {_told(counts)}.", file=sys.stderr)


def _told(counts: Counts) -> str:
    return f"{counts[Record]:,} records and {counts[StoredJob]:,} jobs"


@contextmanager
def _output(path: Path) -> Iterator[IO[bytes]]:
    with ExitStack() as stack:
        if path == PIPE:
            file: IO[bytes] = sys.stdout.buffer
            stack.callback(file.flush)
        elif path.exists() and not path.is_file():  # A named pipe or a device is written to, not replaced.
            file = stack.enter_context(path.open("wb"))
        else:
            file = stack.enter_context(_replacing(path.resolve()))
        if path.suffix == ".gz":
            file = cast(IO[bytes], stack.enter_context(gzip.GzipFile("", "wb", 6, file)))
        yield file


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """Only its owner can read the file, and it takes its name only once it is whole and on the disk."""
    handle, draft = tempfile.mkstemp(prefix=f".{path.name}.", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


@contextmanager
def _input(path: Path) -> Iterator[IO[bytes]]:
    """A pipe is copied, since the export is read twice."""
    with ExitStack() as stack:
        file: IO[bytes] = sys.stdin.buffer if path == PIPE else stack.enter_context(path.open("rb"))
        if not file.seekable():
            shutil.copyfileobj(file, copy := stack.enter_context(tempfile.TemporaryFile()))
            file = copy
        yield file
