"""A turn's provisional events, on their way to whoever watches."""

import asyncio
from contextlib import suppress

from memory.store import Document, Store, StoreError

PAUSE = 0.03


class Stream:
    """Gathers events for a moment, so that a quick turn writes none and a fast model few."""

    def __init__(self, store: Store, scope: str, topic: str) -> None:
        self._store = store
        self._scope = scope
        self._topic = topic
        self._waiting: list[Document] = []
        self._timer: asyncio.TimerHandle | None = None
        self._sending: asyncio.Task[None] | None = None

    async def emit(self, event: Document) -> None:
        if event["type"] == "text" and self._waiting and self._waiting[-1]["type"] == "text":
            self._waiting[-1] = {"type": "text", "text": self._waiting[-1]["text"] + event["text"]}
        else:
            self._waiting.append(event)
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(PAUSE, self._start)

    async def close(self) -> list[Document]:
        """Gives the events not yet sent, for the turn's last commit to include."""
        if self._timer:
            self._timer.cancel()
        if self._sending:
            await self._sending
        waiting, self._waiting = self._waiting, []
        return waiting

    def _start(self) -> None:
        self._sending = asyncio.create_task(self._send())

    async def _send(self) -> None:
        while self._waiting:
            with suppress(StoreError):  # The stored reply is the real one.
                await self._store.publish(self._scope, self._topic, self._waiting.pop(0))
        self._timer = None
