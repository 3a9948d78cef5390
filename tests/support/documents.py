"""PDF, Word and Excel files made on the spot."""

import io

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject


def pdf(*pages, password=None):
    """Equal pages share their content, so a small file can hold a great deal of text."""
    writer, file = PdfWriter(), io.BytesIO()
    font = _named(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    contents = {}
    for text in pages:
        page = writer.add_blank_page(400, 400)
        page[NameObject("/Resources")] = _named(Font=_named(F=font))
        if text not in contents:
            stream = DecodedStreamObject()
            stream.set_data(f"BT /F 12 Tf 20 300 Td ({text}) Tj ET".encode())
            page.replace_contents(stream)
            contents[text] = page.raw_get("/Contents")
        page[NameObject("/Contents")] = contents[text]
    if password:
        writer.encrypt(password, algorithm="RC4-128")
    writer.write(file)
    return file.getvalue()


def _named(**values):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})


def word(*blocks):
    """A block is a text, a (style, text) pair, or a table's rows. The style "bold" is plain text in bold."""
    from docx import Document

    document, file = Document(), io.BytesIO()
    for block in blocks:
        if isinstance(block, list):
            table = document.add_table(0, len(block[0]))
            for row in block:
                for cell, text in zip(table.add_row().cells, row, strict=True):
                    cell.text = text
            continue
        style, text = block if isinstance(block, tuple) else (None, block)
        document.add_paragraph(style=None if style == "bold" else style).add_run(text).bold = style == "bold"
    document.save(file)
    return file.getvalue()


def workbook(hidden=(), **sheets):
    """A cell may be a pair of its value and its number format."""
    from openpyxl import Workbook

    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for number, row in enumerate(rows, 1):
            for column, given in enumerate(row, 1):
                cell = sheet.cell(number, column, given[0] if isinstance(given, tuple) else given)
                if isinstance(given, tuple):
                    cell.number_format = given[1]
    book.save(file)
    return file.getvalue()
