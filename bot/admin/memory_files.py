"""The admin API for memory in bulk: exports and documents."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, HTTPException, UploadFile
from fastapi.responses import StreamingResponse

from bot.admin.reflection_schemas import Item, Scope, filters
from memory.entries import Entry
from memory.entries.listing import Filter, listed
from memory.ingest import LARGEST_FILE, Imported, Unreadable, documents, ingest, remove_document
from memory.origin import GLOBAL
from memory.service import Memory

_COLUMNS = ("id", "scope", "kind", "status", "text", "created_at", "speaker", "reviewed", "untrusted")
_SOURCE = ("type", "turn", "quote", "name", "place")
_NUMBER_OR_DATE = re.compile(r"\d[\d .,:/%eE+-]*")


def routes(memory: Memory) -> APIRouter:
    router = APIRouter()

    @router.get("/reflections/export")
    async def export_reflections(
        wanted: Annotated[Filter, Depends(filters)], format: Literal["csv", "json"] = "json"
    ) -> StreamingResponse:
        """Every entry that the list's filters admit."""
        write, media = (_csv, "text/csv") if format == "csv" else (_json, "application/json")
        headers = {"Content-Disposition": f'attachment; filename="reflections.{format}"'}
        return StreamingResponse(write(listed(memory.store, wanted)), headers=headers, media_type=media)

    @router.post("/documents")
    async def upload_document(
        file: UploadFile, scope: Scope = GLOBAL, encoding: Annotated[str, Form(max_length=40)] = ""
    ) -> Imported:
        """Text, Markdown, HTML, CSV, Word, Excel or PDF, as notes. It replaces a file of the same name.

        The questions of a document in `global` also become FAQ entries.

        `encoding`, such as cp1252 or gbk, overrides the guess that the result names.
        """
        name = (file.filename or "").replace("\\", "/").split("/")[-1]
        data = await file.read(LARGEST_FILE + 1)
        try:
            return await ingest(memory, scope, name, data, encoding.strip() or None)
        except Unreadable as error:
            raise HTTPException(413 if len(data) > LARGEST_FILE else 422, str(error)) from error

    @router.get("/documents")
    async def list_documents(scope: Scope = GLOBAL) -> dict[str, list[Imported]]:
        return {"items": await documents(memory, scope)}

    @router.delete("/documents/{name:path}")
    async def delete_document(name: str, scope: Scope = GLOBAL) -> Imported:
        if removed := await remove_document(memory, scope, name):
            return removed
        raise HTTPException(404, f"{scope} has no document named {name!r}")

    return router


async def _json(entries: AsyncIterator[Entry]) -> AsyncIterator[str]:
    yield '{"items": ['
    separator = "\n"
    async for entry in entries:
        yield separator + Item.of(entry).model_dump_json()
        separator = ",\n"
    yield "\n]}\n"


async def _csv(entries: AsyncIterator[Entry]) -> AsyncIterator[str]:
    # Without the byte order mark Excel misreads UTF-8.
    yield "\ufeff" + _row([*_COLUMNS, *(f"source_{name}" for name in _SOURCE)])
    async for entry in entries:
        item = Item.of(entry).model_dump(mode="json")
        for holder, name in ((item, "text"), (item["source"], "quote")):
            # A spreadsheet would show a door code of 007 as 7, and 1/2 as a date.
            if _NUMBER_OR_DATE.fullmatch(holder[name] or ""):
                holder[name] = "'" + holder[name]
        yield _row([*(item[name] for name in _COLUMNS), *(item["source"][name] or "" for name in _SOURCE)])


def _row(cells: Iterable[object]) -> str:
    """A cell that a spreadsheet would run as a formula gets an apostrophe before it."""
    line = io.StringIO()
    safe = ("'" + cell if cell.lstrip().startswith((*"=+-@＝＋－＠",)) else cell for cell in map(str, cells))
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(safe)
    return line.getvalue()
