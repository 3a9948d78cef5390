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
from memory.parsing.child import read_in_child
from memory.parsing.passage import Passage, Unreadable
from memory.parsing.reader import LARGEST_FILE, SUFFIXES
from memory.service import Memory

__all__ = ["LARGEST_FILE", "SUFFIXES", "Imported", "Unreadable", "documents", "ingest", "remove_document"]

DOCUMENTS = "documents"  # Keyed by name. Holds the key of each passage's note, by the passage's digest.
LONGEST_NAME = 200


class Imported(BaseModel):
    name: str
    scope: str
    notes: int
    replaced: bool
    at: datetime
    encoding: str | None = None  # What a text file was read as, unless that was UTF-8.


async def ingest(memory: Memory, scope: str, name: str, data: bytes, encoding: str | None = None) -> Imported:
    """Replace the document of this name in one commit. An unchanged passage keeps its note and its review."""
    name = unicodedata.normalize("NFC", " ".join(tidy(name).split()))
    if not 0 < len(name) <= LONGEST_NAME:
        raise Unreadable(f"A document needs a name of 1 to {LONGEST_NAME} characters")
    try:
        if len(data) > LARGEST_FILE:
            raise Unreadable(f"it is larger than {LARGEST_FILE >> 20} MB. Split it")
        async with memory.parsers:
            parsed = await read_in_child(name, data, encoding)
    except Unreadable as error:
        raise Unreadable(f"Cannot import {name}: {error}.") from error
    notes = await asyncio.to_thread(_notes, scope, name, parsed.passages)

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
        imported = Imported(
            name=name, scope=scope, notes=len(notes), replaced=bool(old), at=now(), encoding=parsed.encoding
        )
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


def _notes(scope: str, name: str, passages: list[Passage]) -> dict[str, Entry]:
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
        for passage in passages
    }
