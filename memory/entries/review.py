"""An operator's verdicts."""

from typing import Literal

from memory.entries.editor import Editor
from memory.entries.entry import Entry, Source
from memory.origin import GLOBAL
from memory.service import Memory

Verdict = Literal["active", "rejected", "retired"]


async def review(
    memory: Memory,
    scope: str,
    key: str,
    text: str | None = None,
    status: Verdict | None = None,
    reviewed: bool = True,
) -> Entry | None:
    """Edit, approve, reject or retire. None if there is no such entry."""

    async def work(editor: Editor) -> Entry | None:
        if (entry := await editor.get(key)) is None:
            return None
        first_look, entry.reviewed = not entry.reviewed, reviewed
        if text is not None and text != entry.text:
            await editor.rewrite(entry, text)
        if status == "active" and (first_look or entry.status != status):
            await editor.approve(entry)
        elif status == "rejected" and entry.status != status:
            await editor.reject(entry)
        elif status == "retired" and entry.status != status:
            entry.move(status, "operator")
        await editor.save(entry)
        return entry

    return await memory.edit(scope, "operator", work)


async def remove(memory: Memory, scope: str, key: str) -> Entry | None:
    async def work(editor: Editor) -> Entry | None:
        if entry := await editor.get(key):
            await editor.delete(entry)
        return entry

    return await memory.edit(scope, "operator", work)


async def promote(memory: Memory, entry: Entry, text: str | None = None) -> Entry:
    """Copy an entry to `global`, approved, and with nothing that says whose it was. Twice is as once."""

    async def work(editor: Editor) -> None:
        if await editor.get(entry.key) is None:
            copy = Entry(
                scope=GLOBAL,
                key=entry.key,
                kind=entry.kind,
                text=text or entry.general or entry.text,
                status="pending",
                source=Source(type="operator"),
                untrusted=entry.untrusted,
            )
            await editor.add(copy)

    await memory.edit(GLOBAL, "operator", work)
    await review(memory, entry.scope, entry.key)
    return await review(memory, GLOBAL, entry.key, text, "active") or entry
