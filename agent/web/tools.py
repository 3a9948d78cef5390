"""The tools `web.read` and `web.search`."""

from collections.abc import Collection
from typing import Annotated, Any

from pydantic import Field

from agent.tools.parameters import TypedParameters
from agent.tools.tool import Function, Tool
from agent.web.addresses import parse_allowed


def web_tools(searxng_url: str | None, allowed_hosts: Collection[str] = ()) -> list[Tool]:
    """Raises ValueError, naming the setting, if either is malformed."""
    allowed = parse_allowed(allowed_hosts)

    async def read(_: object, url: str, start: Annotated[int, Field(ge=0)] = 0, links: bool = False) -> Any:
        from agent.web.page import read_page

        return await read_page(url, allowed, start, links)

    tools = [_tool(read, "Read a web page's text. To read on, pass next_start as start.", fetches="url")]
    if not searxng_url:
        return tools
    if not searxng_url.startswith(("http://", "https://")):
        raise ValueError("OFFHAND_SEARXNG_URL must start with http:// or https://")

    async def search(_: object, query: str) -> Any:
        from agent.web.search import search_web

        return await search_web(searxng_url, query)

    return [_tool(search, "Search the web."), *tools]


def _tool(function: Function, description: str, fetches: str | None = None) -> Tool:
    return Tool(
        name=f"web.{function.__name__}",
        description=description,
        function=function,
        parameters=TypedParameters(function),
        risk="read",
        repeatable=True,
        fetches=fetches,
        untrusted=True,
    )
