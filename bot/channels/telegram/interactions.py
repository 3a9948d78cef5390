"""From Telegram's sender and chat to an origin, with its scope, roles and language."""

from dataclasses import dataclass

from aiogram.types import Chat, Message, User

import languages
from bot.channels.interaction import Interaction
from bot.channels.telegram.access import TelegramAccess
from bot.channels.telegram.chats import Groups, Place, origin_at
from bot.channels.telegram.parsing import name_of, place_of, sender_of
from bot.turns.conversation import Conversation
from bot.turns.host import Host


@dataclass(frozen=True, slots=True)
class Interactions:
    host: Host
    access: TelegramAccess
    groups: Groups
    bot_id: int  # Part of each id, since a new bot numbers the same chat's messages afresh.

    async def of_message(self, message: Message) -> Interaction | None:
        sender = sender_of(message)
        return await self.at(place_of(message), sender, message.message_id) if sender else None

    async def at(self, place: Place, sender: User | Chat, message: int) -> Interaction:
        group = await self.groups.find(place.chat) if place.chat < 0 else None
        home = Place(group.first, place.topic) if group else place
        origin = origin_at(home, sender.id, name_of(sender), await self.access.roles(str(sender.id)))
        tag = (sender.language_code or "") if isinstance(sender, User) else ""
        usual = languages.language(tag.partition("-")[0]).code
        language = (await Conversation.load(self.host.store, origin, usual)).language
        return Interaction(self.host, origin, language, (str(self.bot_id), str(place.chat)), message)
