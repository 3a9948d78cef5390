"""One process that serves HTTP and runs jobs."""

import asyncio
import errno
import logging
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from bot.app.assistant import open_assistant
from bot.app.channels import server_channels
from bot.app.http import create_app
from bot.app.http_auth import Tokens
from bot.app.settings import check_channel_settings
from bot.app.worker import running
from bot.config.environment import SetupError
from bot.config.secrets import kept_secret
from bot.config.settings import DRAIN_SECONDS, Settings
from bot.skills.catalog import Catalog
from memory.encoder import load_encoder

log = logging.getLogger(__name__)


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Uvicorn's own would raise the signal again once HTTP stops, before the jobs have drained."""
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, self.handle_exit, number, None)
        yield


async def serve(settings: Settings) -> None:
    catalog = Catalog(settings)
    check_channel_settings(settings)
    with _bound(settings) as listener:
        tokens = Tokens(
            api=settings.api_key or kept_secret(settings.data_dir, "api_key"),
            admin=settings.admin_token or kept_secret(settings.data_dir, "admin_token"),
        )
        encoder = load_encoder(settings.encoder, say=log.warning)
        async with open_assistant(settings, catalog, encoder) as assistant:
            channels = server_channels(assistant)
            config = uvicorn.Config(
                create_app(assistant, tokens, channels),
                log_config=None,
                access_log=False,
                lifespan="off",
                ws="none",
                server_header=False,
                # Longer than clients keep an idle connection, so that none is cut as they reuse it.
                timeout_keep_alive=75,
                timeout_graceful_shutdown=DRAIN_SECONDS,
            )
            server = _Server(config)
            async with running(assistant, channels, lambda: server.handle_exit(signal.SIGTERM, None)):
                address = f"http://{settings.host}:{settings.port}"
                log.info("Serving on %s, with the API's docs at /docs", address)
                log.info("Chat with the bot at %s/chat, and see its admin pages at /admin", address)
                await server.serve([listener])


@contextmanager
def _bound(settings: Settings) -> Iterator[socket.socket]:
    """Bound before the slow part of the start, so that a port in use is reported at once."""
    # Naming the protocol is what makes asyncio turn off Nagle's delay on its connections.
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    with socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((settings.host, settings.port))
        except (OSError, TypeError) as error:
            name = "PORT" if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES) else "HOST"
            raise SetupError(
                f"OFFHAND_{name}: cannot listen on {settings.host}:{settings.port}: {error}"
            ) from None
        yield listener
