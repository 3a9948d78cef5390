"""All that is held about a scope: giving it out, and erasing it."""

from memory.entries.uses import USES
from memory.ids import key_path
from memory.origin import GLOBAL, SYSTEM
from memory.store import Clear, Delete, Document, Operation, Store, Wipe
from memory.usage import USAGE, today

SHARED_LESSONS = "shared-lessons"  # In the system's scope, keyed by the scope that each came from.


async def export_scope(store: Store, scope: str) -> Document:
    """Every record by collection and key, as JSON. Vectors are left out."""
    held = {
        name: {record.key: record.value for record in await store.scan(scope, name)}
        for name in await store.collections(scope)
    }
    return {"scope": scope, "collections": {name: records for name, records in held.items() if records}}


async def erasure(store: Store, scope: str, keep: tuple[str, ...] = ()) -> list[Operation]:
    """Erase what other partitions hold about a scope, and give the operations that erase its own.

    Today's usage counts stay, or erasing would reset a daily cap.
    """
    if scope == SYSTEM:
        raise ValueError("the system's scope holds the bot's own books, and cannot be erased")
    await store.commit(SYSTEM, [Clear(SHARED_LESSONS, key_path(scope))])
    if uses := [record for record in await store.scan(GLOBAL, USES) if record.value["scope"] == scope]:
        await store.commit(GLOBAL, [Delete(USES, record.key) for record in uses])
    for job in await store.parked():
        if job.scope == scope:
            await store.unpark(scope, job.id, retry=False)
    day = today().isoformat()
    old = [Delete(USAGE, one.key) for one in await store.scan(scope, USAGE) if not one.key.endswith(day)]
    return [Wipe((USAGE, *keep)), *old]
