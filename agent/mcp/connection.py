"""One server's connection. A task of its own opens, watches and closes it, as the SDK requires."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from typing import Any

import anyio
import httpx2
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError, RequestTimeoutError, SessionNotFoundError

from agent.mcp.config import ServerConfig
from agent.mcp.tools import make_tools, read_result
from agent.tools.errors import ToolError
from agent.tools.tool import Tool

log = logging.getLogger(__name__)

CONNECT_TIMEOUT = 120  # npx and uvx download the server at its first start.
CHECK_EVERY = 30
CHECK_TIMEOUT = 10
FIRST_PAUSE = 0.5
LONGEST_PAUSE = 60


class Connection:
    """Calls one server's tools, and reconnects when the server stops answering."""

    def __init__(self, config: ServerConfig, on_tools: Callable[[str, list[Tool]], None]) -> None:
        self.tried = asyncio.Event()  # The first attempt is over, for better or worse.
        self._config = config
        self._on_tools = on_tools
        self._client: Client | None = None
        self._calls = 0
        self._suspect = asyncio.Event()
        self._logged = ""
        # Unlike Task.cancel, this lets the SDK finish stopping a child process.
        self._life = anyio.CancelScope()
        self._owner = asyncio.create_task(self._keep_connected(), name=f"mcp {config.name}")

    async def call(self, tool: str, arguments: dict[str, Any]) -> Any:
        if self._client is None:
            raise self._unreachable()
        self._calls += 1
        try:
            async with asyncio.timeout(self._config.timeout):
                result = await self._client.call_tool(tool, arguments)
        except Exception as error:
            self._suspect.set()
            raise self._explain(tool, error) from None
        finally:
            self._calls -= 1
        return read_result(result)

    async def close(self) -> None:
        self._life.cancel()
        await self._owner

    async def _keep_connected(self) -> None:
        pause = FIRST_PAUSE
        with self._life:
            while True:
                began = time.monotonic()
                try:
                    await self._serve()
                except Exception as error:
                    if (cause := _cause(error)) != self._logged:
                        log.warning(
                            "MCP server %r is unavailable, and will be tried again: %s",
                            self._config.name,
                            cause,
                        )
                        self._logged = cause
                self.tried.set()
                if time.monotonic() - began > LONGEST_PAUSE:
                    pause = FIRST_PAUSE
                await asyncio.sleep(pause)
                pause = min(pause * 2, LONGEST_PAUSE)

    async def _serve(self) -> None:
        with anyio.fail_after(CONNECT_TIMEOUT) as connecting:
            async with AsyncExitStack() as stack:
                client = await stack.enter_async_context(Client(await self._target(stack), cache=None))
                listed = await _list_tools(client)
                connecting.deadline = math.inf
                self._client, self._logged = client, ""
                try:
                    self._announce(listed)
                    await self._watch(client, listed)
                finally:
                    self._client = None

    async def _target(self, stack: AsyncExitStack) -> Any:
        config = self._config
        if config.command:
            return StdioServerParameters(
                command=config.command, args=config.args, env=config.env, cwd=config.cwd
            )
        timeout = httpx2.Timeout(10, read=None)
        http = httpx2.AsyncClient(
            headers=config.headers, timeout=timeout, event_hooks={"response": [_admitted]}
        )
        await stack.enter_async_context(http)
        return streamable_http_client(config.url, http_client=http, keep_open_on_network_error=True)

    async def _watch(self, client: Client, listed: list[types.Tool]) -> None:
        """Listing the tools shows that the server lives, in every protocol version, and finds changes too."""
        heard = time.monotonic()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._suspect.wait(), CHECK_EVERY)
            self._suspect.clear()
            now = None
            with anyio.move_on_after(CHECK_TIMEOUT):
                now = await _list_tools(client)
            if now is None:
                # A simple server answers nothing during a call. Allow for that, but only for a while.
                if self._calls and time.monotonic() - heard < CHECK_EVERY + 2 * self._config.timeout:
                    continue
                raise TimeoutError
            heard = time.monotonic()
            if now != listed:
                self._announce(listed := now)

    def _announce(self, listed: list[types.Tool]) -> None:
        try:
            self._on_tools(self._config.name, make_tools(self._config, listed, self.call))
        except Exception:
            log.exception("The tools of MCP server %r could not be added", self._config.name)
        self.tried.set()

    def _unreachable(self) -> ToolError:
        message = f"The MCP server {self._config.name} is not reachable now, so nothing was done."
        return ToolError(message, code="unavailable", retryable=True)

    def _explain(self, tool: str, error: Exception) -> ToolError:
        server = f"The MCP server {self._config.name}"
        if isinstance(error, SessionNotFoundError) or isinstance(error.__cause__, httpx2.ConnectError):
            return self._unreachable()
        late = isinstance(error, TimeoutError | RequestTimeoutError)
        if isinstance(error, MCPError) and not (late or isinstance(error, ConnectionClosedError)):
            return ToolError(f"{server} refused the call: {error.message}")
        log.warning("%s.%s failed: %s", self._config.name, tool, _cause(error))
        what = f"gave no answer in {self._config.timeout:g} s" if late else "gave no usable answer"
        if self._config.is_safe(tool):
            return ToolError(f"{server} {what}.", code="timeout" if late else "unavailable", retryable=True)
        return ToolError(
            f"{server} {what}. The call may or may not have taken effect.",
            code="outcome_unknown",
            suggestion="Check before doing it again.",
        )


async def _admitted(response: httpx2.Response) -> None:
    """The SDK's own error would not tell the operator that the token is at fault."""
    if response.status_code in (401, 403) and response.request.method == "POST":
        raise httpx2.ConnectError(f'HTTP {response.status_code}; check its "headers"')


async def _list_tools(client: Client) -> list[types.Tool]:
    page = await client.list_tools()
    tools, cursors = list(page.tools), set()
    while page.next_cursor and page.next_cursor not in cursors:
        cursors.add(page.next_cursor)
        page = await client.list_tools(cursor=page.next_cursor)
        tools += page.tools
    return tools


def _cause(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return _cause(error.exceptions[0])
    if isinstance(error, TimeoutError):
        return "no answer in time"
    if isinstance(error.__cause__, httpx2.HTTPError):
        error = error.__cause__
    return " ".join(f"{type(error).__name__}: {error}".split())[:300]
