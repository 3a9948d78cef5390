"""Turns that wait for a reflection. Their text is in records, not jobs, so erasing a scope takes it."""

import time

from pydantic import BaseModel

from memory.batch import Batch
from memory.entries.entry import tidy
from memory.entries.secrets import without_secrets
from memory.entries.tombstones import QUEUE_RETENTION
from memory.history import Exchange
from memory.ids import key_path, new_key
from memory.origin import Origin
from memory.store import Enqueue

BACKLOG = "reflection-inbox"
REFLECT = "reflect"
MOST_TURNS = 12


class QueuedTurn(BaseModel):
    origin: Origin
    exchange: Exchange
    corrects: Exchange | None = None
    disliked: bool = False
    taken_by: str | None = None  # A parked job keeps its turns, so that they do not spoil the next batch.

    @property
    def key(self) -> str:
        return key_path(self.origin.chat) + self.exchange.turn

    @property
    def exchanges(self) -> list[Exchange]:
        return [self.corrects, self.exchange] if self.corrects else [self.exchange]

    async def save(self, batch: Batch) -> None:
        # It must not outlive the traces of what was removed after it was said.
        ttl = max(self.exchange.at + QUEUE_RETENTION - time.time(), 1)
        await batch.put(BACKLOG, self.key, self.model_dump(mode="json", exclude_defaults=True), ttl=ttl)

    def job(self, quiet: float | None = None) -> Enqueue:
        """At once, or after `quiet` seconds unless the chat has gone on by then."""
        payload = {"chat": self.origin.chat, "key": self.key, "token": new_key(), "urgent": quiet is None}
        return Enqueue(
            REFLECT, self.origin.lane(REFLECT), payload, due=time.time() + quiet if quiet else None
        )


async def take(batch: Batch, chat: str, key: str, token: str, urgent: bool) -> list[QueuedTurn]:
    """The turns that a job reflects on, oldest first. The same again when it is retried."""
    waiting = [
        QueuedTurn.model_validate(value) for value in (await batch.scan(BACKLOG, key_path(chat))).values()
    ]
    waiting.sort(key=lambda turn: turn.exchange.at)
    if mine := [turn for turn in waiting if turn.taken_by == token]:
        return mine
    free = [turn for turn in waiting if turn.taken_by is None]
    if all(turn.key != key for turn in free):
        return []
    if not urgent and free[-1].key != key and len(free) < MOST_TURNS:
        return []
    for turn in free[:MOST_TURNS]:
        turn.taken_by = token
        await turn.save(batch)
    if len(free) > MOST_TURNS:
        batch.add(free[-1].job())
    return free[:MOST_TURNS]


def censored(exchange: Exchange) -> Exchange:
    """What the reflector may see: no secrets, and nothing that the user only forwarded."""

    def safe(text: str) -> str:
        return without_secrets(tidy(text), said=exchange.text)

    actions = [
        action.model_copy(update={"arguments": safe(action.arguments), "error": safe(action.error or "")})
        for action in exchange.actions
    ]
    cleaned = {"text": safe(exchange.text), "reply": safe(exchange.reply), "quoted": "", "actions": actions}
    return exchange.model_copy(update=cleaned | {"untrusted": exchange.untrusted or bool(exchange.quoted)})
