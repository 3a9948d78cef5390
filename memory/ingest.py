"""The documents of a scope, and the notes and FAQ entries that each one became."""

import asyncio
import hashlib
import unicodedata
from collections import Counter
from datetime import datetime

from pydantic import BaseModel, Field

from memory.entries import ENTRIES, Entry, Source
from memory.entries.editor import Editor
from memory.entries.entry import now, tidy
from memory.entries.secrets import without_keys
from memory.faq import MOST_PHRASINGS, FaqEntry, replace_entries
from memory.origin import GLOBAL
from memory.parsing.child import read_in_child
from memory.parsing.passage import Pair, Passage, Unreadable
from memory.parsing.reader import KINDS, LARGEST_FILE, MARKDOWN, SUFFIXES
from memory.service import Memory

__all__ = [
    "KINDS",
    "LARGEST_FILE",
    "SUFFIXES",
    "Imported",
    "Unreadable",
    "documents",
    "ingest",
    "remove_document",
]

DOCUMENTS = "documents"  # Keyed by name. Holds the key of each passage's note, by the passage's digest.
LONGEST_NAME = 200


class Imported(BaseModel):
    name: str
    scope: str
    notes: int
    questions: int | None = Field(
        None, description="Those answered directly. Null if it was imported before FAQs: import it again."
    )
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
    # Only an operator can give a document to `global`. Any other may be a stranger's.
    questions = await asyncio.to_thread(_questions, name, parsed.pairs if scope == GLOBAL else [])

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
        entries = [
            one.model_copy(update={"notes": [keys[digest] for digest in one.notes]}) for one in questions
        ]
        await replace_entries(editor, old.get("faq", []) if old else [], entries)
        imported = Imported(
            name=name,
            scope=scope,
            notes=len(notes),
            questions=len(entries),
            replaced=bool(old),
            at=now(),
            encoding=parsed.encoding,
        )
        made = {"keys": keys, "faq": [entry.id for entry in entries]}
        await editor.batch.put(DOCUMENTS, name, imported.model_dump(mode="json") | made)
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
        await replace_entries(editor, old.get("faq", []), [])
        await editor.batch.delete(DOCUMENTS, name)
        return Imported.model_validate(old)

    return await memory.edit(scope, "operator", work)


def _notes(scope: str, name: str, passages: list[Passage]) -> dict[str, Entry]:
    at = now()
    return {
        _digest(passage.text): Entry(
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


def _questions(name: str, pairs: list[Pair]) -> list[FaqEntry]:
    """Their `notes` are still digests. A question has the same id in every import of its document."""
    entries, seen = [], Counter[str]()
    for position, pair in enumerate(pairs):
        question, *phrasings = pair.questions
        seen[question.casefold()] += 1
        entries.append(
            FaqEntry(
                id=_digest(f"{name}\n{question.casefold()}\n{seen[question.casefold()]}"),
                question=question,
                answer=without_keys(pair.answer),
                phrasings=phrasings[:MOST_PHRASINGS],
                given=phrasings[:MOST_PHRASINGS],
                markdown=name.lower().endswith(MARKDOWN),
                document=name,
                place=pair.place,
                section=pair.section,
                position=position,
                notes=list(map(_digest, pair.passages)),
            )
        )
    return entries


def _digest(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=10).hexdigest()
