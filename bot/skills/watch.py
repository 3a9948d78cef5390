"""Telling when an operator's intents files may have changed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

_SUFFIXES = (".yaml", ".yml", ".json", ".csv", ".tsv")
_DEEPEST = 5

Stamp = list[tuple[Path, int, int, int]]


def stamp(paths: Sequence[Path]) -> Stamp:
    """It differs once a file is edited, replaced, added or removed. Links count as what they lead to."""
    return [found for path in paths for found in _files(path, _DEEPEST)]


def _files(path: Path, depth: int) -> Iterator[tuple[Path, int, int, int]]:
    with suppress(OSError):  # It has gone or cannot be read, which changes the stamp too.
        if not path.is_dir():
            status = path.stat()
            yield path, status.st_ino, status.st_size, status.st_ctime_ns
            return
        has_code = (path / "skill.py").exists()  # Its folders hold the code's own data.
        for inner in sorted(path.iterdir()):
            deeper = depth and not has_code and not inner.name.startswith((".", "_")) and inner.is_dir()
            if deeper or inner.suffix.lower() in _SUFFIXES:
                yield from _files(inner, depth - 1)
