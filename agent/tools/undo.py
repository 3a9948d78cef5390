"""Taking a change back, by restoring the records that it replaced."""

import base64
import time

from agent.tools.errors import ToolError
from agent.tools.observation import Call
from agent.tools.storage import wake_jobs
from memory.batch import Batch
from memory.ids import key_path, new_key
from memory.origin import Origin
from memory.store import Document, Put, Record

UNDO = "undo"
WINDOW = 86_400


def undo_record(batch: Batch, origin: Origin, turn: str, call: Call) -> Put:
    changes = [
        {
            "collection": new.collection,
            "key": new.key,
            "before": _saved(old) if old else None,
            "after": new.value if isinstance(new, Put) else None,
        }
        for old, new in batch.changes()
    ]
    value = {"turn": turn, "tool": call.tool, "arguments": call.arguments, "changes": changes}
    return Put(UNDO, key_path(origin.chat, origin.speaker) + new_key(), value, ttl=WINDOW)


async def undo(batch: Batch, origin: Origin, turn: str | None = None) -> list[Document]:
    """Take back all that one turn changed for this speaker, by default the last. Gives its calls."""
    records = await batch.scan(UNDO, key_path(origin.chat, origin.speaker))
    if records and turn is None:
        turn = records[max(records)]["turn"]
    chosen = {key: record for key, record in reversed(records.items()) if record["turn"] == turn}
    if not chosen:
        raise ToolError("There is nothing to undo.", code="nothing")
    for key, record in chosen.items():
        for change in record["changes"]:
            await _restore(batch, change)
        await batch.delete(UNDO, key)
    return [{"tool": record["tool"], "arguments": record["arguments"]} for record in chosen.values()]


def _saved(record: Record) -> Document:
    blob = base64.b64encode(record.blob).decode() if record.blob else None
    return {"value": record.value, "blob": blob, "expires": record.expires}


async def _restore(batch: Batch, change: Document) -> None:
    collection, key, before = change["collection"], change["key"], change["before"]
    if await batch.get(collection, key) != change["after"]:
        raise ToolError("That has changed again since, so it was left as it is.", code="changed_state")
    # The undone call's arguments are shown, and they are as untrusted as what it wrote.
    batch.read_untrusted |= bool(change["after"] and change["after"].get("untrusted"))
    if before is None:
        await batch.delete(collection, key)
        return
    blob = base64.b64decode(before["blob"]) if before["blob"] else None
    ttl = max(before["expires"] - time.time(), 1) if before["expires"] else None
    await batch.put(collection, key, before["value"], blob, ttl)
    # Its first job may have come and gone while the record was away.
    batch.add(*wake_jobs(collection, key, before["value"]))
