"""The wiring of the Telegram side. Importing this imports aiogram, which takes seconds."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from aiogram.exceptions import TelegramAPIError, TelegramBadRequest
from aiogram.methods import SetMyCommands, SetWebhook
from aiogram.types import BotCommand
from fastapi import APIRouter

from bot.app.assistant import Assistant
from bot.channels.telegram import webhook
from bot.channels.telegram.attachments import Attachments
from bot.channels.telegram.client import Client, Down, Missing, TokenRefused
from bot.channels.telegram.delivery import TelegramChannel
from bot.channels.telegram.intake import KINDS, TAP, UPDATE
from bot.channels.telegram.kit import Kit
from bot.channels.telegram.parsing import MENU
from bot.channels.telegram.polling import poll_when_leading
from bot.channels.telegram.preview import WATCH, watch
from bot.channels.telegram.settings import telegram_settings
from bot.channels.telegram.updates import Updates
from bot.channels.telegram.vision import Vision
from bot.channels.telegram.voice import open_transcriber
from bot.config.environment import SetupError
from memory.queue import Pool
from memory.store import StoreError

log = logging.getLogger(__name__)

_FIRST_TRY_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Telegram:
    kit: Kit
    channel: TelegramChannel
    pools: list[Pool]
    webhook_url: str | None
    secret: str

    @property
    def routes(self) -> APIRouter:
        return webhook.routes(self.kit, self.secret)

    @asynccontextmanager
    async def receiving(self) -> AsyncIterator[None]:
        """A wrong setting stops the start. An outage does not, so the HTTP API still serves."""
        tasks = []
        try:
            await self._introduce()
        except TokenRefused as error:
            raise SetupError(f"TELEGRAM_BOT_TOKEN: Telegram does not know this token ({error})") from None
        except (Down, TelegramAPIError) as error:
            log.warning("Telegram: %s. It will be tried again", error)
            tasks.append(asyncio.create_task(self._introduce_later()))
        if not self.webhook_url:
            tasks.append(asyncio.create_task(poll_when_leading(self.kit)))
        try:
            yield
        finally:
            self.kit.closing.set()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _introduce(self) -> None:
        kit = self.kit
        me = await kit.client.me(_FIRST_TRY_SECONDS)
        await kit.people.note_bot(me.username or "")
        if self.webhook_url:
            hook = SetWebhook(url=self.webhook_url, secret_token=self.secret, allowed_updates=KINDS)
            try:
                await kit.client.call(hook)
            except (TelegramBadRequest, Missing) as error:
                cause = getattr(error, "message", error)
                raise SetupError(f"OFFHAND_TELEGRAM_WEBHOOK_URL: Telegram says: {cause}") from None
        await self._set_menus()
        log.info("Serving Telegram as @%s", me.username)
        if await kit.people.owner() is None:  # Printed, since no log level may hide it.
            link = await kit.people.invite("owner")
            print(f"Open this link in Telegram to become the bot's owner: {link}", flush=True)

    async def _set_menus(self) -> None:
        kit = self.kit
        for language, code in (("en", None), ("zh", "zh")):
            menu = [BotCommand(command=name, description=kit.text(f"menu.{name}", language)) for name in MENU]
            try:
                await kit.client.call(SetMyCommands(commands=menu, language_code=code))
            except (TelegramBadRequest, Missing) as error:
                log.warning("Telegram shows no command menu in %s: %s", language, error)

    async def _introduce_later(self) -> None:
        pause = 1.0
        while True:
            await asyncio.sleep(pause)
            try:
                return await self._introduce()
            except (Down, TelegramAPIError, SetupError, StoreError) as error:
                log.warning("Telegram: %s. It will be tried again", error)
                pause = max(min(2 * pause, 60), getattr(error, "retry_after", 0))


@asynccontextmanager
async def open_telegram(assistant: Assistant, token: str) -> AsyncIterator[Telegram]:
    settings = assistant.host.settings
    own = telegram_settings(settings)
    async with AsyncExitStack() as stack:
        client = Client(token, settings.telegram_api_url)
        stack.push_async_callback(client.close)
        vision = Vision(assistant.host, own.vision_model)
        stack.push_async_callback(vision.close)
        if transcriber := open_transcriber(settings, own):
            stack.push_async_callback(transcriber.close)
        kit = Kit.of(assistant, client)
        updates = Updates(kit, Attachments(vision, transcriber))
        pools = [
            Pool({UPDATE: updates.handle, TAP: updates.handle}, 256, on_park=updates.give_up),
            # A watch lasts as long as its turn queues, so it sees more crashes than the turn does.
            Pool({WATCH: partial(watch, kit)}, 2_000, max_attempts=100),
        ]
        secret = own.telegram_webhook_secret or webhook.derived_secret(token)
        yield Telegram(kit, TelegramChannel(kit), pools, own.telegram_webhook_url, secret)
