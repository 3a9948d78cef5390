"""Keeping one page up to date: what changed in the transcript, and the replies that are being written."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass

from bot.channels.web.transcript import CHANGED, MESSAGES, PAGE, body, shown
from bot.turns.record import TURNS, Turn
from memory.store import Document, Record, Store

_WATCHED = 20  # Of a chat's latest turns.
_PAUSE = 0.08  # Between updates. A draft is sent whole each time, so a long one waits longer.
_CHARACTERS_A_SECOND = 20_000


@dataclass(slots=True)
class _Draft:
    text: str = ""
    note: str = ""  # The tool that is running, or a task's progress.
    after: str | None = None

    def take(self, event: Document) -> None:
        match event["type"]:
            case "text":
                self.text, self.note = self.text + event["text"], ""
            case "reset":
                self.text = ""
            case "tool":
                self.note = event["tool"].replace(".", " ").replace("_", " ") + "…"
            case "progress":
                self.note = event["text"]


class Feed:
    """Every update is read from the store, and a repeat does no harm. An event only says when to look.

    The `cursor` is the transcript's revision. It rises in the order of commits, so it passes none by.
    """

    def __init__(
        self, store: Store, scope: str, text: Callable[[str], str], cursor: int | None = None
    ) -> None:
        self._store, self._scope, self._text, self._cursor = store, scope, text, cursor
        self._woken: str | None = None
        self._drafts: dict[str, _Draft] = {}

    async def updates(self, seconds: float) -> AsyncIterator[Document]:
        """One at once, and then one for each change until the time is up."""
        deadline = time.monotonic() + seconds
        while True:
            yield await self._update()
            if not await self._wait(deadline - time.monotonic()):
                return
            written = sum(len(draft.text) for draft in self._drafts.values())
            await asyncio.sleep(_PAUSE + written / _CHARACTERS_A_SECOND if written else 0)

    async def page(self, before: str | None = None) -> Document:
        records = await self._store.scan(self._scope, MESSAGES, after=before, reverse=True, limit=PAGE + 1)
        return {"messages": await self._shown(records[:PAGE]), "earlier": len(records) > PAGE}

    async def _update(self) -> Document:
        if events := await self._store.events(self._scope, CHANGED.topic, after=self._woken, timeout=0):
            self._woken = events[-1].cursor
        # Messages before drafts, so that no reply is shown beside its own draft.
        return await self._changes() | {"drafts": await self._being_written(), "cursor": self._cursor}

    async def _changes(self) -> Document:
        revision, since = await self._store.revision(self._scope, MESSAGES), self._cursor
        self._cursor = latest = max(revision.changed, revision.deleted)
        if since == latest:
            return {"messages": []}
        if since is not None and revision.deleted <= since < latest:
            records = await self._store.changed(self._scope, MESSAGES, since)
            if len(records) <= PAGE:
                return {"messages": await self._shown(records)}
        return await self.page() | {"afresh": True}

    async def _shown(self, records: Sequence[Record]) -> list[Document]:
        in_order = sorted(records, key=lambda record: record.key)
        return await asyncio.to_thread(lambda: [shown(record, self._text) for record in in_order])

    async def _being_written(self) -> list[Document]:
        drafts: dict[str, _Draft] = {}
        for record in reversed(await self._store.scan(self._scope, TURNS, reverse=True, limit=_WATCHED)):
            if not _pending(record):
                continue
            draft = self._drafts.get(record.key) or _Draft()
            events = await self._store.events(self._scope, record.key, after=draft.after, timeout=0)
            for event in events:
                draft.take(event.data)
                draft.after = event.cursor
            # It may have ended since the scan, and then nothing more would wake this feed.
            ended = any(event.data["type"] == "result" for event in events)
            if not ended or _pending(await self._store.get(self._scope, TURNS, record.key)):
                drafts[record.key] = draft
        self._drafts = drafts
        return [
            {"turn": key, "note": draft.note, "body": await asyncio.to_thread(body, draft.text, True)}
            for key, draft in drafts.items()
        ]

    async def _wait(self, seconds: float) -> bool:
        """False if nothing happened in that time."""
        if seconds <= 0:
            return False
        topics = {CHANGED.topic: self._woken} | {key: draft.after for key, draft in self._drafts.items()}
        waits = [
            asyncio.create_task(self._store.events(self._scope, topic, after=after, timeout=seconds))
            for topic, after in topics.items()
        ]
        try:
            done, _ = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            return any(wait.result() for wait in done)
        finally:
            for wait in waits:
                wait.cancel()


def _pending(record: Record | None) -> bool:
    """A routine's firing is left out: nobody waits for it, and it may end with nothing to say."""
    turn = Turn.model_validate(record.value) if record else None
    return turn is not None and turn.status == "pending" and not turn.scheduled
