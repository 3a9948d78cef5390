"""What `/memory export` gives. It is made each time that it is read, so the store keeps no copy."""

from bot.turns.record import TURNS, Turn
from memory.erase import export_scope
from memory.store import Document, Record, Store

FILE_NAME = "offhand-export.json"


async def export_file(store: Store, scope: str) -> bytes:
    return b"".join([piece async for piece in export_scope(store, scope, _shown)])


async def with_export(store: Store, turn: Turn) -> Turn:
    """For a client that takes no files, the export is the reply."""
    if not turn.export:
        return turn
    return turn.model_copy(update={"reply": (await export_file(store, turn.origin.scope)).decode()})


def _shown(record: Record) -> Document:
    """In a store written by the first release, each such turn holds a whole export."""
    if record.collection == TURNS and record.value.get("command") == "memory":
        return {name: value for name, value in record.value.items() if name != "reply"}
    return record.value
