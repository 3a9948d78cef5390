"""Reading settings from the environment and `.env`.

pydantic-settings would break `.env` files that work today. It leaves `$HOME` unexpanded, expands `${x}` in a
single-quoted password, reads "C:\\new" with a line break, skips a malformed line, and fails on UTF-16. Its
models must also derive from its own class, while a skill's settings are any pydantic model.
"""

import difflib
import io
import logging
import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TypeVar

from dotenv.parser import parse_stream
from pydantic import BaseModel, ValidationError

from memory.decoding import Undecodable, read_file

log = logging.getLogger(__name__)

M = TypeVar("M", bound=BaseModel)
_WINDOWS_PATH = re.compile(r'[^=]*=\s*"([A-Za-z]:\\[^\\"][^"]*)"')
_PROXY = re.compile(r"((https?|socks5h?)://)?([^/]*@)?([\w.-]+|\[[\w:.]+\])(:\d{1,5})?/?", re.IGNORECASE)
_SINGLE_QUOTED = re.compile(r"[^=]*=\s*'")
_VARIABLE = re.compile(r"\$\{(?P<name>\w+)(:?-(?P<default>[^}]*))?\}|\$(?P<bare>[A-Za-z]\w*)")


class SetupError(Exception):
    """Something that the operator must mend before the bot can start. The message is one line."""


def read_environment(dotenv: Path = Path(".env")) -> dict[str, str]:
    """The environment wins over the file. An empty value counts as unset."""
    values: dict[str, str] = {}
    if dotenv.is_file():
        for binding in parse_stream(io.StringIO(read_text(dotenv))):
            text, value = binding.original.string, binding.value
            line = binding.original.line + text.count("\n", 0, -len(text.lstrip()))
            if binding.error or (binding.key and value is None):
                raise SetupError(f"{dotenv}:{line}: this line is not NAME=value")
            if value and value[0] in "“‘„":
                raise SetupError(
                    f"{dotenv}:{line}: {binding.key} has curly quotes; type straight ones, or none"
                )
            if binding.key:
                path = _WINDOWS_PATH.match(text)  # "C:\new" holds no line break.
                value = path[1] if path else value or ""
                if not _SINGLE_QUOTED.match(text):
                    value = _expanded(value, values | dict(os.environ))
                values[binding.key.upper()] = value
    return {name: value.strip() for name, value in (values | dict(os.environ)).items() if value.strip()}


def use_proxies(environment: Mapping[str, str]) -> None:
    """HTTP clients look only in the process's environment, so a proxy from `.env` is put there."""
    for name, value in environment.items():
        if name.upper() in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"):
            value = re.sub("^socks://", "socks5://", value)  # As GNOME writes it.
            if not _PROXY.fullmatch(value):
                raise SetupError(f"{name}: must be like http://host:3128 or socks5://user:password@host:1080")
            os.environ[name] = value
        elif name.upper() == "NO_PROXY":
            os.environ[name] = value


def _expanded(value: str, known: Mapping[str, str]) -> str:
    """As a shell or Compose would read it. A bare `$name` that names nothing may be part of a password."""

    def lookup(found: re.Match[str]) -> str:
        if found["bare"]:
            return known.get(found["bare"], found[0])
        return known.get(found["name"]) or found["default"] or ""

    return _VARIABLE.sub(lookup, value)


def read_text(path: Path) -> str:
    try:
        return read_file(path)
    except Undecodable as error:
        raise SetupError(str(error)) from None


def names_of(model: type[BaseModel], prefix: str) -> dict[str, str]:
    """Each field's name in the environment."""
    return {name: field.alias or prefix + name.upper() for name, field in model.model_fields.items()}


def warn_of_misspelt(environment: Mapping[str, str], known: Collection[str]) -> None:
    """Only a near miss, and only a warning: the environment is shared with other programs."""
    for name in sorted(environment.keys() - set(known)):
        prefix, _, rest = name.partition("_")
        # Without the prefix, which would make any two names look alike.
        others = [other.removeprefix(f"{prefix}_") for other in known if other.startswith(f"{prefix}_")]
        for close in difflib.get_close_matches(rest, others, 1, 0.75):
            log.warning("%s is not a setting; did you mean %s_%s?", name, prefix, close)


def from_environment(model: type[M], prefix: str, environment: Mapping[str, str]) -> M:
    """A mistake names its setting but never shows the value, which may be a key."""
    names = names_of(model, prefix)
    values = {field: environment[name] for field, name in names.items() if name in environment}
    try:
        return model.model_validate(values, by_name=True, by_alias=False)
    except ValidationError as error:
        fault = error.errors()[0]
        problem = "must be set" if fault["type"] == "missing" else fault["msg"].removeprefix("Value error, ")
        place = str(fault["loc"][0]) if fault["loc"] else None
        raise SetupError(f"{names.get(place, place)}: {problem}" if place else problem) from None
