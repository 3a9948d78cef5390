"""What the bot remembers of one speaker in one chat between two messages."""

import time
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from memory.ids import key_path
from memory.origin import Origin
from memory.store import Put, Store

CONVERSATIONS = "conversations"
QUESTION_SECONDS = 1_800


class OpenQuestion(BaseModel):
    """What the direct path asked. Only the next message can answer it."""

    slot: dict[str, Any] | None = None  # The router's question.
    zone_for: str | None = None  # The message that waits for a time zone. It may be the answer to `slot`.
    at: float


class Conversation(BaseModel):
    """The speaker's language and zone, and the question that their next message may answer."""

    model_config = ConfigDict(frozen=True)

    language: str = "en"
    timezone: str | None = None  # As the client last gave it.
    asked: bool = False  # The agent's last reply asked something.
    question: OpenQuestion | None = None

    @classmethod
    async def load(cls, store: Store, origin: Origin, language: str = "en") -> Self:
        """`language` is that of a speaker who has not spoken yet."""
        record = await store.get(origin.scope, CONVERSATIONS, key_path(origin.chat, origin.speaker))
        return cls.model_validate(record.value) if record else cls(language=language)

    def save(self, origin: Origin) -> Put:
        ttl = QUESTION_SECONDS if origin.anonymous else None
        return Put(
            CONVERSATIONS,
            key_path(origin.chat, origin.speaker),
            self.model_dump(exclude_defaults=True),
            ttl=ttl,
        )

    @property
    def open_question(self) -> OpenQuestion | None:
        return self.question if self.question and time.time() - self.question.at < QUESTION_SECONDS else None
