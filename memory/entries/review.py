"""An operator's verdicts on entries, and undoing them.

A promoted entry's copy in `global` has the same key. That is the only link between the two, so the copy does
not show whose it was.
"""

from collections.abc import Awaitable, Callable
from typing import Literal

from memory.entries.editor import Editor
from memory.entries.entry import VERDICTS, Entry, Source
from memory.ids import new_key
from memory.origin import GLOBAL
from memory.service import Memory
from memory.snapshots import restore, snapshot
from memory.store import Put

UNDO_SECONDS = 600

Verdict = Literal["active", "rejected", "retired"]


class Refused(Exception):
    """The entry's state does not allow this. The message is written for the operator."""


async def review(
    memory: Memory,
    scope: str,
    key: str,
    text: str | None = None,
    status: Verdict | None = None,
    reviewed: bool = True,
) -> Entry | None:
    """Edit, approve, reject or retire. None if there is no such entry."""
    verdict = new_key()
    # The copy goes first: if only one of the two commits lands, it is the one that every user would see.
    if status in ("rejected", "retired") and await global_copy(memory, scope, key):
        await _undoably(memory, GLOBAL, key, verdict, lambda editor: _judge(editor, key, None, status))
    return await _undoably(
        memory, scope, key, verdict, lambda editor: _judge(editor, key, text, status, reviewed)
    )


async def remove(memory: Memory, scope: str, key: str) -> Entry | None:
    async def work(editor: Editor) -> Entry | None:
        if entry := await editor.get(key):
            await editor.delete(entry)
        return entry

    return await memory.edit(scope, "operator", work)


async def promote(memory: Memory, entry: Entry, text: str | None = None) -> Entry:
    """Approve an entry, and give its copy in `global`. Its own wording never overwrites that of a copy."""
    if entry.kind == "episode":
        raise Refused("An episode is one user's conversation, and cannot become global")
    if entry.status not in ("active", "pending"):
        raise Refused(f"It is {entry.status}, so approve it before you promote it")
    reworded = None if text in (entry.text, entry.general) else text

    async def publish(editor: Editor) -> Entry | None:
        if (copy := await editor.get(entry.key)) is None:
            wording, source = text or entry.general or entry.text, Source(type="operator")
            copy = Entry(scope=GLOBAL, key=entry.key, kind=entry.kind, text=wording, source=source)
            copy.untrusted = entry.untrusted
            await editor.add(copy)
        elif copy.status != "active" and text is None:
            raise Refused(f"Its global copy is {copy.status}, so approve that instead")
        return await _judge(editor, entry.key, reworded, "active")

    verdict = new_key()
    published = await _undoably(memory, GLOBAL, entry.key, verdict, publish)
    await _undoably(
        memory, entry.scope, entry.key, verdict, lambda editor: _judge(editor, entry.key, None, "active")
    )
    return published or entry


async def undo_verdict(memory: Memory, scope: str, key: str) -> None:
    """Put back all that the entry's last verdict changed, its global copy included."""
    last = await memory.store.get(scope, VERDICTS, key)
    if last is None:
        raise Refused(
            f"There is nothing to undo: a verdict can be undone once, within {UNDO_SECONDS // 60} minutes"
        )

    async def work(editor: Editor) -> None:
        record = await editor.batch.get(VERDICTS, key)
        if record and record["verdict"] == last.value["verdict"]:
            if not all([await restore(editor.batch, change) for change in record["changes"]]):
                raise Refused("It has changed again since, so it was left as it is")
            await editor.batch.delete(VERDICTS, key)

    for name in dict.fromkeys((scope, GLOBAL)):
        await memory.edit(name, "operator", work)


async def global_copy(memory: Memory, scope: str, key: str) -> Entry | None:
    return None if scope == GLOBAL else await memory.get(GLOBAL, key)


async def _judge(
    editor: Editor, key: str, text: str | None, status: Verdict | None, reviewed: bool = True
) -> Entry | None:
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


async def _undoably(
    memory: Memory, scope: str, key: str, verdict: str, change: Callable[[Editor], Awaitable[Entry | None]]
) -> Entry | None:
    async def work(editor: Editor) -> Entry | None:
        if entry := await change(editor):
            value = {"verdict": verdict, "changes": snapshot(editor.batch)}
            editor.batch.add(Put(VERDICTS, key, value, ttl=UNDO_SECONDS))
        return entry

    return await memory.edit(scope, "operator", work)
