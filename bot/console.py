"""Terminal helpers: piped input, the machine's time zone, and removing escape codes from text."""

import io
import re
import sys
from collections.abc import Iterator

from tzlocal import get_localzone_name

from bot.config.settings import zone_name
from memory.decoding import UTF_8, encoding_of

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def local_zone() -> str | None:
    try:
        return zone_name(get_localzone_name() or "")
    except (LookupError, ValueError, OSError):
        return None


def piped_lines() -> Iterator[str]:
    """Standard input in the encoding of its start. A stray byte costs a character, not the rest."""
    if sys.stdin is None:  # It was closed.
        return
    # Not sys.stdin's buffer: a thread that blocks on its lock would abort the exit.
    stream = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False), 2**16)
    if (encoding := encoding_of(stream.peek())) != UTF_8:
        print(f"The input is read as {encoding}.", file=sys.stderr)
    for line in io.TextIOWrapper(stream, encoding, errors="replace"):
        yield line.rstrip("\n").lstrip("\ufeff")
