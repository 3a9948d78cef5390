"""What was said in a chat, by either path."""

import time

from pydantic import BaseModel

from memory.ids import key_path, new_key
from memory.origin import Origin
from memory.store import Put, Store

HISTORY = "history"  # Keyed by chat, then by the time of the reply.
RETENTION = 90 * 86_400


class Action(BaseModel):
    """One tool call of a turn, in brief."""

    tool: str
    arguments: str
    ok: bool
    changed: bool = False  # It succeeded, and was more than a read.
    error: str | None = None
    code: str | None = None
    retryable: bool = False  # A passing fault, from which nothing lasting should be learned.


class Exchange(BaseModel):
    """One message and its reply, as later prompts and the reflector see them."""

    turn: str
    at: float
    speaker: str
    speaker_name: str = ""
    text: str  # The user's own words. Empty when the bot spoke first, as with a reminder.
    quoted: str = ""  # Someone else's text that came with them: a forward, or the message replied to.
    reply: str
    citation: str = ""  # The line of sources that followed the reply.
    path: str | None = None
    status: str = "done"
    command: str | None = None  # The slash command that it was. After "new", nothing earlier is shown.
    actions: list[Action] = []
    untrusted: bool = False  # Outside text was in the prompt, so the reply may carry it.
    recalled: list[str] = []  # Public ids of the entries that were in the prompt.


def append(origin: Origin, exchange: Exchange) -> Put:
    value = exchange.model_dump(exclude_defaults=True)
    return Put(HISTORY, key_path(origin.chat) + new_key(), value, ttl=RETENTION)


def append_notice(origin: Origin, turn: str, text: str, untrusted: bool) -> Put:
    """For a message that the bot sends by itself, so that the model knows what the next one refers to."""
    said = Exchange(
        turn=turn, at=time.time(), speaker=origin.speaker, text="", reply=text, untrusted=untrusted
    )
    return append(origin, said)


async def recent(store: Store, origin: Origin, limit: int) -> list[Exchange]:
    """The chat's last exchanges, oldest first."""
    records = await store.scan(origin.scope, HISTORY, prefix=key_path(origin.chat), reverse=True, limit=limit)
    return [Exchange.model_validate(record.value) for record in reversed(records)]
