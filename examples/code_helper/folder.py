"""Files inside one folder, and no others."""

import os
from collections.abc import Iterator
from pathlib import Path

from offhand import ToolError

LARGEST_FILE = 1_000_000


def inside(root: Path, name: str) -> Path:
    """The real place of `name`. Links are followed before the check, so none leads out."""
    try:
        path = (root / name).resolve()
        # At a loop of links, `resolve` gives up and leaves some unfollowed.
        if any(place.is_symlink() for place in (path, *path.parents)):
            raise ValueError(name)
        parts = path.relative_to(root.resolve()).parts
    except (ValueError, OSError, RuntimeError):
        raise ToolError(f"{name} is not inside the folder.", code="forbidden") from None
    # .env holds keys, and what is written to .git gets run.
    if any(part.startswith(".") for part in parts):
        raise ToolError(f"{name} is hidden, and so off limits.", code="forbidden")
    return path


def text_of(root: Path, name: str) -> str:
    path = inside(root, name)
    try:
        if not path.is_file() or path.stat().st_size > LARGEST_FILE:
            raise ToolError(f"{name} is not a file of up to {LARGEST_FILE:,} bytes.")
        return path.read_bytes().decode()
    except UnicodeError:
        raise ToolError(f"{name} is not UTF-8 text.") from None
    except OSError as error:
        raise ToolError(f"{name}: {error.strerror}.") from None


def texts(root: Path) -> Iterator[tuple[str, str]]:
    """Each file that may be read, with its text."""
    for parent, folders, files in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for file in sorted(files):
            name = Path(parent, file).relative_to(root).as_posix()
            try:
                yield name, text_of(root, name)
            except ToolError:
                continue
