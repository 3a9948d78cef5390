"""Recording what a batch changes, so that it can be put back."""

import base64
import time
from typing import Any

from memory.batch import Batch
from memory.store import Document, Put, Record


def snapshot(batch: Batch) -> list[Document]:
    """Each record that the batch writes, as it is before and after."""
    return [
        {
            "collection": new.collection,
            "key": new.key,
            "before": _saved(old) if old else None,
            "after": new.value if isinstance(new, Put) else None,
        }
        for old, new in batch.changes()
    ]


async def restore(batch: Batch, change: Document) -> bool:
    """Put one record back. False, with nothing written, if it has changed again since."""
    collection, key, before = change["collection"], change["key"], change["before"]
    if await batch.get(collection, key) != change["after"]:
        return False
    if before is None:
        await batch.delete(collection, key)
    else:
        blob = base64.b64decode(before["blob"]) if before["blob"] else None
        ttl = max(before["expires"] - time.time(), 1) if before["expires"] else None
        await batch.put(collection, key, before["value"], blob, ttl)
    return True


async def rebased(batch: Batch, change: Document) -> Document:
    """A change to a stored list as if it had come last, so that undoing it keeps what others did since."""
    now, old = await batch.get(change["collection"], change["key"]), change["before"]
    records = (old and old["value"], change["after"], now)
    lists: list[Any] = [record.get("value") if record else [] for record in records]
    before, after, items = lists
    if now == change["after"] or not all(isinstance(one, list) for one in lists):
        return change
    items = [item for item in items if item in before or item not in after]
    for place, item in enumerate(before):
        if item not in after and item not in items:
            items.insert(place, item)
    value = (old["value"] if old else {}) | (now or {}) | {"value": items}
    kept = {"value": value, "blob": None, "expires": None} if items or (old and now) else None
    return change | {"before": kept, "after": now}


def _saved(record: Record) -> Document:
    blob = base64.b64encode(record.blob).decode() if record.blob else None
    return {"value": record.value, "blob": blob, "expires": record.expires}
