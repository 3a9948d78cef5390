"""Word and Excel files."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from typing import TYPE_CHECKING, Any
from zipfile import ZipFile

from memory.parsing.passage import Piece, Unreadable, plain
from memory.parsing.prose import markdown_table, read_prose
from memory.parsing.rows import sheet_pieces
from memory.parsing.table import Row

if TYPE_CHECKING:
    from docx.text.paragraph import Paragraph

LARGEST_UNPACKED = 200 * 2**20
MOST_CELLS = 2_000_000

# python-docx skips the text inside these: tracked insertions, content controls and fields.
_WRAPPERS = " | ".join(
    f".//w:{name}" for name in ("ins", "moveTo", "sdt", "sdtContent", "smartTag", "fldSimple")
)
_HIDDEN_RUNS = ".//w:r[w:rPr/w:vanish[not(@w:val='0' or @w:val='false' or @w:val='off')]]"


def office_pieces(data: bytes) -> Iterator[Piece]:
    """The content tells which of the two it is, whatever the file is named."""
    with _reading("an office document"), ZipFile(io.BytesIO(data)) as archive:
        # A member cannot give more than it declares.
        size, names = sum(member.file_size for member in archive.infolist()), archive.namelist()
    if size > LARGEST_UNPACKED:
        raise Unreadable(f"it unpacks to more than {LARGEST_UNPACKED >> 20} MB. Split it")
    if any(name.startswith("word/") for name in names):
        with _reading("a Word document"):
            text = plain("\n\n".join(_word_blocks(data)))
        yield from read_prose([(text, None)])
    elif "xl/workbook.xml" in names:
        with _reading("an Excel workbook"):
            yield from _workbook_pieces(data)
    else:
        raise Unreadable("it is an archive, or an office document of another kind. Save it as .docx or .xlsx")


@contextmanager
def _reading(kind: str) -> Iterator[None]:
    try:
        yield
    except (Unreadable, MemoryError):
        raise
    except Exception as error:  # A damaged file can fail anywhere in the parser.
        raise Unreadable(f"it cannot be read as {kind} ({str(error)[:120]})") from error


def _word_blocks(data: bytes) -> Iterator[str]:
    """As Markdown. Headers, footers, comments, hidden text and tracked deletions are left out."""
    from docx import Document
    from docx.table import Table

    document = Document(io.BytesIO(data))
    for run in document.element.xpath(_HIDDEN_RUNS):
        run.getparent().remove(run)
    for wrapper in document.element.xpath(_WRAPPERS):
        for child in list(wrapper):
            wrapper.addprevious(child)
    for block in document.iter_inner_content():
        if not isinstance(block, Table):
            yield _paragraph(block)
        elif len(block.columns) == 1:  # A frame around some text.
            yield from (_paragraph(one) for row in block.rows for one in row.cells[0].paragraphs)
        else:
            rows = ([cell.paragraphs for cell in row.cells] for row in block.rows)
            yield markdown_table([["\n".join(map(_text, cell)) for cell in row] for row in rows])


def _paragraph(paragraph: "Paragraph") -> str:
    if not (text := _text(paragraph)):
        return ""
    styles = [style for style in (paragraph.style, getattr(paragraph.style, "base_style", None)) if style]
    for name, _, level in ((style.name or "").partition(" ") for style in styles):
        if name == "Title" or (name == "Heading" and level.isdecimal()):
            return f"{'#' * min(int(level if name == 'Heading' else 0) + 1, 6)} {' '.join(text.split())}"
    if text.endswith((*"?？",)) and "\n" not in text:
        bold = any(style.font.bold for style in styles)
        return f"**{text}**" if bold or all(run.bold for run in paragraph.runs if run.text.strip()) else text
    listed = paragraph.paragraph_format.element.xpath("w:pPr/w:numPr") or any(
        (style.name or "").startswith(("List Bullet", "List Number")) for style in styles
    )
    return f"- {text}" if listed else text


def _text(paragraph: "Paragraph") -> str:
    """A link is followed by its address."""
    parts = ((part.text, getattr(part, "url", "")) for part in paragraph.iter_inner_content())
    return "".join(
        f"{text} ({url})" if url.startswith("http") and url not in text else text for text, url in parts
    ).strip()


def _workbook_pieces(data: bytes) -> Iterator[Piece]:
    """Hidden sheets are left out. A formula gives the value that was saved with it."""
    from openpyxl import load_workbook

    left = MOST_CELLS

    def rows(sheet: Any) -> Iterator[Row]:
        nonlocal left
        sheet.reset_dimensions()  # Some programs state too few rows, and others a million.
        for number, row in enumerate(sheet.iter_rows(), 1):
            if (left := left - max(1, len(row))) < 0:
                raise Unreadable(f"it has more than {MOST_CELLS:,} cells. Split it")
            if any(cells := [_shown(cell) for cell in row]):
                yield Row(number, cells)

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield from sheet_pieces(rows(sheet), f"{plain(sheet.title)}, row")


def _shown(cell: Any) -> str:
    """Near to what Excel shows: 0.2 may be 20%, and a date has no midnight."""
    value = cell.value
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ", "minutes")
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, int | float) and not isinstance(value, bool):
        shape = cell.number_format or ""
        if set(shape) == {"0"}:  # A postcode keeps its leading zero.
            return f"{value:0{len(shape)}.0f}"
        currency = next((sign for sign in "€£¥₽₹$" if sign in shape.replace("[$", "")), "")
        return f"{value * 100:.12g}%" if shape.endswith("%") else f"{currency}{value:.15g}"
    return "" if value is None else plain(str(value).replace("_x000D_", "").replace("\r", "")).strip()
