"""Which of the operator's settings are keys, and so must not be logged or stored."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from urllib.parse import unquote

from pydantic import BaseModel

from bot.config.environment import SetupError, names_of, read_text
from bot.config.settings import PREFIX, Settings
from memory.masking import STORED, Mask

LOGGED = Mask(shortest=8)

_KEPT = ("api_key", "admin_token", "callback_secret", "secret_key")
_NAMED_AS_KEY = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$")
_PASSWORD_IN_URL = re.compile(r"://[^:/@]*:([^@]+)@")


def hide_keys(settings: Settings, sections: Iterable[type[BaseModel]]) -> None:
    """Those that the `sections` of the settings keep out of their repr, and those in the data folder."""
    own = {
        name
        for section in sections
        for field, name in names_of(section, PREFIX).items()
        if not section.model_fields[field].repr
    }
    # A name alone can mislead, so a skill's or an MCP server's key is masked in logs but never in data.
    for name, value in settings.environment.items():
        (_hide if name in own else LOGGED.hide)(*_keys_in(name, value))
    for name in _KEPT:
        with suppress(SetupError):
            _hide(read_text(settings.data_dir / name).strip())


def _hide(*keys: str) -> None:
    LOGGED.hide(*keys)
    STORED.hide(*keys)


def _keys_in(name: str, value: str) -> Iterator[str]:
    if _NAMED_AS_KEY.search(name):
        yield value
        if value.partition(":")[0].isdecimal():  # A bot's token: its id, and the secret.
            yield value.partition(":")[2]
    for password in _PASSWORD_IN_URL.findall(value):
        yield from (password, unquote(password))
