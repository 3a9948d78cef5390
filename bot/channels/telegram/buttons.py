"""Taps on buttons, and reactions."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from aiogram.types import CallbackQuery, MessageReactionUpdated, ReactionTypeEmoji

from bot.channels.access import Allowlist
from bot.channels.actions import Actions
from bot.channels.interaction import Declined, Interaction
from bot.channels.telegram.chats import Place
from bot.channels.telegram.interactions import Interactions
from bot.channels.telegram.sender import Sender, keyboard_of
from bot.channels.telegram.sent import SAVE_DELAY, find_sent, save_sent
from bot.channels.ticks import TICK, Ticks
from memory.outgoing import Outgoing
from memory.store import Store

_THUMBS = {"👍": True, "❤": True, "👎": False}


@dataclass(frozen=True, slots=True)
class Buttons:
    store: Store
    interactions: Interactions
    access: Allowlist
    actions: Actions
    sender: Sender

    async def tapped(self, query: CallbackQuery) -> Interaction:
        message = query.message
        chat, number = (message.chat.id, message.message_id) if message else (query.from_user.id, 0)
        interaction = await self.interactions.at(Place(chat), query.from_user, number)
        try:
            sent = await self._sent(interaction, chat)
            interaction.origin = interaction.origin.model_copy(update={"chat": sent.origin.chat})
            if (action := query.data or "").startswith(TICK):
                toast, spent = await self._tick(interaction, sent, Place(chat), action), False
            else:
                toast, spent = await self.actions.perform(interaction, sent, action), True
        except Declined as declined:
            toast = interaction.text(declined.key, **declined.values)
            spent = declined.key in ("stale", "settled")
        if spent and message:
            await self.sender.remove_buttons(Place(chat), number)
        await self.sender.answer_tap(query.id, toast)
        return interaction

    async def reacted(self, change: MessageReactionUpdated) -> None:
        added = (one for one in change.new_reaction if one not in change.old_reaction)
        thumbs = [one.emoji for one in added if isinstance(one, ReactionTypeEmoji) and one.emoji in _THUMBS]
        if not (thumbs and change.user):
            return
        interaction = await self.interactions.at(Place(change.chat.id), change.user, change.message_id)
        with suppress(Declined):
            sent = await self._sent(interaction, change.chat.id)
            if sent.origin.speaker == interaction.origin.speaker:
                await self.actions.rate(sent, _THUMBS[thumbs[0]])

    async def _tick(self, interaction: Interaction, sent: Outgoing, place: Place, action: str) -> str:
        if (ticks := Ticks.of(sent)) is None:
            raise Declined("stale")
        await ticks.tick(self.actions.receiver, interaction, action)
        sent.data |= ticks.as_data()
        interaction.writes.append(save_sent(sent, place.chat, interaction.number))
        await self.sender.remove_buttons(place, interaction.number, but=keyboard_of(ticks.rows()))
        return interaction.text("tapped.done")

    async def _sent(self, interaction: Interaction, chat: int) -> Outgoing:
        if not await self.access.welcomes(interaction.origin):
            raise Declined("revoked")
        for pause in (0, SAVE_DELAY):
            await asyncio.sleep(pause)
            if sent := await find_sent(self.store, interaction.origin.scope, chat, interaction.number):
                return sent
        raise Declined("stale")
