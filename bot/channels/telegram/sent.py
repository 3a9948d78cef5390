"""What each message of the bot's stands for. A button carries only a name, so nothing in it is trusted."""

import asyncio

from pydantic import BaseModel

from bot.turns.record import RETENTION
from memory.origin import Origin
from memory.outgoing import DELIVER, Outgoing
from memory.store import Put, Store

SENT = "telegram-messages"  # By chat and message.
LATEST = "telegram-latest"  # By chat and topic.
SAVE_DELAY = 0.5  # A message is stored just after it is sent, so a quick tap may have to wait for it.


def save_sent(outgoing: Outgoing, chat: int, message: int) -> Put:
    kept = {"origin", "turn", "approval", "data", "actions", "choices"}
    value = outgoing.model_dump(mode="json", include=kept, exclude_defaults=True)
    return Put(SENT, f"{chat}/{message}", value, ttl=RETENTION)


async def find_sent(store: Store, scope: str, chat: int, message: int) -> Outgoing | None:
    record = await store.get(scope, SENT, f"{chat}/{message}")
    return Outgoing(text="", **record.value) if record else None


class LastSent(BaseModel):
    """The last thing that the bot said in a chat."""

    messages: list[int] = []
    offer: int | None = None  # The reply whose buttons go when the next one comes.

    @classmethod
    async def load(cls, store: Store, origin: Origin) -> "LastSent":
        record = await store.get(origin.scope, LATEST, origin.chat)
        return cls.model_validate(record.value) if record else cls()

    def save(self, origin: Origin) -> Put:
        return Put(LATEST, origin.chat, self.model_dump(), ttl=RETENTION)


async def last_shown(store: Store, origin: Origin, chat: int, before: int) -> tuple[int, Outgoing | None]:
    """The bot's last message here and its number. None if it came after the message `before` was written."""
    if await store.lane_depth(origin.scope, origin.lane(DELIVER)):
        await asyncio.sleep(SAVE_DELAY)
    number = max((await LastSent.load(store, origin)).messages, default=0)
    return number, await find_sent(store, origin.scope, chat, number) if 0 < number < before else None
