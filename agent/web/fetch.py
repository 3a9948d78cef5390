"""Fetching an address that a model chose. Every hop is checked, and goes to the very address checked."""

import asyncio
import re
import socket
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address

import httpx2

from agent.tools.errors import ToolError
from agent.web.addresses import Address, is_public, literal_address
from agent.web.download import GET, Download, Request, download, in_time

MAX_REDIRECTS = 5
_SCHEME = re.compile(r"[a-z][a-z+-]*:(?!\d+(?:[/?#]|$))", re.IGNORECASE)  # But "wiki:8080/" has none.


async def fetch(
    address: str, allowed: Collection[tuple[str, int]], request: Request = GET
) -> tuple[httpx2.URL, Download]:
    address = address.strip()
    url = _web_url(address if _SCHEME.match(address) else f"https://{address}", httpx2.URL())
    async with in_time("The page"):
        for _ in range(MAX_REDIRECTS + 1):
            page = await _download(url, await _addresses(url, allowed), request)
            if not (300 <= page.status < 400 and "location" in page.headers):
                return url, page
            last, url = url, _web_url(page.headers["location"], url)
            if url.netloc != last.netloc or (last.scheme, url.scheme) == ("https", "http"):
                headers = {name: value for name, value in request.headers.items() if name != "Authorization"}
                request = replace(request, headers=headers)
    raise ToolError(f"The page redirects more than {MAX_REDIRECTS} times.", code="unreadable")


def _web_url(address: str, base: httpx2.URL) -> httpx2.URL:
    with suppress(httpx2.InvalidURL, ValueError):
        url = base.join(address)
        if url.scheme in ("http", "https") and url.host and not url.userinfo and 0 <= (url.port or 0) < 65536:
            return url
    raise ToolError(
        "Only a valid http or https address, with no password in it, can be read.", code="refused"
    )


async def _addresses(url: httpx2.URL, allowed: Collection[tuple[str, int]]) -> list[Address]:
    host, port = url.raw_host.decode(), url.port or (443 if url.scheme == "https" else 80)
    literal = literal_address(host)
    addresses = [literal] if literal else await _resolve(host, port)
    if (url.host, port) not in allowed and not all(map(is_public, addresses)):
        raise ToolError(f"{url.host} is not a public address, so it is not read.", code="refused")
    return addresses


async def _resolve(host: str, port: int) -> list[Address]:
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        raise ToolError(f"No site called {host} was found.", code="not_found") from None
    # IPv4 first: many hosts have an IPv6 address and no route for it.
    return sorted(dict.fromkeys(ip_address(entry[4][0]) for entry in found), key=lambda found: found.version)


async def _download(url: httpx2.URL, addresses: list[Address], request: Request) -> Download:
    *others, last = addresses[:3]
    for address in others:
        with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
            return await download(url, str(address), request)
    return await download(url, str(last), request)
