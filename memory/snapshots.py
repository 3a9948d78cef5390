"""Recording what a batch changes, so that it can be put back."""

import base64
import time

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


def _saved(record: Record) -> Document:
    blob = base64.b64encode(record.blob).decode() if record.blob else None
    return {"value": record.value, "blob": blob, "expires": record.expires}
