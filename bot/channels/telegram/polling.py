"""Long polling, by one process at a time. The offset moves only past updates that are stored."""

import asyncio
import logging
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from aiogram.exceptions import TelegramAPIError, TelegramRetryAfter
from aiogram.methods import DeleteWebhook

from bot.channels.telegram.client import TIMEOUT, Client, RawUpdates
from bot.channels.telegram.errors import Down, Missing
from bot.channels.telegram.intake import KINDS, Intake, chat_of
from memory.ids import new_key
from memory.store import Document, Store, StoreError

log = logging.getLogger(__name__)

ROLE = "telegram-poller"
LEASE = 6.0
LONG_POLL = 25
SHORTEST_POLL = 0.25
LONGEST_PAUSE = 15.0


@dataclass(frozen=True, slots=True)
class Poller:
    """Fetches updates and hands them to the intake."""

    store: Store
    client: Client
    intake: Intake

    async def run(self) -> None:
        owner, polling = new_key(), None
        try:
            while True:
                leading = False
                with suppress(StoreError):
                    leading = await self.store.lead(ROLE, owner, LEASE)
                if leading and polling is None:
                    log.info("This process now polls Telegram")
                    polling = asyncio.create_task(self._poll())
                elif polling and not leading:
                    polling.cancel()
                    polling = None
                await asyncio.sleep(LEASE / 6)
        finally:
            if polling:
                polling.cancel()
                await asyncio.wait([polling])
            with suppress(StoreError):
                await self.store.lead(ROLE, owner, 0)

    async def _poll(self) -> None:
        offset, pause, hook_removed = None, 0.0, False
        while True:
            try:
                if not hook_removed:
                    with suppress(Missing):
                        await self.client.call(DeleteWebhook())
                hook_removed, began = True, time.monotonic()
                asked = RawUpdates(offset=offset, timeout=LONG_POLL, allowed_updates=KINDS)
                updates = await self.client.call(asked, LONG_POLL + TIMEOUT)
                await self._accept(updates)
                # After a quiet week Telegram restarts its ids anywhere, so an offset is used only once.
                offset, pause = updates[-1]["update_id"] + 1 if updates else None, 0.0
                if not updates:  # A server that does not hold a poll open must not be asked in a tight loop.
                    await asyncio.sleep(began + SHORTEST_POLL - time.monotonic())
            except Exception as error:
                told = error.retry_after if isinstance(error, TelegramRetryAfter) else 0
                pause = told or min(2 * pause + 0.25, LONGEST_PAUSE)
                hint = " Is another program using this bot's token?" if "Conflict" in str(error) else ""
                foreseen = isinstance(error, Down | StoreError | TelegramAPIError)
                log.warning("Polling Telegram: %s.%s", error, hint, exc_info=not foreseen)
                await asyncio.sleep(pause)

    async def _accept(self, updates: list[Document]) -> None:
        """In order within a chat, and all chats at once."""
        by_chat = defaultdict(list)
        for update in updates:
            by_chat[chat_of(update)].append(update)

        async def in_order(own: list[Document]) -> None:
            for update in own:
                await self.intake.accept(update)

        for result in await asyncio.gather(*map(in_order, by_chat.values()), return_exceptions=True):
            if result:
                raise result
