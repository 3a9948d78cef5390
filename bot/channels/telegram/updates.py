"""The job of a stored update. It may run again after a crash, so each step is safe to repeat."""

import logging
from collections.abc import Awaitable
from dataclasses import dataclass

from aiogram.types import ChatMemberUpdated, Message, Update
from pydantic import ValidationError

from bot.channels.access import REFUSAL
from bot.channels.interaction import Declined, Interaction
from bot.channels.telegram.access import TelegramAccess
from bot.channels.telegram.buttons import Buttons
from bot.channels.telegram.chats import Groups, Place
from bot.channels.telegram.client import Client
from bot.channels.telegram.errors import Down, outage
from bot.channels.telegram.interactions import Interactions
from bot.channels.telegram.messages import Messages
from bot.channels.telegram.multipart import PARTS, gather, mark_taken, part_key, was_taken
from bot.channels.telegram.overhearing import Overhearing, note_chatter
from bot.channels.telegram.parsing import is_addressed, is_service, parse_update
from memory.store import Delete, Job, Operation, Store

log = logging.getLogger(__name__)

FLOOD_NOTICE_GAP = 10
_GONE = ("left", "kicked")


@dataclass(frozen=True, slots=True)
class Updates:
    """Hands each kind of update to its handler, and commits what that wrote with the end of the job."""

    store: Store
    client: Client
    access: TelegramAccess
    groups: Groups
    interactions: Interactions
    messages: Messages
    buttons: Buttons
    overhearing: Overhearing

    async def handle(self, job: Job) -> None:
        try:
            update = parse_update(job.payload)
        except ValidationError as error:
            log.warning("Update %s is skipped: %s", job.payload["update_id"], error.errors()[0]["loc"])
            return
        writes: list[Operation] = []
        try:
            interaction = await self._dispatch(job, update, writes)
        except Down as error:
            raise outage(error, job) from None
        writes += await self._writes_of(job, interaction) if interaction else []
        await self.store.commit(job.scope, writes, job=job, finish=True)

    async def give_up(self, job: Job) -> list[Operation]:
        message = parse_update(job.payload).message
        if message is None or (interaction := await self.interactions.of_message(message)) is None:
            return []
        interaction.say("failed")
        return [Delete(PARTS, part_key(message.message_id)), *await self._writes_of(job, interaction)]

    async def _dispatch(self, job: Job, update: Update, writes: list[Operation]) -> Interaction | None:
        if message := update.message:
            writes.append(Delete(PARTS, part_key(message.message_id)))
            return await self._message(job, message, writes)
        if update.callback_query:
            return await self.buttons.tapped(update.callback_query)
        # A live location is edited all the time.
        if (edited := update.edited_message) and not edited.location:
            if interaction := await self.interactions.of_message(edited):
                me = await self.client.me()
                await _or_decline(
                    interaction, self.messages.handle_edit(interaction, edited, me, update.update_id)
                )
            return interaction
        if update.message_reaction:
            await self.buttons.reacted(update.message_reaction)
        elif update.my_chat_member and update.my_chat_member.chat.id < 0:
            return await self._membership(update.my_chat_member)
        return None

    async def _message(self, job: Job, message: Message, writes: list[Operation]) -> Interaction | None:
        chat = message.chat.id
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            await self.groups.migrate(
                message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat
            )
        if is_service(message) or await was_taken(self.store, job, message):
            return None
        parts, me = await gather(self.store, job, message), await self.client.me()
        writes += map(mark_taken, parts[1:])
        if (interaction := await self.interactions.of_message(message)) is None:
            return None
        origin = interaction.origin
        if any(is_addressed(part, me) for part in parts) or await self.overhearing.is_answer(origin, message):
            await _or_decline(interaction, self.messages.handle(interaction, parts, me))
        elif await self.access.serves(origin):
            interaction.writes.append(note_chatter(origin, message))
        return interaction

    async def _membership(self, change: ChatMemberUpdated) -> Interaction | None:
        chat, user = change.chat.id, change.from_user
        if change.new_chat_member.status in _GONE:
            await self.access.bot_removed(chat)
        elif change.old_chat_member.status in _GONE and await self.access.bot_added(chat, user.id):
            interaction, me = await self.interactions.at(Place(chat), user, 0), await self.client.me()
            if await self.access.serves(interaction.origin):
                hears_all = me.can_read_all_group_messages or change.new_chat_member.status == "administrator"
                interaction.say("added", name=me.username, hears_all=hears_all)
            else:
                interaction.say("group_refused", REFUSAL)
            return interaction
        return None

    async def _writes_of(self, job: Job, interaction: Interaction) -> list[Operation]:
        """The writes to commit with the job. A migrated group's are in another scope, so they commit here."""
        if interaction.origin.scope == job.scope or not interaction.writes:
            return interaction.writes
        await self.store.commit(interaction.origin.scope, interaction.writes, key=f"update:{job.id}")
        return []


async def _or_decline(interaction: Interaction, handling: Awaitable[None]) -> None:
    """Tells the sender if their message is declined."""
    try:
        await handling
    except Declined as declined:
        if declined.key != "too_many" or await interaction.seldom("flood", FLOOD_NOTICE_GAP):
            interaction.say(declined.key, **declined.values)
