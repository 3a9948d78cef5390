"""A messenger's record of who is let in, which has the user's name and is kept outside their scope."""

from memory.origin import SYSTEM
from memory.store import Conflict, Delete, Expect, Put, Record, Store


def users_of(channel: str) -> str:
    """A collection in the system's scope, keyed by the user's id."""
    return f"{channel}-users"


async def access_record(store: Store, scope: str) -> Record | None:
    channel, _, user = scope.partition(":")
    return await store.get(SYSTEM, users_of(channel), user) if user else None


async def erase_name(store: Store, scope: str) -> None:
    """An operator's decision stays, or erasing would lock a user out, or let a revoked one back in."""
    while record := await access_record(store, scope):
        where, waiting = (record.collection, record.key), record.value["status"] == "waiting"
        change = Delete(*where) if waiting else Put(*where, record.value | {"name": ""})
        try:
            await store.commit(SYSTEM, [Expect(*where, record.version), change])
            return
        except Conflict:
            continue
