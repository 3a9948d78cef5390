"""From a URL to a link with a server that is fit to hold the data."""

import asyncio
import logging
import re
import time
from contextlib import AsyncExitStack
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from redis.asyncio import Redis, RedisCluster
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import BusyLoadingError, ResponseError

from memory.store.backend import check_format
from memory.store.base import FORMAT_VERSION
from memory.store.errors import StoreError
from memory.store.redis.link import FAILURES, Link, cause
from memory.store.redis.partitions import FORMAT_KEY

log = logging.getLogger(__name__)

SAFE_SETTINGS = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
LONGEST_LOADING = 300
# A URL shared with another program may set these, and the client lets a URL win.
_OURS = {"protocol", "decode_responses", "legacy_responses", "socket_timeout", "max_connections"}
_HOSTS = re.compile(r"(rediss?://(?:[^/?#]*@)?)([^/?#]*)(.*)")
_BAD_URL = (
    "The Redis URL is not valid. Write it as redis://user:password@host:port/0 (rediss:// for TLS), "
    "with the password percent-encoded."
)


class _Unreachable(StoreError):
    """Another node of the cluster may still answer."""


async def connect(url: str) -> Link:
    """A cluster's URL may list several nodes. The first that answers tells the client of the rest."""
    parts = _HOSTS.fullmatch(url := url.strip())
    urls = (
        [parts[1] + host.strip() + parts[3] for host in parts[2].split(",") if host.strip()] if parts else []
    )
    nodes = [_parse(one) for one in urls or [url]]
    causes = []
    for node in nodes:
        try:
            return await _connect(*node, must_be_cluster=len(nodes) > 1)
        except _Unreachable as error:
            causes.append(str(error))
    raise StoreError("; ".join(causes))


async def _connect(url: str, place: str, password: str | None, must_be_cluster: bool) -> Link:
    options: dict[str, Any] = {"protocol": 2, "retry": Retry(NoBackoff(), 0)}
    try:
        async with AsyncExitStack() as on_failure:
            client: Any = Redis.from_url(url, **options)
            on_failure.push_async_callback(client.aclose)
            await _wait_until_loaded(client, place)
            if await _is_cluster(client, place):
                await client.aclose()
                client = RedisCluster.from_url(url, **options)
                on_failure.push_async_callback(client.aclose)
                await client.initialize()
            elif must_be_cluster:  # Separate servers would each hold a part of the data.
                raise StoreError(f"{place} is not part of a cluster, so the URL must name it alone")
            await _check_format(client, place)
            await _warn_of_settings(client, place)
            on_failure.pop_all()
    except TypeError:  # An option that the client does not know.
        raise StoreError(_BAD_URL) from None
    except FAILURES as error:
        raise _Unreachable(f"Cannot use {place}: {cause(error, password)}") from None
    return Link(client, password)


def _parse(url: str) -> tuple[str, str, str | None]:
    """The URL to use, the server's name for messages, and the password to keep out of them."""
    try:
        parts, found = urlsplit(url), dict(parse_url(url))
    except ValueError:  # Its text can quote the password.
        raise StoreError(_BAD_URL) from None
    # A bare / ? or # in a password would make its start the host or the port.
    if parts.scheme != "unix" and "@" in parts.path + parts.query + parts.fragment:
        raise StoreError(_BAD_URL)
    query = urlencode([pair for pair in parse_qsl(parts.query) if pair[0] not in _OURS])
    address = found.get("path") or f"{found.get('host', 'localhost')}:{found.get('port', 6379)}"
    password = str(found["password"]) if "password" in found else None
    return url.partition("?")[0] + (f"?{query}" if query else ""), f"Redis at {address}", password


async def _wait_until_loaded(client: Any, place: str) -> None:
    """After a reboot, Redis and Offhand start together."""
    deadline, said = time.monotonic() + LONGEST_LOADING, False
    while True:
        try:
            await client.ping()
            return
        except ResponseError:  # This user may not ping. What follows shows any real fault.
            return
        except BusyLoadingError:
            if time.monotonic() > deadline:
                raise
        if not said:
            log.warning("Waiting for %s to load its data", place)
        said = True
        await asyncio.sleep(0.2)


async def _is_cluster(client: Any, place: str) -> bool:
    # Unlike INFO, HELLO is open to every user.
    reply = await client.execute_command("HELLO", 2)
    about = dict(zip(reply[::2], reply[1::2], strict=True))
    version = about[b"version"].decode()
    if int(version.partition(".")[0]) < 7:
        raise StoreError(f"{place} is version {version}, and Offhand needs 7 or later")
    return bool(about[b"mode"] == b"cluster")


async def _check_format(client: Any, place: str) -> None:
    found = await client.get(FORMAT_KEY) or await client.set(FORMAT_KEY, FORMAT_VERSION, nx=True, get=True)
    if found and not found.isdigit():
        raise StoreError(f"{place} holds another program's data under {FORMAT_KEY}")
    check_format(int(found or FORMAT_VERSION), place)


async def _warn_of_settings(client: Any, place: str) -> None:
    clustered = isinstance(client, RedisCluster)
    targets = [{"target_nodes": node} for node in client.get_primaries()] if clustered else [{}]
    try:
        servers = [await client.config_get(*SAFE_SETTINGS, **target) for target in targets]
    except ResponseError:
        needed = ", ".join(f"{name} {value}" for name, value in SAFE_SETTINGS.items())
        log.warning("%s does not show its settings. To lose no message it needs: %s", place, needed)
        return
    except FAILURES:  # A primary that is down holds up its own partitions, but not the start.
        log.warning("A primary of %s does not answer, so the settings were not checked", place)
        return
    wrong = [
        f"{name} {safe}" for name, safe in SAFE_SETTINGS.items() if any(s.get(name) != safe for s in servers)
    ]
    if wrong:
        log.warning("%s can lose acknowledged messages. Set: %s", place, ", ".join(wrong))
