"""Newest-first pages over one collection of every scope."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel

from bot.errors import Invalid
from memory.ids import public_id, split_id
from memory.store import Document, Record, Store

Limit = Annotated[int, Query(ge=1, le=500)]
_READ_AT_ONCE = 200
_MOST_READ = 5_000  # Past this, a page comes back short, with a cursor.


class Page(BaseModel):
    items: list[Document]
    next_cursor: str | None


def iso(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")


def read_cursor(cursor: str | None) -> tuple[str, str] | None:
    """The key and scope of the last record seen, as `Store.scan_all` takes them."""
    if not cursor:
        return None
    if (place := split_id(cursor)) is None:
        raise Invalid("cursor: give the next_cursor of an earlier page")
    return place[1], place[0]


async def page(
    store: Store, collection: str, cursor: str | None, limit: int, view: Callable[[Record], Document | None]
) -> Page:
    """`view` gives a record's item, or None to leave it out."""
    items: list[Document] = []
    for _ in range(_MOST_READ // _READ_AT_ONCE):
        records = await store.scan_all(collection, before=read_cursor(cursor), limit=_READ_AT_ONCE)
        for record in records:
            if (item := view(record)) is not None:
                if len(items) == limit:
                    return Page(items=items, next_cursor=cursor)
                items.append({"id": public_id(record.scope, record.key), "scope": record.scope, **item})
            cursor = public_id(record.scope, record.key)
        if len(records) < _READ_AT_ONCE:
            return Page(items=items, next_cursor=None)
    return Page(items=items, next_cursor=cursor)
