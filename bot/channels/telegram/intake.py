"""Storing an update, which is all that happens before Telegram is told that it arrived."""

from bot.channels.telegram.gathering import part_record
from bot.channels.telegram.kit import Kit
from bot.channels.telegram.places import TELEGRAM, scope_of
from bot.channels.telegram.stopping import stop_on_arrival
from memory.store import Document, Enqueue, Operation

UPDATE, TAP = "telegram-update", "telegram-tap"
KINDS = [
    "message",
    "edited_message",
    "callback_query",
    "message_reaction",
    "my_chat_member",
    "stopped_message_generation",
]


def chat_of(update: Document) -> int | None:
    """None for an update that is of no use."""
    try:
        [body] = (update[kind] for kind in KINDS if kind in update)
        chat = body["chat"] if "chat" in body else body.get("message", {}).get("chat") or body["from"]
        usable = type(chat["id"]) is int and chat.get("type") != "channel"
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    return chat["id"] if usable else None


async def take_in(kit: Kit, update: Document) -> None:
    """Safe to repeat: a commit's key is kept for a week, and Telegram gives up after a day."""
    if (chat := chat_of(update)) is None:
        return
    await stop_on_arrival(kit, update)
    # A button spins until it is answered, so taps do not wait behind a transcription.
    kind = TAP if "callback_query" in update else UPDATE
    operations: list[Operation] = [*part_record(update), Enqueue(kind, kind, update, TELEGRAM)]
    await kit.store.commit(scope_of(chat), operations, key=f"update:{kit.client.id}:{update['update_id']}")
