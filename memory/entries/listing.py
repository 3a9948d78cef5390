"""Entries for an operator: filtered, newest first, a page at a time."""

import asyncio
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from datetime import datetime

from memory.entries.entry import ENTRIES, Entry
from memory.store import Record, Store

PAGE = 200


@dataclass(frozen=True, slots=True)
class Filter:
    scope: str | None = None
    kinds: Collection[str] = ()
    statuses: Collection[str] = ()
    reviewed: bool | None = None
    since: datetime | None = None
    words: Collection[str] = ()  # Each must be in the text, in any case.

    def admits(self, record: Record) -> bool:
        value = record.value
        return (
            (not self.kinds or value["kind"] in self.kinds)
            and (not self.statuses or value.get("status", "active") in self.statuses)
            and self.reviewed in (None, value.get("reviewed", False))
            and (not self.since or datetime.fromisoformat(value["created_at"]) >= self.since)
            and all(word.casefold() in value["text"].casefold() for word in self.words)
        )


async def listed(store: Store, wanted: Filter, before: tuple[str, str] | None = None) -> AsyncIterator[Entry]:
    """`before` is the key and scope of the last entry of the page before."""
    while True:
        if wanted.scope:
            after = before[0] if before else None
            page = await store.scan(wanted.scope, ENTRIES, after=after, reverse=True, limit=PAGE)
        else:
            page = await store.scan_all(ENTRIES, before=before, limit=PAGE)
        if not page:
            return
        for record in filter(wanted.admits, page):
            yield Entry.of(record)
        before = page[-1].key, page[-1].scope
        await asyncio.sleep(0)
