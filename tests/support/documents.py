"""PDF files made on the spot."""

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
