"""A file's bytes as passages."""

import io
import unicodedata
from pathlib import PurePath

from memory.entries.entry import tidy
from memory.ingest.decoding import decode
from memory.ingest.passage import Passage, Unreadable
from memory.ingest.prose import read_prose
from memory.ingest.table import read_table

LARGEST_FILE = 20 * 2**20
MOST_PASSAGES = 20_000
MOST_PAGES = 2_000
SUFFIXES = (".txt", ".text", ".md", ".markdown", ".csv", ".tsv", ".pdf")

_OFFICE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")
_LIGATURES = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0xFB00, 0xFB07), *range(0x2F00, 0x2FD6))
}


def read(name: str, data: bytes) -> list[Passage]:
    suffix = PurePath(name).suffix.lower()
    if len(data) > LARGEST_FILE:
        raise Unreadable(f"it is larger than {LARGEST_FILE // 2**20} MB. Split it")
    if data.startswith(_OFFICE):
        raise Unreadable("it is an office document or an archive. Save it as text, CSV or PDF")
    if suffix == ".pdf" or data.startswith(b"%PDF-"):
        found = _read_pdf(data)
    elif suffix in (".csv", ".tsv"):
        found = list(read_table(decode(data)))
    elif suffix in ("", *SUFFIXES):
        found = list(read_prose(decode(data)))
    else:
        raise Unreadable(f"{suffix} files are not supported. Use text, Markdown, CSV or PDF")
    if not found:
        raise Unreadable("it holds no text to import")
    if len(found) > MOST_PASSAGES:
        raise Unreadable(f"it would make {len(found)} notes, and the most is {MOST_PASSAGES}. Split it")
    return found


def _read_pdf(data: bytes) -> list[Passage]:
    from pypdf import PdfReader
    from pypdf.errors import FileNotDecryptedError

    try:
        held = PdfReader(io.BytesIO(data)).pages
        if len(held) > MOST_PAGES:
            raise Unreadable(f"it has {len(held):,} pages, and the limit is {MOST_PAGES:,}. Split it")
        pages = [tidy(page.extract_text()).translate(_LIGATURES) for page in held]
    except Unreadable:
        raise
    except FileNotDecryptedError as error:
        raise Unreadable("it is protected by a password. Save a copy without one") from error
    except Exception as error:  # A damaged file can fail anywhere in the parser.
        raise Unreadable(f"it cannot be read as a PDF ({str(error)[:120]})") from error
    if not any(pages):
        raise Unreadable("its pages hold no text. If it is a scan, run it through OCR first")
    return [one for number, page in enumerate(pages, 1) for one in read_prose(page, f"page {number}")]
