"""What the terminal's machine provides: lines, a time zone, and a screen that text must not command."""

import codecs
import io
import re
import sys
from collections.abc import Iterator

from tzlocal import get_localzone_name

from bot.config.settings import zone_name

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def local_zone() -> str | None:
    try:
        return zone_name(get_localzone_name() or "")
    except (LookupError, ValueError, OSError):
        return None


def piped_lines() -> Iterator[str]:
    """Standard input as UTF-8 or, after its mark, UTF-16. A stray byte costs a character, not the rest."""
    if sys.stdin is None:  # It was closed.
        return
    # Not sys.stdin's buffer: a thread that blocks on its lock would abort the exit.
    stream = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    for line in io.TextIOWrapper(stream, "utf-16" if wide else "utf-8-sig", errors="replace"):
        yield line.rstrip("\n")
