"""All the configured servers."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from agent.mcp.config import ServerConfig
from agent.tools.tool import Tool

if TYPE_CHECKING:
    from agent.mcp.connection import Connection


class McpServers:
    """`on_tools` gets a server's name and all its tools, at each connection and whenever they change."""

    def __init__(self, configs: Sequence[ServerConfig], on_tools: Callable[[str, list[Tool]], None]) -> None:
        self._configs = configs
        self._on_tools = on_tools
        self._connections: list[Connection] = []

    async def start(self, wait: float = 5) -> None:
        """A server that is slower than `wait` seconds brings its tools later."""
        if not self._configs:
            return
        from agent.mcp.connection import Connection

        self._connections = [Connection(config, self._on_tools) for config in self._configs]
        with suppress(TimeoutError):
            async with asyncio.timeout(wait):
                for connection in self._connections:
                    await connection.tried.wait()

    async def close(self) -> None:
        await asyncio.gather(*(connection.close() for connection in self._connections))
