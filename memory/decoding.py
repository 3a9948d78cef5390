"""Bytes as text. Every file, page and pipe that people hand us is decoded here."""

import logging
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

log = logging.getLogger(__name__)

UTF_8 = "utf-8"
_UNICODE = ("ascii", UTF_8, "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What editors and spreadsheets save. Offering every encoding makes short Western text read as a rare one.
_LEGACY = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949", "koi8-r", "mac-roman", "cp850"),
)
# UTF-16 and the encodings that use escapes can be valid UTF-8 too, and show by these.
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")


class Undecodable(ValueError):
    """The message names the line at fault, or the encoding that does not exist."""


class Decoded(NamedTuple):
    text: str
    encoding: str | None  # None for UTF-8, which needs no mention.


def encoding_of(data: bytes, declared: str | None = None) -> str:
    """A `declared` encoding is taken unless the bytes are plainly Unicode."""
    if not _CONTROL.search(data):
        with suppress(UnicodeDecodeError):
            data.decode(UTF_8)
            return UTF_8
    import chardet  # Its models hold 22 MB from the first guess on.

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=(*_UNICODE, *([declared] if declared else _LEGACY)),
        no_match_encoding=declared or UTF_8,
        compat_names=False,
        prefer_superset=False,
    )["encoding"]
    # It names none for what starts like a binary format, as "BMW" does like a bitmap.
    return UTF_8 if found in (None, "ascii", "utf-8-sig") else str(found)


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """The text, with plain line ends and no byte order mark. `encoding` overrides the guess."""
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Undecodable(f"line {line} is not {encoding} text") from None
    except (LookupError, ValueError):
        raise Undecodable(f"there is no encoding {encoding[:40]!r}; try one such as cp1252 or gbk") from None
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text.lstrip("\ufeff").rstrip("\x1a"), None if encoding == UTF_8 else encoding)


def read_file(path: Path) -> str:
    """A file that the operator wrote. An encoding that had to be guessed is named in the log."""
    try:
        text, used = decode(path.read_bytes())
    except OSError as error:
        raise Undecodable(f"{path}: {error.strerror}") from None
    except Undecodable as error:
        raise Undecodable(f"{path}: {error}") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Undecodable(f"{path}:{line}: this holds a NUL character; save the file as plain UTF-8 text")
    if used:
        log.warning("%s was read as %s. If its text comes out wrong, save it as UTF-8.", path, used)
    return text
