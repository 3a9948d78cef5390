"""A file's bytes as passages."""

import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

from memory.decoding import Undecodable, decode
from memory.parsing.passage import Passage, Unreadable
from memory.parsing.prose import read_prose
from memory.parsing.table import table_passages

LARGEST_FILE = 20 * 2**20
MOST_PASSAGES = 20_000
MOST_PAGES = 2_000
SUFFIXES = (".txt", ".text", ".md", ".markdown", ".csv", ".tsv", ".pdf")

_OFFICE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")
_LIGATURES = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0xFB00, 0xFB07), *range(0x2F00, 0x2FD6))
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_COLOURS = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad\ud800-\udfff]")
_LINE_BREAKS = re.compile("[\v\f\x85\u2028\u2029]")


class Parsed(NamedTuple):
    passages: list[Passage]
    encoding: str | None  # None for UTF-8 and for a PDF.


def read(name: str, data: bytes, encoding: str | None = None) -> Parsed:
    """It stops at the first passage past the limit."""
    suffix = PurePath(name).suffix.lower()
    if data.startswith(_OFFICE):
        raise Unreadable("it is an office document or an archive. Save it as text, CSV or PDF")
    if suffix == ".pdf" or data.startswith(b"%PDF-"):
        passages, encoding = _pdf_passages(data), None
    elif suffix in ("", *SUFFIXES):
        try:
            text, encoding = decode(data, encoding)
        except Undecodable as error:
            raise Unreadable(str(error)) from None
        text = _COLOURS.sub("", text).rstrip("\0")
        if _CONTROLS.subn("", text)[1] > 2 + len(text) / 100:
            raise Unreadable("it is not a text file")
        passages = (table_passages if suffix in (".csv", ".tsv") else read_prose)(plain(text))
    else:
        raise Unreadable(f"{suffix} files are not supported. Use text, Markdown, CSV or PDF")
    found = list(islice(passages, MOST_PASSAGES + 1))
    if not found:
        raise Unreadable("it holds no text to import")
    if len(found) > MOST_PASSAGES:
        raise Unreadable(f"it would make more than {MOST_PASSAGES:,} notes. Split it")
    return Parsed(found, encoding)


def plain(text: str) -> str:
    """Without the invisible differences that would keep equal words from matching."""
    text = _LINE_BREAKS.sub("\n", _INVISIBLE.sub("", _CONTROLS.sub("", text)))
    return unicodedata.normalize("NFC", text.replace("\u00a0", " "))


def _pdf_passages(data: bytes) -> Iterator[Passage]:
    from pypdf import PdfReader
    from pypdf.errors import FileNotDecryptedError

    has_text = False
    try:
        pages = PdfReader(io.BytesIO(data)).pages
        if len(pages) > MOST_PAGES:
            raise Unreadable(f"it has {len(pages):,} pages, and the limit is {MOST_PAGES:,}. Split it")
        for number, page in enumerate(pages, 1):
            if text := plain(page.extract_text()).strip().translate(_LIGATURES):
                has_text = True
                yield from read_prose(text, f"page {number}")
    except (Unreadable, MemoryError):
        raise
    except FileNotDecryptedError as error:
        raise Unreadable("it is protected by a password. Save a copy without one") from error
    except Exception as error:  # A damaged file can fail anywhere in the parser.
        raise Unreadable(f"it cannot be read as a PDF ({str(error)[:120]})") from error
    if not has_text:
        raise Unreadable("its pages hold no text. If it is a scan, run it through OCR first")
