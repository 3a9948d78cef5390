"""Who may use the bot in Telegram."""

from bot.channels.access import Allowlist
from bot.channels.telegram.chats import TELEGRAM, Groups, Place, origin_at
from bot.channels.telegram.settings import telegram_settings
from bot.errors import NotFound
from bot.turns.host import Host
from memory.origin import SYSTEM, Origin
from memory.store import Put


class TelegramAccess(Allowlist):
    """A group is served for as long as its sponsor, who added the bot to it, is allowed."""

    def __init__(self, host: Host) -> None:
        settings = host.settings
        operators, allowed = list(map(str, settings.operators)), list(map(str, settings.allowed_users))
        super().__init__(TELEGRAM, host, operators, allowed, telegram_settings(settings).telegram_open)
        self._groups = Groups(host.store)

    def private_chat(self, user: str) -> Origin:
        return origin_at(Place(int(user)), int(user))

    def user_id(self, typed: str) -> str | None:
        return str(int(typed)) if typed.isdecimal() and len(typed) < 16 and int(typed) else None

    async def link(self, code: str) -> str:
        if (bot := await self._store.get(SYSTEM, TELEGRAM, "bot")) is None:
            raise NotFound("No Telegram bot is connected yet. Set TELEGRAM_BOT_TOKEN.")
        return f"https://t.me/{bot.value['username']}?start={code}"

    async def note_bot(self, username: str) -> None:
        """Stored, so that any process can make a link."""
        await self._store.commit(SYSTEM, [Put(TELEGRAM, "bot", {"username": username})])

    async def serves(self, origin: Origin) -> bool:
        if origin.group:
            return await self._serves_group(Place.of(origin).chat)
        return await super().serves(origin)

    async def adopt_group(self, chat: int, user: int) -> bool:
        """Telegram keeps updates for a day, so it may never have said who added the bot."""
        unknown = chat < 0 and await self._groups.find(chat) is None
        if adopted := unknown and await self.allows(str(user)):
            await self._groups.sponsor(chat, user)
        return adopted

    async def bot_added(self, chat: int, user: int) -> bool:
        """False if the group is served already: a migration can look like being added."""
        if new := not await self._serves_group(chat):
            await self._groups.sponsor(chat, user)
        return new

    async def bot_removed(self, chat: int) -> None:
        if (group := await self._groups.find(chat)) and group.current == chat:
            await self._groups.sponsor(chat, None)

    async def _serves_group(self, chat: int) -> bool:
        group = await self._groups.find(chat)
        return group is not None and group.sponsor is not None and await self.allows(str(group.sponsor))
