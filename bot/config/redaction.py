"""Which of the operator's settings are keys, and so must not be logged or stored."""

import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from bot.config.environment import SetupError, read_text
from bot.config.settings import Settings
from memory.masking import STORED, Mask

LOGGED = Mask(shortest=8)

_KEPT = ("api_key", "admin_token", "callback_secret")
_OWN = {
    "OPENAI_API_KEY",
    "TELEGRAM_BOT_TOKEN",
    "OFFHAND_FALLBACK_API_KEY",
    "OFFHAND_REDIS_URL",
    "OFFHAND_TELEGRAM_WEBHOOK_SECRET",
    "OFFHAND_TRANSCRIPTION_API_KEY",
    *(f"OFFHAND_{name.upper()}" for name in _KEPT),
}
_NAMED_AS_KEY = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$")
_PASSWORD_IN_URL = re.compile(r"://[^:/@]*:([^@]+)@")


def hide_keys(settings: Settings) -> None:
    """Those of the settings, and those that were made and kept in the data folder."""
    # A name alone can mislead, so a skill's or an MCP server's key is masked in logs but never in data.
    for name, value in settings.environment.items():
        (_hide if name in _OWN else LOGGED.hide)(*_keys_in(name, value))
    for name in _KEPT:
        with suppress(SetupError):
            _hide(read_text(settings.data_dir / name).strip())


def _hide(*keys: str) -> None:
    LOGGED.hide(*keys)
    STORED.hide(*keys)


def _keys_in(name: str, value: str) -> Iterator[str]:
    if _NAMED_AS_KEY.search(name):
        yield value
    if name == "TELEGRAM_BOT_TOKEN":
        yield value.partition(":")[2]
    for password in _PASSWORD_IN_URL.findall(value):
        yield from (password, unquote(password))
