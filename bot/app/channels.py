"""Which channels there are, and keeping them receiving."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.app.assistant import Assistant
from bot.channels.base import Channel
from bot.channels.http.channel import HttpChannel
from bot.channels.telegram.channel import TelegramChannel
from bot.channels.telegram.settings import TOKEN
from bot.channels.web.channel import WebChannel


def server_channels(assistant: Assistant) -> list[Channel]:
    """The channels that `offhand serve` and `offhand worker` run."""
    core = (assistant.host, assistant.inbox, assistant.approvals, assistant.reflector)
    has_bot = TOKEN in assistant.host.settings.environment
    telegram = [TelegramChannel(*core, assistant.routing)] if has_bot else []
    return [HttpChannel(*core), WebChannel(*core), *telegram]


@asynccontextmanager
async def receiving(channels: Sequence[Channel]) -> AsyncIterator[asyncio.Future[list[None]]]:
    """Starts the channels in the background. Gives a future that is done when all have, or one has failed."""
    starts = [asyncio.create_task(channel.start()) for channel in channels]

    async def receive(channel: Channel, start: asyncio.Task[None]) -> None:
        await start
        await channel.receive()

    tasks = [asyncio.create_task(receive(*pair)) for pair in zip(channels, starts, strict=True)]
    try:
        yield (started := asyncio.gather(*starts))
    finally:
        for task in (*starts, *tasks):
            task.cancel()
        await asyncio.gather(started, *tasks, return_exceptions=True)
