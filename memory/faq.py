"""The operator's questions and answers. They lie in `global`, and nothing that a user sends becomes one."""

import asyncio
from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from memory.entries import ENTRIES, Entry, Source
from memory.entries.editor import Editor
from memory.entries.entry import tidy
from memory.ids import new_key
from memory.origin import GLOBAL
from memory.parsing.passage import LONGEST_ANSWER, LONGEST_QUESTION, passages
from memory.service import Memory
from memory.store import Document, Record, Store

FAQ = "faq"
TYPED_IN = "FAQ"  # The name of the source of an entry that no document gave.
MOST_PHRASINGS = 200

_Tidy = BeforeValidator(lambda text: tidy(text) if isinstance(text, str) else text)
Question = Annotated[
    str,
    Field(min_length=1, max_length=LONGEST_QUESTION),
    _Tidy,
    AfterValidator(lambda text: " ".join(text.split())),
]


class Clash(Exception):
    """A change does not fit what is stored. The message is for the operator."""


class Wording(BaseModel):
    """What an operator writes of an entry."""

    model_config = ConfigDict(extra="forbid")

    question: Question
    answer: Annotated[str, Field(min_length=1, max_length=LONGEST_ANSWER), _Tidy]
    phrasings: list[Question] = Field([], max_length=MOST_PHRASINGS, description="Other ways to ask it.")

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        first = {self.question.casefold(): self.question}
        for text in self.phrasings:
            first.setdefault(text.casefold(), text)
        self.phrasings = list(first.values())[1:]
        return self


class FaqEntry(BaseModel):
    id: str
    version: int = 0
    question: str
    answer: str
    phrasings: list[str] = []
    given: list[str] = []  # The phrasings that its document gave.
    markdown: bool = False
    document: str | None = None
    place: str | None = None
    section: str | None = None  # The heading above it, which tells equal questions apart.
    position: int = 0  # In its document.
    notes: list[str] = []  # The keys of the notes by which the agent knows it.
    rewritten: bool = False  # An edit made those notes, so removing its document would not remove them.

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls.model_validate(record.value | {"id": record.key, "version": record.version})

    def stored(self) -> Document:
        return self.model_dump(exclude_defaults=True, exclude={"id", "version"})


async def faq_entries(store: Store) -> list[FaqEntry]:
    """Those that were typed in come first, newest first, and then each document's."""
    found = [FaqEntry.of(record) async for page in store.pages(GLOBAL, FAQ) for record in page]
    found.reverse()
    return sorted(found, key=lambda entry: (entry.document or "", entry.position))


async def faq_entry(store: Store, key: str) -> FaqEntry | None:
    record = await store.get(GLOBAL, FAQ, key)
    return FaqEntry.of(record) if record else None


async def in_force(memory: Memory, entry: FaqEntry) -> bool:
    """False once an operator has rejected, reworded or deleted one of its notes: the answer is in doubt."""
    notes = await asyncio.gather(*(memory.get(GLOBAL, key) for key in entry.notes))
    return all(note and note.status == "active" and not note.edited for note in notes)


async def add_entry(memory: Memory, wording: Wording) -> FaqEntry:
    if any(old.question.casefold() == wording.question.casefold() for old in await faq_entries(memory.store)):
        raise Clash("The FAQ has that question already. Edit its entry")
    entry = FaqEntry(id=new_key(), **wording.model_dump())

    async def work(editor: Editor) -> None:
        await _write_notes(editor, entry)
        await editor.batch.put(FAQ, entry.id, entry.stored())

    await memory.edit(GLOBAL, "operator", work)
    return await faq_entry(memory.store, entry.id) or entry


async def change_entry(memory: Memory, key: str, wording: Wording, version: int | None) -> FaqEntry | None:
    """None if there is no such entry. With `version`, it refuses to overwrite a later change."""

    async def work(editor: Editor) -> None:
        if not (await editor.batch.get(FAQ, key) and (old := await faq_entry(memory.store, key))):
            return
        if version not in (None, old.version):
            raise Clash("The entry has changed since it was read. Load it again")
        new = old.model_copy(update=wording.model_dump())
        if (new.question, new.answer) != (old.question, old.answer) or not await in_force(memory, old):
            await _write_notes(editor, new)
        await editor.batch.put(FAQ, key, new.stored())

    await memory.edit(GLOBAL, "operator", work)
    return await faq_entry(memory.store, key)


async def add_phrasings(memory: Memory, key: str, phrasings: Sequence[str]) -> FaqEntry | None:
    """Safe to repeat. None if there is no such entry."""

    async def work(editor: Editor) -> None:
        if (old := await editor.batch.get(FAQ, key)) is None:
            return
        together = list(dict.fromkeys([*old.get("phrasings", ()), *phrasings]))
        if len(together) > MOST_PHRASINGS:
            raise Clash(f"An entry holds at most {MOST_PHRASINGS} phrasings")
        wording = Wording(question=old["question"], answer=old["answer"], phrasings=together)
        await editor.batch.put(FAQ, key, old | {"phrasings": wording.phrasings})

    await memory.edit(GLOBAL, "operator", work)
    return await faq_entry(memory.store, key)


async def delete_entry(memory: Memory, key: str) -> FaqEntry | None:
    async def work(editor: Editor) -> FaqEntry | None:
        if (old := await editor.batch.get(FAQ, key)) is None:
            return None
        for note in old.get("notes", ()):
            await editor.batch.delete(ENTRIES, note)
        await editor.batch.delete(FAQ, key)
        return FaqEntry(id=key, **old)

    return await memory.edit(GLOBAL, "operator", work)


async def replace_entries(editor: Editor, old: Sequence[str], new: Sequence[FaqEntry]) -> None:
    """A document's, by their ids. Its words replace an operator's edits, but added phrasings stay."""
    batch, entries = editor.batch, {entry.id: entry for entry in new}
    for key in old:
        if (stored := await batch.get(FAQ, key)) is None:
            continue
        was = FaqEntry(id=key, **stored)
        for note in was.notes if was.rewritten else ():
            await batch.delete(ENTRIES, note)
        if entry := entries.get(key):
            added = (text for text in was.phrasings if text not in (*was.given, *entry.given))
            entry.phrasings = [*entry.given, *added][:MOST_PHRASINGS]
        else:
            await batch.delete(FAQ, key)
    for entry in new:
        await batch.put(FAQ, entry.id, entry.stored())
        await asyncio.sleep(0)


async def _write_notes(editor: Editor, entry: FaqEntry) -> None:
    """Replaces its notes, so that the agent says what the entry says."""
    for key in entry.notes:
        await editor.batch.delete(ENTRIES, key)
    source = Source(
        type="document" if entry.document else "operator", name=entry.document or TYPED_IN, place=entry.place
    )
    notes = [
        Entry(
            scope=GLOBAL,
            kind="note",
            text=passage.text,
            source=source,
            reviewed=True,
            untrusted=bool(entry.document),
        )
        for passage in passages(entry.question, entry.answer.split("\n"))
    ]
    await editor.add(*notes)
    entry.notes, entry.rewritten = [note.key for note in notes], True
