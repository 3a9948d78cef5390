"""The HTTP connections to one model server.

OpenAI's SDK is not used. It is slow to import and large, it builds an object for every chunk, and its retries
cannot tell exhausted billing from a busy server.
"""

import asyncio
import logging
import math
import re
import sys
import time
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Any

import httpx2

from agent.model.completion import dicts
from agent.model.errors import ModelError, failure
from agent.model.sse import Oversized, read_events

log = logging.getLogger(__name__)

OPENAI_URL = "https://api.openai.com/v1"
MAX_CONNECTIONS = 1_000
# A process runs 2,000 turns at once. A hanging server must leave room for those that need no model.
MAX_CALLS = 1_500
STALLED = 10  # Seconds in which no call ends.
_HEADERS = {"Accept": "application/json", "Content-Type": "application/json", "User-Agent": "Offhand"}


def connection_limit() -> int:
    """A quarter of the files that the process may open. The API, the store and a fallback need the rest."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return MAX_CONNECTIONS if files == resource.RLIM_INFINITY else min(MAX_CONNECTIONS, files // 4)


class Server:
    """Sends requests to one server, a limited number at a time, and turns its failures into `ModelError`."""

    def __init__(self, base_url: str | None, api_key: str | None, headers: Mapping[str, str]) -> None:
        self.url = (base_url or OPENAI_URL).rstrip("/")
        self.name = httpx2.URL(self.url).netloc.decode()
        self._key = (api_key or "").strip()
        self._headers = headers
        self._made: asyncio.Task[httpx2.AsyncClient] | None = None
        self._limit = connection_limit()
        self._free = asyncio.Semaphore(self._limit)
        self._calls = 0  # Those with a connection, and those queued for one.
        self._ended = 0
        self._warned_at = -math.inf

    async def _client(self) -> httpx2.AsyncClient:
        """Made in a thread, as loading the certificates would stall the other chats."""
        self._made = self._made or asyncio.create_task(asyncio.to_thread(self._new_client))
        return await asyncio.shield(self._made)

    def _new_client(self) -> httpx2.AsyncClient:
        headers = httpx2.Headers(_HEADERS)
        headers.update(self._headers)
        headers["Authorization"] = f"Bearer {self._key or 'unused'}"
        return httpx2.AsyncClient(
            headers=headers,
            timeout=httpx2.Timeout(None, connect=10),
            limits=httpx2.Limits(max_connections=MAX_CONNECTIONS, max_keepalive_connections=100),
            follow_redirects=True,
            event_hooks={"response": [_raise_on_error]},
        )

    async def events(self, path: str, body: bytes, max_bytes: int) -> AsyncGenerator[list[Any]]:
        if not (self._key.isascii() and self._key.isprintable()):
            raise ModelError("key", "the API key holds a character that cannot be sent")
        try:
            async with (
                self._connection(),
                (await self._client()).stream("POST", self.url + path, content=body) as response,
                aclosing(read_events(response.aiter_bytes(), max_bytes)) as batches,
            ):
                async for batch in batches:
                    yield batch
        except (ModelError, Oversized):
            raise
        except Exception as error:  # A SOCKS proxy's faults come as its own library's errors.
            cause = error.__cause__ or error
            raise ModelError("down", f"the connection failed: {type(cause).__name__} {cause}") from None

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[None]:
        if self._free.locked() and time.monotonic() - self._warned_at > 60:
            self._warned_at = time.monotonic()
            cure = (
                ""
                if self._limit == MAX_CONNECTIONS
                else " Raise the limit on open files (ulimit -n) for more."
            )
            log.warning("All %d connections to %s are in use, so calls wait.%s", self._limit, self.name, cure)
        while self._calls >= MAX_CALLS:
            ended = self._ended
            await asyncio.sleep(STALLED)
            if self._ended == ended:
                raise ModelError(
                    "busy", f"{self._calls} calls are waiting, and none ends", retry_after=math.inf
                )
        self._calls += 1
        try:
            async with self._free:
                yield
        finally:
            self._calls -= 1
            self._ended += 1

    async def drops_tools(self) -> bool:
        """Whether llama.cpp's chat template has no place for tools. It then leaves them out in silence."""
        match await self._describe("/props"):
            case {"chat_template_caps": {"supports_tools": False}}:
                return True
        return False

    async def context_length(self, model: str) -> int | None:
        """The tokens that Ollama has set aside for a model that it has loaded. None on any other server."""
        match await self._describe("/api/ps"):
            case {"models": list(loaded)}:
                for one in dicts(loaded):
                    if str(one.get("name")).lower() in (model.lower(), f"{model.lower()}:latest"):
                        return length if isinstance(length := one.get("context_length"), int) else None
        return None

    async def _describe(self, path: str) -> Any:
        """A page of the server's own, outside the OpenAI API, or None."""
        try:
            client = await self._client()
            return (await client.get(self.url.removesuffix("/v1") + path, timeout=5)).json()
        except Exception:
            return None

    def redact(self, text: str) -> str:
        """Servers quote a wrong key back."""
        if key := self._key:
            text = re.sub(rf"\b{re.escape(key)}\b" if len(key) < 8 else re.escape(key), "[key]", text)
        return re.sub(r"\bsk-[\w*-]{8,}", "[key]", text)

    async def close(self) -> None:
        if self._made:
            with suppress(Exception):  # Calls have reported why it could not be made.
                await (await self._client()).aclose()


async def _raise_on_error(response: httpx2.Response) -> None:
    """Reads only the start of an error's body, which may be of any length."""
    if response.is_error:
        said = await anext(response.aiter_text(100_000), "")
        raise failure(response.status_code, said, response.headers.get("retry-after"))
