"""Telegram as a channel. aiogram takes seconds to import, so all that needs it loads in the background."""

import asyncio
import importlib
from typing import TYPE_CHECKING

from fastapi import APIRouter

from agent.reflector import Reflector
from bot.channels.base import Channel
from bot.channels.telegram import webhook
from bot.channels.telegram.access import TelegramAccess
from bot.channels.telegram.chats import TAP, TELEGRAM, UPDATE, WATCH
from bot.channels.telegram.settings import telegram_settings
from bot.turns.approvals import Approvals
from bot.turns.host import Host
from bot.turns.inbox import Inbox
from bot.turns.routing import Routing
from languages import BASE
from memory.outgoing import Outgoing
from memory.queue import Pool
from memory.store import Document, Job, Operation

if TYPE_CHECKING:
    from bot.channels.telegram.service import Service


class TelegramChannel(Channel):
    """Hands each job to the `Service`, once that has loaded."""

    name = TELEGRAM
    buttons = True
    access: TelegramAccess

    def __init__(
        self, host: Host, inbox: Inbox, approvals: Approvals, reflector: Reflector, routing: Routing
    ) -> None:
        self.access = TelegramAccess(host)
        self._core = (host, inbox, approvals, reflector, routing)
        self._routing = routing
        self._secret = telegram_settings(host.settings).webhook_secret
        self._closing = asyncio.Event()  # Previews then pass to another process, and hold up no shutdown.
        self._loading: asyncio.Task[Service] | None = None

    async def deliver(self, outgoing: Outgoing, job: Job) -> None:
        await (await self._service()).delivery.deliver(outgoing, job)

    def routes(self) -> list[APIRouter]:
        async def accept(update: Document) -> None:
            await (await self._service()).intake.accept(update)

        return [webhook.routes(accept, self._secret)]

    def pools(self) -> list[Pool]:
        async def handle(job: Job) -> None:
            await (await self._service()).updates.handle(job)

        async def give_up(job: Job, error: str) -> list[Operation]:
            return await (await self._service()).updates.give_up(job)

        async def watch(job: Job) -> None:
            await (await self._service()).previews.watch(job)

        return [
            Pool({UPDATE: handle, TAP: handle}, 256, on_park=give_up),
            # A watch lasts through all the attempts of its turn, in any process, so it meets more crashes.
            Pool({WATCH: watch}, 2_000, max_attempts=100),
        ]

    async def start(self) -> None:
        try:
            await (await self._service()).start()
        except BaseException:
            self._closing.set()
            raise

    async def receive(self) -> None:
        try:
            await (await self._service()).receive()
        finally:
            self._closing.set()

    async def close(self) -> None:
        if self._loading:
            await (await self._loading).close()

    async def _service(self) -> "Service":
        self._loading = self._loading or asyncio.create_task(self._load())
        return await asyncio.shield(self._loading)

    async def _load(self) -> "Service":
        # A turn needs both, and with this first the other channels do not wait for aiogram.
        await self._routing.warmed(BASE)
        await asyncio.to_thread(importlib.import_module, "aiogram")
        from bot.channels.telegram.service import Service

        return Service(*self._core, self.access, self._closing)
