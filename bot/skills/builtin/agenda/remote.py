"""Reaches a user's calendar through the page reader's guard. No error here quotes an address."""

import asyncio
import base64
import json
import re
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import unquote, urlsplit

from memory.decoding import Undecodable, decode
from offhand import ToolError

if TYPE_CHECKING:
    from agent.web.download import Download

MAX_BYTES = 10_000_000
MAX_SECONDS = 20
_CHILDREN = ThreadPoolExecutor(4, "ical")
_ADDRESS = re.compile(r"(?:https?|webcals?)://[^\s<>]+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Server:
    """A calendar's address, and the login if it needs one."""

    address: str = field(repr=False)
    user: str | None = field(repr=False)
    password: str = field(repr=False)
    allowed: frozenset[tuple[str, int]]

    @classmethod
    def of(cls, text: str, allowed: frozenset[tuple[str, int]]) -> Self:
        """From "ADDRESS [USER [PASSWORD]]", as the user typed it."""
        try:
            if not (found := _ADDRESS.search(text)):
                raise ValueError
            parts, login = urlsplit(found[0]), text[found.end() :].removeprefix(">").split(maxsplit=1)
            at_home = (parts.hostname, parts.port or 80) in allowed
        except ValueError:
            raise ToolError("that is not a calendar's address", code="bad_address") from None
        scheme = {"webcal": "http" if at_home else "https", "webcals": "https"}.get(
            parts.scheme, parts.scheme
        )
        address = parts._replace(scheme=scheme, netloc=parts.netloc.rpartition("@")[2]).geturl()
        user, password, *_ = *login, "", ""
        user, password = user or unquote(parts.username or ""), password or unquote(parts.password or "")
        return cls(address, user or None, password.strip(), allowed)

    @property
    def host(self) -> str:
        return urlsplit(self.address).hostname or ""

    @property
    def is_feed(self) -> bool:
        return self.user is None or urlsplit(self.address).path.lower().endswith(".ics")

    async def send(
        self, method: str, url: str, body: bytes | None = None, headers: Mapping[str, str] | None = None
    ) -> "Download":
        from agent.web.download import Request
        from agent.web.fetch import fetch

        headers, parts = {"Accept": "*/*", **(headers or {})}, urlsplit(url)
        if self.user is not None:
            if parts.scheme == "http" and (parts.hostname, parts.port or 80) not in self.allowed:
                raise ToolError("a password is sent only over https, or to an allowed host", code="refused")
            login = base64.b64encode(f"{self.user}:{self.password}".encode()).decode()
            headers["Authorization"] = f"Basic {login}"
        try:
            _, answer = await fetch(url, self.allowed, Request(method, headers, body, MAX_BYTES))
        except ToolError as error:
            if error.code == "refused":
                raise ToolError("the calendar is not at a public address", code="refused") from None
            raise unreachable() from None
        if answer.status == 401:
            raise ToolError("the calendar's server refused the login", code="login")
        if answer.cut:
            raise ToolError(f"the calendar has over {MAX_BYTES:,} bytes", code="unreadable")
        if answer.status >= 500 or answer.status == 429:
            raise unreachable()
        return answer

    async def feed(self) -> str:
        answer = await self.send("GET", self.address)
        return await asyncio.to_thread(calendar_text, answer.body)


def calendar_text(body: bytes) -> str:
    """Lines are joined first, since a long one may be folded in the middle of a character."""
    try:
        text = decode(re.sub(rb"\r?\n[ \t]", b"", body))[0]
    except Undecodable:
        raise unreadable() from None
    text = "\n".join(line.rstrip() for line in text.strip().split("\n"))
    if not (text[:15].upper() == "BEGIN:VCALENDAR" and "END:VCALENDAR" in text[-200:].upper()):
        raise unreadable()
    return text


async def in_child(function: str, **arguments: Any) -> Any:
    """Calls a function of `ical.py`, in a process that is killed if it takes too long."""

    def run() -> Any:
        # From the packages' own folder, so that a `bot.py` in the operator's folder cannot shadow ours.
        done = subprocess.run(
            [sys.executable, "-m", f"{__package__}.ical"],
            input=json.dumps([function, arguments]).encode(),
            cwd=Path(__file__).parents[4],
            capture_output=True,
            timeout=MAX_SECONDS,
            check=True,
        )
        return json.loads(done.stdout)

    try:
        return await asyncio.get_running_loop().run_in_executor(_CHILDREN, run)
    except subprocess.SubprocessError:
        raise unreadable() from None


def unreachable() -> ToolError:
    return ToolError("the calendar's server did not answer", code="unreachable")


def unreadable() -> ToolError:
    return ToolError("no calendar could be read at that address", code="unreadable")
