"""A process that runs jobs and serves no HTTP."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING

from bot import garbage
from bot.app.assistant import DRAIN_SECONDS, Assistant, open_assistant
from bot.channels.http.outbox import ApiChannel
from bot.channels.telegram.importing import import_aiogram
from bot.channels.telegram.settings import telegram_settings
from bot.config.redaction import hide_keys
from bot.config.settings import Settings
from bot.skills.catalog import Catalog
from memory.encoder import load_encoder

if TYPE_CHECKING:
    from bot.channels.telegram.service import Telegram

log = logging.getLogger(__name__)


async def work(settings: Settings) -> None:
    catalog = Catalog(settings)
    telegram_settings(settings)  # A mistake in them is reported before the slow part of the start.
    stopping = asyncio.Event()
    async with open_assistant(
        settings, catalog, load_encoder(settings.encoder, say=log.warning)
    ) as assistant:
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
        async with running_jobs(assistant):
            garbage.started()
            log.info("Running jobs from %s", "Redis" if settings.redis_url else settings.data_dir)
            await stopping.wait()
            log.info("Draining")


@asynccontextmanager
async def running_jobs(
    assistant: Assistant, grace: float = DRAIN_SECONDS
) -> AsyncIterator["Telegram | None"]:
    """The API's jobs, and with a token Telegram's, for which it also takes its turn at polling."""
    host = assistant.host
    hide_keys(host.settings)  # Again, since a first start has made some by now.
    async with AsyncExitStack() as stack:
        if not (token := host.settings.telegram_bot_token):
            await stack.enter_async_context(assistant.working([ApiChannel(host)], grace=grace))
            yield None
            return
        import_aiogram()
        from bot.channels.telegram.service import open_telegram

        telegram = await stack.enter_async_context(open_telegram(assistant, token))
        working = assistant.working([ApiChannel(host), telegram.channel], telegram.pools, grace)
        await stack.enter_async_context(working)
        await stack.enter_async_context(telegram.receiving())
        yield telegram
