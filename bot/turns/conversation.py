"""What the bot remembers of one speaker in one chat between two messages."""

import time
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from memory.ids import key_path
from memory.origin import Origin
from memory.store import Delete, Operation, Place, Put, Readable
from router import Request

CONVERSATIONS, LAST_TURNS = "conversations", "last-turns"
LIVE_CHATS = "live-chats"
QUESTION_SECONDS = 1_800
FOLLOW_UP_SECONDS = 900


class Choice(BaseModel):
    """One answer on offer. It makes a call, or else counts as if its label had been typed."""

    label: str
    intent: str | None = None
    slots: dict[str, Any] = {}


class OpenQuestion(BaseModel):
    """What the direct path asked."""

    slot: dict[str, Any] | None = None  # The router's question.
    zone_for: str | None = None  # The message that waits for a time zone. It may be the answer to `slot`.
    unsure_of: str | None = None  # The message that may have meant the first of the choices.
    turn: str | None = None  # The key of that message's turn.
    choices: list[Choice] = []
    untrusted: bool = False  # The choices came from outside text.
    repeats: int = 0  # How often it was asked again, after another request.
    at: float


class LastTurn(BaseModel):
    """The speaker's last direct call."""

    key: str
    request: Request


class Conversation(BaseModel):
    """The speaker's language and zone, and what their next message may answer or follow up."""

    model_config = ConfigDict(frozen=True)

    language: str = "en"
    timezone: str | None = None  # As the client last gave it.
    asked: bool = False  # The agent's last reply asked something.
    question: OpenQuestion | None = None
    last: LastTurn | None = None
    handoff: str | None = None  # The public id of the handoff under which an operator has this chat.

    @staticmethod
    def places(origin: Origin) -> list[Place]:
        key = key_path(origin.chat, origin.speaker)
        return [(name, key) for name in (CONVERSATIONS, LAST_TURNS, LIVE_CHATS)]

    @classmethod
    async def load(cls, store: Readable, origin: Origin, language: str = "en") -> Self:
        """`language` is that of a speaker who has not spoken yet."""
        record, last, live = (await store.get_many(origin.scope, cls.places(origin))).values()
        value = record.value if record else {"language": language}
        return cls.model_validate(value | {"last": last and last.value, "handoff": live and live.value["id"]})

    def save(self, origin: Origin) -> Put:
        value = self.model_dump(exclude_defaults=True, exclude={"last", "handoff"})
        ttl = QUESTION_SECONDS if origin.anonymous else None
        return Put(CONVERSATIONS, key_path(origin.chat, origin.speaker), value, ttl=ttl)

    def changes(self, origin: Origin, old: "Conversation") -> list[Operation]:
        """The last turn holds the user's words, so it has a record of its own that soon expires."""
        key, put = key_path(origin.chat, origin.speaker), self.save(origin)
        operations: list[Operation] = [] if put.value == old.save(origin).value else [put]
        if self.last is None:
            operations += [Delete(LAST_TURNS, key)] if old.last else []
        elif self.last != old.last:
            operations.append(Put(LAST_TURNS, key, self.last.model_dump(mode="json"), ttl=FOLLOW_UP_SECONDS))
        return operations

    @property
    def open_question(self) -> OpenQuestion | None:
        return self.question if self.question and time.time() - self.question.at < QUESTION_SECONDS else None

    @property
    def previous(self) -> Request | None:
        fresh = self.last and time.time() - self.last.request.at.timestamp() < FOLLOW_UP_SECONDS
        return self.last.request if self.last and fresh else None
