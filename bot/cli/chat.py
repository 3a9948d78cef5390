"""`offhand chat`: one user's session, with the bot's jobs in the same process."""

import getpass
import logging
import sys

from bot.app.assistant import open_assistant
from bot.channels.telegram.access import TelegramAccess
from bot.channels.telegram.settings import TOKEN
from bot.channels.terminal.channel import TerminalChannel
from bot.channels.terminal.keyboard import keyboard
from bot.config.environment import SetupError
from bot.config.settings import Settings
from bot.console import local_zone
from bot.skills.catalog import Catalog
from memory.encoder import load_encoder

log = logging.getLogger(__name__)

_FITTING = "The router is learning from its examples, which takes several minutes the first time."


async def chat(settings: Settings, name: str | None) -> None:
    if name and not name.isprintable():
        raise SetupError("--name: it must be printable UTF-8 text")
    if settings.timezone is None:
        settings = settings.model_copy(update={"timezone": local_zone()})
    async with open_assistant(settings, Catalog(settings), load_encoder(settings.encoder)) as assistant:
        scripted = not (sys.stdin and sys.stdin.isatty())
        if not assistant.fitting.done():
            log.warning(
                "%s %s", _FITTING, "Piped messages wait for it." if scripted else "Common phrasings work now."
            )
        if scripted:
            await assistant.fitting  # A script should get the same answers on its first run as on later ones.
        host, user = assistant.host, name or getpass.getuser()
        terminal = TerminalChannel(host, assistant.inbox, assistant.approvals, user, keyboard())
        elsewhere = [TelegramAccess(host)] if TOKEN in settings.environment else []
        async with assistant.working([terminal], elsewhere, grace=10), assistant.warming_up():
            await terminal.receive()
