"""Storing an update, which is all that happens before Telegram is told that it arrived."""

from contextlib import suppress
from dataclasses import dataclass

from aiogram.types import Message
from pydantic import ValidationError

from bot.channels.access import Access
from bot.channels.receiver import Receiver
from bot.channels.telegram.chats import TAP, TELEGRAM, UPDATE, Place, origin_at, scope_of
from bot.channels.telegram.client import Client
from bot.channels.telegram.interactions import Interactions
from bot.channels.telegram.multipart import part_record
from bot.channels.telegram.parsing import command_of, parse_update
from bot.channels.telegram.redaction import redacted
from bot.turns.approvals import Approvals
from bot.turns.vault import Vault
from memory.store import Document, Enqueue, Operation, Store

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


@dataclass(frozen=True, slots=True)
class Intake:
    """Queues each update as a job. Only a wish to stop is acted on at once, ahead of its chat's queue."""

    store: Store
    client: Client
    interactions: Interactions
    access: Access
    receiver: Receiver
    approvals: Approvals
    vault: Vault

    async def accept(self, update: Document) -> None:
        """Safe to repeat: a commit's key is kept for a week, and Telegram gives up after a day."""
        if (chat := chat_of(update)) is None:
            return
        update, secrets = redacted(update, self.vault.feeds)
        with suppress(ValidationError):
            await self._stop_if_asked(update)
        # A button spins until it is answered, so taps do not wait behind a transcription.
        kind = TAP if "callback_query" in update else UPDATE
        operations: list[Operation] = [*part_record(update), Enqueue(kind, kind, update, TELEGRAM)]
        operations += await self.vault.records(secrets) if chat > 0 else []
        key = f"update:{self.client.id}:{update['update_id']}"
        await self.store.commit(scope_of(chat), operations, key=key)

    async def _stop_if_asked(self, raw: Document) -> None:
        text = message.get("text") if isinstance(message := raw.get("message"), dict) else None
        if not ("stopped_message_generation" in raw or "/stop" in str(text).lower()):
            return  # Most updates are not parsed until their job runs.
        update = parse_update(raw)
        if update.message:
            await self._stop_command(update.message)
        elif (pressed := update.stopped_message_generation) and pressed.chat.id > 0:
            origin = origin_at(Place(pressed.chat.id, pressed.message_thread_id), pressed.chat.id)
            if await self.store.commit(origin.scope, [], key=f"stop:{self.client.id}:{update.update_id}"):
                await self.approvals.stop(origin)

    async def _stop_command(self, message: Message) -> None:
        name, _ = command_of(message, await self.client.me()) or ("", "")
        interaction = await self.interactions.of_message(message) if name == "stop" else None
        if interaction and await self.access.serves(interaction.origin):
            await self.receiver.stop(interaction)
