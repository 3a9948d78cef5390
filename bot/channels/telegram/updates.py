"""The job of a stored update. It may run again after a crash, so each step is safe to repeat."""

import logging
from dataclasses import dataclass

from aiogram.types import Message, Update
from pydantic import ValidationError

from bot.channels.telegram.attachments import Attachments
from bot.channels.telegram.client import Down
from bot.channels.telegram.delivery import outage
from bot.channels.telegram.gate import membership_changed
from bot.channels.telegram.gathering import PARTS, gather, mark_taken, part_key, was_taken
from bot.channels.telegram.kit import Kit
from bot.channels.telegram.messages import answer, answer_edit
from bot.channels.telegram.parsing import is_addressed, is_service, parse_update, sender_of
from bot.channels.telegram.taps import reacted, tapped
from bot.channels.telegram.visit import Declined, Visit, place_of
from memory.store import Delete, Job, Operation

log = logging.getLogger(__name__)

FLOOD_NOTICE_GAP = 10


@dataclass(frozen=True, slots=True)
class Updates:
    kit: Kit
    files: Attachments

    async def handle(self, job: Job) -> None:
        try:
            update = parse_update(job.payload)
        except ValidationError as error:
            log.warning("Update %s is skipped: %s", job.payload["update_id"], error.errors()[0]["loc"])
            return
        writes: list[Operation] = []
        try:
            visit = await self._dispatch(job, update, writes)
        except Down as error:
            raise outage(error, job) from None
        await self.kit.store.commit(job.scope, [*writes, *await self._here(job, visit)], job=job, finish=True)

    async def give_up(self, job: Job, error: str) -> list[Operation]:
        message = parse_update(job.payload).message
        if message is None or (visit := await self._visit(message)) is None:
            return []
        visit.say("failed")
        return [Delete(PARTS, part_key(message.message_id)), *await self._here(job, visit)]

    async def _dispatch(self, job: Job, update: Update, writes: list[Operation]) -> Visit | None:
        kit = self.kit
        if message := update.message:
            writes.append(Delete(PARTS, part_key(message.message_id)))
            return await self._message(job, message, writes)
        if update.callback_query:
            return await tapped(kit, update.callback_query)
        # A live location is edited all the time.
        edited = update.edited_message
        if edited and not edited.location and is_addressed(edited, await kit.client.me()):
            if visit := await self._visit(edited):
                await answer_edit(visit)
            return visit
        if update.message_reaction:
            await reacted(kit, update.message_reaction)
        elif update.my_chat_member:
            await membership_changed(kit, update.my_chat_member)
        return None

    async def _message(self, job: Job, message: Message, writes: list[Operation]) -> Visit | None:
        kit, chat = self.kit, message.chat.id
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            await kit.groups.migrate(message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat)
        if is_service(message) or await was_taken(kit.store, job, message):
            return None
        parts, me = await gather(kit.store, job, message), await kit.client.me()
        writes += map(mark_taken, parts[1:])
        if not any(is_addressed(part, me) for part in parts) or (visit := await self._visit(message)) is None:
            return None
        try:
            await answer(visit, parts, me, self.files)
        except Declined as declined:
            if declined.key != "too_many" or await visit.seldom("flood", FLOOD_NOTICE_GAP):
                visit.say(declined.key, **declined.values)
        return visit

    async def _visit(self, message: Message) -> Visit | None:
        sender = sender_of(message)
        return await Visit.of(self.kit, place_of(message), sender, message.message_id) if sender else None

    async def _here(self, job: Job, visit: Visit | None) -> list[Operation]:
        """What can land with the job's end. A migrated group's writes are in another scope, and go now."""
        if visit is None or visit.origin.scope == job.scope:
            return visit.writes if visit else []
        await self.kit.store.commit(visit.origin.scope, visit.writes, key=f"update:{job.id}")
        return []
