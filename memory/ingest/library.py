"""The documents of a scope, and the notes that each one became."""

import asyncio
import hashlib
import unicodedata
from datetime import datetime

from pydantic import BaseModel

from memory.entries import ENTRIES, Entry, Source
from memory.entries.editor import Editor
from memory.entries.entry import now, tidy
from memory.entries.secrets import without_keys
from memory.ingest.passage import Unreadable
from memory.ingest.reader import read
from memory.service import Memory

DOCUMENTS = "documents"  # Keyed by name. Holds the key of each passage's note, by the passage's digest.
LONGEST_NAME = 200


class Imported(BaseModel):
    name: str
    scope: str
    notes: int
    replaced: bool
    at: datetime


async def ingest(memory: Memory, scope: str, name: str, data: bytes) -> Imported:
    """Replace the document of this name in one commit. An unchanged passage keeps its note and its review."""
    name = unicodedata.normalize("NFC", " ".join(tidy(name).split()))
    if not 0 < len(name) <= LONGEST_NAME:
        raise Unreadable(f"A document needs a name of 1 to {LONGEST_NAME} characters")
    try:
        notes = await asyncio.to_thread(_notes, scope, name, data)
    except Unreadable as error:
        raise Unreadable(f"Cannot import {name}: {error}.") from error

    async def work(editor: Editor) -> Imported:
        old = await editor.batch.get(DOCUMENTS, name)
        known: dict[str, str] = old["keys"] if old else {}
        keys, fresh = {}, []
        for digest, note in notes.items():
            kept = await editor.get(known[digest]) if digest in known else None
            keys[digest] = (kept or note).key
            if kept is None:
                fresh.append(note)
            elif kept.source != note.source:
                kept.source = note.source
                await editor.save(kept)
        for digest in known.keys() - notes.keys():
            await editor.batch.delete(ENTRIES, known[digest])
        await editor.add(*fresh)
        imported = Imported(name=name, scope=scope, notes=len(notes), replaced=bool(old), at=now())
        await editor.batch.put(DOCUMENTS, name, imported.model_dump(mode="json") | {"keys": keys})
        return imported

    return await memory.edit(scope, "operator", work)


async def documents(memory: Memory, scope: str) -> list[Imported]:
    return [Imported.model_validate(record.value) for record in await memory.store.scan(scope, DOCUMENTS)]


async def remove_document(memory: Memory, scope: str, name: str) -> Imported | None:
    async def work(editor: Editor) -> Imported | None:
        if (old := await editor.batch.get(DOCUMENTS, name)) is None:
            return None
        for key in old["keys"].values():
            await editor.batch.delete(ENTRIES, key)
        await editor.batch.delete(DOCUMENTS, name)
        return Imported.model_validate(old)

    return await memory.edit(scope, "operator", work)


def _notes(scope: str, name: str, data: bytes) -> dict[str, Entry]:
    at = now()
    return {
        hashlib.blake2s(passage.text.encode(), digest_size=10).hexdigest(): Entry(
            scope=scope,
            kind="note",
            text=without_keys(passage.text),
            created_at=at,
            source=Source(type="document", name=name, place=passage.place),
            untrusted=True,  # The operator chose the file, but seldom wrote every word of it.
            reviewed=True,
        )
        for passage in read(name, data)
    }
