"""A prepared model's place on disk. It is there whole or not at all."""

import hashlib
import json
import re
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from memory.encoder.base import Say
from memory.encoder.source import Source

# Raise it when the files change their form. Each form has its own folder, so versions can share a cache.
FORMAT = 2
MANIFEST = "manifest.json"


class CacheEntry:
    def __init__(self, cache_dir: Path, source: Source) -> None:
        self._source = source
        label = re.sub(r"[^A-Za-z0-9-]", "_", Path(source.location).name)[:60]
        digest = hashlib.sha256(ascii(source.location).encode()).hexdigest()[:10]
        self.folder = cache_dir.resolve() / "encoders" / f"{label}-{digest}-v{FORMAT}"

    def name(self) -> str | None:
        """The encoder's name, if the entry is there, up to date and undamaged."""
        try:
            manifest = json.loads((self.folder / MANIFEST).read_bytes())
            if manifest["stamp"] == self._source.stamp and manifest["checksums"] == _checksums(self.folder):
                return str(manifest["name"])
        except (OSError, ValueError, KeyError, TypeError):
            pass
        return None

    @contextmanager
    def locked(self, say: Say) -> Iterator[None]:
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.folder.with_suffix(".lock"))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            say("Waiting for another process that is preparing the encoder ...")
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def building(self) -> Iterator[Path]:
        """A folder to fill, which becomes the entry if the block succeeds. Hold the lock."""
        prefix = f"{self.folder.name}.draft-"
        for abandoned in self.folder.parent.glob(f"{prefix}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        # A new name each time: the child of a killed process may still be writing to the last one.
        draft = Path(tempfile.mkdtemp(prefix=prefix, dir=self.folder.parent))
        draft.chmod(0o755)
        try:
            yield draft
            manifest = {
                "name": self._source.name,
                "stamp": self._source.stamp,
                "checksums": _checksums(draft),
            }
            (draft / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
            shutil.rmtree(self.folder, ignore_errors=True)
            draft.rename(self.folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _checksums(folder: Path) -> dict[str, int]:
    """Damaged weights would load without an error and give wrong vectors, so every byte is read."""
    checksums = {}
    for file in folder.iterdir():
        if file.name != MANIFEST and not file.name.startswith("."):
            checksum = 0
            with file.open("rb") as content:
                while block := content.read(1 << 20):
                    checksum = zlib.crc32(block, checksum)
            checksums[file.name] = checksum
    return checksums
