"""A file's bytes as passages, and as questions with their answers."""

import io
import re
import unicodedata
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from memory.decoding import UTF_8, Undecodable, decode, encoding_of
from memory.parsing.office import office_pieces
from memory.parsing.passage import (
    CONTROLS,
    LONGEST_ANSWER,
    LONGEST_QUESTION,
    Pair,
    Passage,
    Piece,
    Unreadable,
    plain,
)
from memory.parsing.prose import read_prose
from memory.parsing.rows import table_pieces

LARGEST_FILE = 20 * 2**20
MOST_PASSAGES = 20_000
MOST_PAGES = 2_000
MARKDOWN = (".md", ".markdown")
_TABLES, _HTML, _OFFICE = (".csv", ".tsv"), (".html", ".htm", ".xhtml"), (".docx", ".xlsx", ".xlsm")
_TEXTS = (".txt", ".text", *MARKDOWN, *_TABLES, *_HTML)
SUFFIXES = (*_TEXTS, *_OFFICE, ".pdf")
KINDS = "text, Markdown, HTML, CSV, Word, Excel or PDF"

_LIGATURES = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0xFB00, 0xFB07), *range(0x2F00, 0x2FD6))
}
_COLOURS = re.compile(r"\x1b\[[\d;]*[A-Za-z]")


class Parsed(NamedTuple):
    passages: list[Passage]
    pairs: list[Pair]
    encoding: str | None  # None for UTF-8, and for what is no text file.


def read(name: str, data: bytes, encoding: str | None = None) -> Parsed:
    """It stops at the first passage past the limit."""
    pieces, encoding = _pieces(PurePath(name).suffix.lower(), data, encoding)
    parsed = Parsed([], [], encoding)
    for piece in pieces:
        if isinstance(piece, Passage):
            parsed.passages.append(piece)
        elif _is_fit_to_serve(piece):
            parsed.pairs.append(piece)
        if len(parsed.passages) > MOST_PASSAGES:
            raise Unreadable(f"it would make more than {MOST_PASSAGES:,} notes. Split it")
    if not parsed.passages:
        raise Unreadable("it holds no text to import")
    return parsed


def _is_fit_to_serve(pair: Pair) -> bool:
    """A whole chapter under a question is no answer to send. Its passages still serve the agent."""
    sizes = map(len, pair.questions)
    return 0 < len(pair.answer) <= LONGEST_ANSWER and all(0 < size <= LONGEST_QUESTION for size in sizes)


def _pieces(suffix: str, data: bytes, encoding: str | None) -> tuple[Iterator[Piece], str | None]:
    if data.startswith((b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise Unreadable(
            "it is an old office format, or has a password. Save it as .docx or .xlsx, with none"
        )
    if suffix in _OFFICE or data.startswith(b"PK\x03\x04"):
        return office_pieces(data), None
    if suffix == ".pdf" or data.startswith(b"%PDF-"):
        return read_prose(_pdf_pages(data)), None
    if suffix not in ("", *_TEXTS):
        raise Unreadable(f"{suffix} files are not supported. Use {KINDS}")
    try:
        text, encoding = decode(data, encoding or (_declared(data) if suffix in _HTML else None))
    except Undecodable as error:
        raise Unreadable(str(error)) from None
    text = _COLOURS.sub("", text).rstrip("\0")
    if CONTROLS.subn("", text)[1] > 2 + len(text) / 100:
        raise Unreadable("it is not a text file")
    if suffix in _TABLES:
        return table_pieces(plain(text)), encoding
    return read_prose([(plain(_page(text) if suffix in _HTML else text), None)]), encoding


def _declared(data: bytes) -> str | None:
    """A page's word for its encoding, unless its bytes say otherwise."""
    from bs4.dammit import EncodingDetector
    from chardet.registry import lookup_encoding

    declared = lookup_encoding(EncodingDetector.find_declared_encoding(data, is_html=True) or "")
    return encoding_of(data, declared) if declared not in (None, UTF_8, "iso8859-1", "ascii") else None


def _page(html: str) -> str:
    from memory.parsing.html import html_as_markdown

    try:
        return html_as_markdown(html)
    except RecursionError:
        raise Unreadable("its elements are nested too deeply") from None


def _pdf_pages(data: bytes) -> Iterator[tuple[str, str]]:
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
                yield text, f"page {number}"
    except (Unreadable, MemoryError):
        raise
    except FileNotDecryptedError as error:
        raise Unreadable("it is protected by a password. Save a copy without one") from error
    except Exception as error:  # A damaged file can fail anywhere in the parser.
        raise Unreadable(f"it cannot be read as a PDF ({str(error)[:120]})") from error
    if not has_text:
        raise Unreadable("its pages hold no text. If it is a scan, run it through OCR first")
