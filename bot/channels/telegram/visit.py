"""One update from one person, and what is written when its job ends."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiogram.types import Chat, Message, User

from bot.channels.telegram.kit import Kit
from bot.channels.telegram.places import Place, origin_at
from bot.channels.telegram.preview import watch_job
from bot.errors import Invalid, TooLarge, TooMany
from bot.turns.conversation import CONVERSATIONS, Conversation
from bot.turns.inbox import MAX_TEXT
from bot.turns.record import Incoming, Turn
from memory import history
from memory.ids import key_path, new_key
from memory.origin import OPERATOR, Origin
from memory.outgoing import Outgoing
from memory.store import Conflict, Expect, Operation

_LONGEST_NAME = 64


class Declined(Exception):
    """The message gets this text of telegram.*.yaml, and no turn."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key)
        self.key, self.values = key, values


def place_of(message: Message) -> Place:
    """A thread id also marks a chain of replies, and the General topic has none."""
    return Place(message.chat.id, message.message_thread_id if message.is_topic_message else None)


def name_of(sender: User | Chat) -> str:
    return " ".join(sender.full_name.split())[:_LONGEST_NAME]


@dataclass(slots=True)
class Visit:
    kit: Kit
    place: Place
    origin: Origin
    language: str
    id: str  # Against repeats: "<bot>:<chat>/<message>". A new bot numbers the same chat afresh.
    writes: list[Operation] = field(default_factory=list)  # For the scope of `origin`.

    @classmethod
    async def of(cls, kit: Kit, place: Place, sender: User | Chat, message: int) -> "Visit":
        group = await kit.groups.find(place.chat) if place.chat < 0 else None
        home = Place(group.first, place.topic) if group else place
        origin = origin_at(home, sender.id, name_of(sender), await kit.people.roles(sender.id))
        record = await kit.store.get(origin.scope, CONVERSATIONS, key_path(origin.chat, origin.speaker))
        usual = "zh" if isinstance(sender, User) and (sender.language_code or "").startswith("zh") else "en"
        language = Conversation.model_validate(record.value).language if record else usual
        return cls(kit, place, origin, language, f"{kit.client.id}:{place.chat}/{message}")

    @property
    def user(self) -> int:
        return int(self.origin.speaker)

    @property
    def operator(self) -> bool:
        return OPERATOR in self.origin.roles

    def text(self, key: str, /, **values: Any) -> str:
        return self.kit.text(key, self.language, **values)

    def say(self, key: str, kind: str = "notice", /, **values: Any) -> None:
        text = self.text(key, **values)
        self.writes.append(Outgoing(origin=self.origin, text=text, kind=kind, reply_to=self.id).enqueue())

    def say_and_note(self, key: str, /, *, untrusted: bool = False, **values: Any) -> None:
        """For what the next message may refer to. The model sees only the history."""
        self.say(key, **values)
        said = history.Exchange(
            turn=new_key(),
            at=time.time(),
            speaker=self.origin.speaker,
            text="",
            reply=self.text(key, **values),
            untrusted=untrusted,
        )
        self.writes.append(history.append(self.origin, said))

    async def seldom(self, name: str, seconds: float) -> bool:
        """True once in a while for this person in this chat, so that a flood is not answered by one."""
        uses, _ = await self.kit.store.count(f"telegram/{name}/{self.place.chat}/{self.user}", seconds)
        return uses == 1

    async def submit(self, text: str, **details: Any) -> Turn:
        message = Incoming(**{"origin": self.origin, "text": text, "message_id": self.id} | details)
        if self.language != Conversation().language:  # A first "/help" shows no language, but the app does.
            first = Conversation(language=self.language).save(self.origin)
            with suppress(Conflict):
                await self.kit.store.commit(self.origin.scope, [Expect(CONVERSATIONS, first.key, 0), first])
        try:
            turn = await self.kit.assistant.inbox.submit(message)
        except TooLarge:
            raise Declined("too_long", limit=MAX_TEXT) from None
        except TooMany as error:
            raise Declined("too_many", seconds=round(error.retry_after) + 1) from None
        except Invalid:
            raise Declined("unsupported") from None
        if turn.status == "pending":
            self.writes.append(watch_job(turn))
        return turn
