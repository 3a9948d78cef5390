"""Builds Telegram's parts, and introduces the bot to Telegram."""

import asyncio
import logging
from functools import partial

from aiogram.exceptions import TelegramAPIError, TelegramBadRequest
from aiogram.methods import SetMyCommands, SetWebhook
from aiogram.types import BotCommand

from agent.reflector import Reflector
from bot.channels.actions import Actions
from bot.channels.commands import Commands
from bot.channels.interaction import channel_text
from bot.channels.media.attachments import Attachments
from bot.channels.receiver import Receiver
from bot.channels.telegram.access import TelegramAccess
from bot.channels.telegram.buttons import Buttons
from bot.channels.telegram.chats import Groups, watch_job
from bot.channels.telegram.client import LARGEST_FILE, Client
from bot.channels.telegram.content import Content
from bot.channels.telegram.delivery import Delivery
from bot.channels.telegram.errors import Down, Missing, TokenRefused
from bot.channels.telegram.flood import Flood
from bot.channels.telegram.intake import KINDS, Intake
from bot.channels.telegram.interactions import Interactions
from bot.channels.telegram.messages import Messages
from bot.channels.telegram.overhearing import Overhearing
from bot.channels.telegram.parsing import MENU
from bot.channels.telegram.polling import Poller
from bot.channels.telegram.preview import Previews
from bot.channels.telegram.sender import Sender
from bot.channels.telegram.settings import telegram_settings
from bot.channels.telegram.updates import Updates
from bot.config.environment import SetupError
from bot.turns.approvals import Approvals
from bot.turns.host import Host
from bot.turns.inbox import Inbox
from bot.turns.overheard import answers_question
from bot.turns.routing import Routing
from languages import BASE, enabled
from memory.store import StoreError

log = logging.getLogger(__name__)

_FIRST_TRY_SECONDS = 5
_PAIRING = """
{rule}
  Open this link in Telegram to become the bot's owner:

  {link}
{rule}
"""


class Service:
    """An update goes from `intake` to `updates`. `previews` shows a turn, and `delivery` its reply."""

    def __init__(
        self,
        host: Host,
        inbox: Inbox,
        approvals: Approvals,
        reflector: Reflector,
        routing: Routing,
        access: TelegramAccess,
        closing: asyncio.Event,
    ) -> None:
        self._host, self._access, self._introduced = host, access, False
        self._settings = own = telegram_settings(host.settings)
        self._client = client = Client(own.token, own.telegram_api_url)
        self._files = Attachments(host, client.download, LARGEST_FILE)
        store = host.store
        groups, flood = Groups(store), Flood(store)
        sender, provisional = Sender(client, flood, groups), Sender(client, flood, groups, provisional=True)
        interactions = Interactions(host, access, groups, client.id)
        receiver = Receiver(store, inbox, approvals, watch_job)
        actions = Actions(store, receiver, approvals, reflector, access)
        commands, content = Commands(host, access, receiver), Content(store, self._files)
        self.intake = Intake(store, client, interactions, access, receiver, approvals, host.vault)
        self.previews = Previews(host, inbox, groups, provisional, closing)
        self.delivery = Delivery(host, groups, sender, provisional)
        messages = Messages(host, access, receiver, commands, content, self.previews, sender)
        buttons = Buttons(store, interactions, access, actions, sender)
        overhearing = Overhearing(store, partial(answers_question, host, routing))
        self.updates = Updates(store, client, access, groups, interactions, messages, buttons, overhearing)

    async def start(self) -> None:
        """A wrong setting stops the process. An outage does not, so that the other channels go on."""
        try:
            await self._introduce()
        except TokenRefused as error:
            raise SetupError(f"TELEGRAM_BOT_TOKEN: Telegram does not know this token ({error})") from None
        except (Down, TelegramAPIError, StoreError) as error:
            log.warning("Telegram: %s. It will be tried again", error)

    async def receive(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._keep_introducing())
            if self._settings.telegram_webhook_url:
                await asyncio.Future()  # Updates come through the webhook's route.
            await Poller(self._host.store, self._client, self.intake).run()

    async def close(self) -> None:
        await self._files.close()
        await self._client.close()

    async def _introduce(self) -> None:
        me = await self._client.me(_FIRST_TRY_SECONDS)
        await self._access.note_bot(me.username or "")
        if url := self._settings.telegram_webhook_url:
            hook = SetWebhook(url=url, secret_token=self._settings.webhook_secret, allowed_updates=KINDS)
            try:
                await self._client.call(hook)
            except (TelegramBadRequest, Missing) as error:
                cause = getattr(error, "message", error)
                raise SetupError(f"OFFHAND_TELEGRAM_WEBHOOK_URL: Telegram says: {cause}") from None
        await asyncio.gather(*(self._set_menu(code, None if code == BASE else code) for code in enabled()))
        log.info("Serving Telegram as @%s", me.username)
        if await self._access.owner() is None:  # Printed last and framed, so that no log can hide or bury it.
            link = await self._access.invite("owner")
            print(_PAIRING.format(rule="=" * 72, link=link), flush=True)
        self._introduced = True

    async def _set_menu(self, language: str, code: str | None) -> None:
        chat = self._access.private_chat(str(self._client.id))
        menu = [
            BotCommand(command=name, description=channel_text(self._host, chat, language, f"menu.{name}"))
            for name in MENU
        ]
        try:
            await self._client.call(SetMyCommands(commands=menu, language_code=code))
        except (TelegramBadRequest, Missing) as error:
            log.warning("Telegram shows no command menu in %s: %s", language, error)

    async def _keep_introducing(self) -> None:
        pause = 1.0
        while not self._introduced:
            await asyncio.sleep(pause)
            try:
                await self._introduce()
            except (Down, TelegramAPIError, SetupError, StoreError) as error:
                log.warning("Telegram: %s. It will be tried again", error)
                pause = max(min(2 * pause, 60), getattr(error, "retry_after", 0))
