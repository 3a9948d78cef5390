"""The `mcpServers` JSON that MCP servers' own instructions give."""

import json
import os
import re
from typing import Any, Self
from urllib.parse import urlsplit

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, StrictBool, ValidationError, model_validator

_VARIABLE = re.compile(r"\$\{(?:env:)?(\w+)(?::-([^}]*))?\}")


class ServerConfig(BaseModel):
    """Keys that only other clients know are ignored, so that one file can serve them all."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    name: str
    command: str = ""
    args: list[str] = Field(default=[], repr=False)
    env: dict[str, str] = Field(default={}, repr=False)
    cwd: str | None = None
    url: str = Field(default="", validation_alias=AliasChoices("url", "serverUrl", "httpUrl"), repr=False)
    headers: dict[str, str] = Field(default={}, repr=False)
    safe: StrictBool | list[str] = False
    timeout: float = Field(default=60, gt=0, le=3600)

    def is_safe(self, tool: str) -> bool:
        return self.safe if isinstance(self.safe, bool) else tool in self.safe

    @model_validator(mode="after")
    def _is_reachable(self) -> Self:
        if not re.fullmatch(r"[\w -]+", self.name):
            raise ValueError("its name may hold only letters, digits, spaces, _ and -")
        if bool(self.command) == bool(self.url):
            raise ValueError('give either "command" or "url"')
        if self.url and not (re.match(r"https?://", self.url) and urlsplit(self.url).hostname):
            raise ValueError('"url" must be an address that starts with http:// or https://')
        for name, value in self.headers.items():
            if not (
                re.fullmatch(r"[\w-]+", name, re.ASCII) and re.fullmatch(r"([!-~]([ -~]*[!-~])?)?", value)
            ):
                raise ValueError(f"the header {name!r} holds a character that cannot be sent")
        return self


def parse_servers(text: str, source: str) -> list[ServerConfig]:
    """Raises ValueError with one line, which names the place and repeats no secret."""
    document = _read(text, source)
    servers = document.get("mcpServers", document.get("servers")) if isinstance(document, dict) else None
    if not isinstance(servers, dict):
        raise ValueError(f'{source}: expected {{"mcpServers": {{"<name>": {{...}}}}}}')
    configs = []
    for name, entry in servers.items():
        try:
            if not isinstance(entry, dict):
                raise ValueError('expected an object with "command" or "url"')
            if _flag(entry, "enabled", True) and not _flag(entry, "disabled", False):
                configs.append(_server(name, entry))
        except ValueError as error:
            raise ValueError(f"{source}: server {name!r}: {error}") from None
    return configs


def _flag(entry: dict[str, Any], name: str, default: bool) -> bool:
    """The text "false" would count as true."""
    if (value := entry.get(name)) not in (None, True, False):
        raise ValueError(f'"{name}" must be true or false, without quotes')
    return default if value is None else bool(value)


def _read(text: str, source: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ValueError(f"{source}, line {error.lineno}: not valid JSON: {_explain(error)}") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{source}: {error}") from None


def _explain(error: json.JSONDecodeError) -> str:
    before, at = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos : error.pos + 1]
    if at in ("/", "#"):
        return "comments are not allowed"
    if at == "`":
        return "remove the ``` lines round it"
    if before == "," and at in ("}", "]"):
        return f"remove the comma before {at}"
    if at in ("'", "“", "”"):
        return 'use straight double quotes (")'
    return "write each backslash twice" if "escape" in error.msg else error.msg


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"{key!r} is given twice")
        found[key] = value
    return found


def _server(name: str, entry: dict[str, Any]) -> ServerConfig:
    if entry.get("type", entry.get("transport")) == "sse":
        raise ValueError("the old SSE transport is not supported; use the server's streamable HTTP address")
    given = {key: _expand(value) for key, value in entry.items() if value is not None}
    try:
        return ServerConfig.model_validate(given | {"name": name})
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        if place.startswith("safe"):
            raise ValueError('"safe" must be true or a list of tool names') from None
        unit = " (seconds)" if place == "timeout" else ""
        cause = fault["msg"].removeprefix("Value error, ")
        raise ValueError(f"{place!r}{unit}: {cause}" if place else cause) from None


def _expand(value: Any) -> Any:
    """`${NAME}` keeps a token out of the file."""
    if isinstance(value, dict):
        return {key: _expand(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_expand(inner) for inner in value]
    return _VARIABLE.sub(_variable, value) if isinstance(value, str) else value


def _variable(match: re.Match[str]) -> str:
    if (value := os.environ.get(match[1], match[2])) is None:
        raise ValueError(f"the environment variable {match[1]} is not set")
    return value
