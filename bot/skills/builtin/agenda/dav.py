"""Finds and searches CalDAV calendars. The library speaks the protocol, and sends nothing itself."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any
from urllib.parse import quote, urljoin

import httpx2
from caldav.async_davclient import AsyncDAVClient
from caldav.elements import cdav, dav
from caldav.response import DAVResponse

from bot.skills.builtin.agenda.remote import Server, unreadable
from offhand import ToolError

# At any level, it may log addresses and what a calendar holds.
logging.getLogger("caldav").setLevel(logging.CRITICAL + 1)

_COMPONENTS = cdav.SupportedCalendarComponentSet.tag


class _Client(AsyncDAVClient):
    def __init__(self, server: Server) -> None:
        self._server = server
        super().__init__(server.address, enable_rfc6764=False)

    def _create_session(self) -> None:
        """With no session, no request can pass the guard by."""

    async def request(
        self, url: str, method: str = "GET", body: Any = "", headers: Mapping[str, str] | None = None, *_: Any
    ) -> DAVResponse:
        data = body.encode() if isinstance(body, str) else body
        answer = await self._server.send(method, str(url), data, headers)
        response: Any = httpx2.Response(
            answer.status, headers={"Content-Type": "text/xml"}, content=answer.body
        )
        return await asyncio.to_thread(DAVResponse, response, self)


async def discover(server: Server) -> dict[str, str]:
    """The names of the calendars of events, by address: the one at this address, or the account's."""
    with _understood():
        if found := await _calendars(client := _Client(server), server.address, depth=0):
            return found
        for start in (server.address, urljoin(server.address, "/.well-known/caldav")):
            principal = await _link(client, start, dav.CurrentUserPrincipal.tag)
            if home := principal and await _link(client, principal, cdav.CalendarHomeSet.tag):
                return await _calendars(client, home, depth=1)
    raise unreadable()


async def search(server: Server, url: str, start: datetime, end: datetime) -> dict[str, str]:
    """The text of each event that touches this stretch, by address. The library's own search is unbounded."""
    events = cdav.CompFilter("VEVENT") + cdav.TimeRange(start, end)
    wanted = cdav.Filter() + (cdav.CompFilter("VCALENDAR") + events)
    query = cdav.CalendarQuery() + [dav.Prop() + cdav.CalendarData(), wanted]  # noqa: RUF005
    with _understood():
        response = await _Client(server).report(url, str(query), depth=1)
        results = await asyncio.to_thread(response.parse_calendar_query)
    return {_absolute(url, one.href): one.calendar_data for one in results if one.calendar_data}


async def _properties(client: _Client, url: str, names: list[Any], depth: int) -> dict[str, dict[str, Any]]:
    response = await client.propfind(url, props=names, depth=depth)
    results: list[Any] = response.results or []
    return {_absolute(url, one.href): one.properties for one in results}


async def _link(client: _Client, url: str, name: Any) -> str | None:
    links = [one.get(name) for one in (await _properties(client, url, [name], 0)).values()]
    link = links[0][0] if links and links[0] and isinstance(links[0], list) else next(iter(links), None)
    return urljoin(url, link) if link and isinstance(link, str) else None


async def _calendars(client: _Client, url: str, depth: int) -> dict[str, str]:
    found = await _properties(client, url, [dav.ResourceType.tag, dav.DisplayName.tag, _COMPONENTS], depth)
    return {
        href.rstrip("/") + "/": str(one.get(str(dav.DisplayName.tag)) or "")
        for href, one in found.items()
        if cdav.Calendar.tag in (one.get(str(dav.ResourceType.tag)) or ())
        and "VEVENT" in (one.get(str(_COMPONENTS)) or ["VEVENT"])
    }


def _absolute(base: str, href: str) -> str:
    return urljoin(base, quote(href, safe="/@"))


@contextmanager
def _understood() -> Iterator[None]:
    """The library's errors quote the address and the answer, so none of them may reach the log."""
    try:
        yield
    except ToolError:
        raise
    except Exception:
        raise unreadable() from None
