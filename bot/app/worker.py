"""A process that runs jobs and receives messages. With HTTP beside it, it is the server."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from bot.app import garbage_collector
from bot.app.assistant import Assistant, open_assistant
from bot.app.channels import receiving, server_channels
from bot.app.settings import SECTIONS, check_channel_settings
from bot.channels.base import Channel
from bot.config.redaction import hide_keys
from bot.config.settings import Settings
from bot.skills.catalog import Catalog
from memory.encoder import load_encoder

log = logging.getLogger(__name__)


async def work(settings: Settings) -> None:
    catalog = Catalog(settings)
    check_channel_settings(settings)
    stopping = asyncio.Event()
    encoder = load_encoder(settings.encoder, say=log.warning)
    async with open_assistant(settings, catalog, encoder) as assistant:
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
        async with running(assistant, server_channels(assistant), stopping.set):
            log.info("Running jobs from %s", "Redis" if settings.redis_url else settings.data_dir)
            await stopping.wait()
            log.info("Draining")


@asynccontextmanager
async def running(
    assistant: Assistant, channels: Sequence[Channel], stop: Callable[[], None]
) -> AsyncIterator[None]:
    """If a channel cannot start, `stop` must end the block, which then raises the cause."""
    hide_keys(assistant.host.settings, SECTIONS)  # Again, since a first start has generated secrets by now.
    async with assistant.working(channels), receiving(channels) as started, assistant.warming_up():
        garbage_collector.freeze()
        started.add_done_callback(lambda _: stop() if started.exception() else garbage_collector.freeze())
        yield
        if started.done():
            started.result()
