"""Gathering every tool behind the guard: skills', the bot's own, the web's and MCP servers'."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from agent.plans.task import START_TOOL
from agent.tools.selection import Selection
from agent.tools.tool import Tool
from agent.tools.toolbox import Toolbox
from agent.web import web_tools
from bot.channels.web.settings import web_settings
from bot.channels.web.visitors import restricted
from bot.config.environment import SetupError, read_text
from bot.turns.handoff.request import HANDOFF_TOOL
from bot.turns.host import Host


@asynccontextmanager
async def open_tools(host: Host) -> AsyncIterator[tuple[Toolbox, Selection]]:
    settings, catalog = host.settings, host.catalog
    try:
        own = [START_TOOL, HANDOFF_TOOL, *web_tools(settings.searxng_url, settings.web_allowed_hosts)]
    except ValueError as error:
        raise SetupError(str(error)) from None
    web_chat = web_settings(settings)

    def guarded(tool: Tool) -> Tool:
        return restricted(catalog.hooked(tool), catalog, web_chat)

    tools = {tool.name: guarded(tool) for tool in [*own, *catalog.tools.values()]}
    toolbox = Toolbox(tools.values())
    always = [tool.name for tool in own]
    selection = Selection(
        toolbox,
        host.memory.embedder,
        always=always,
        stock=catalog.stock,
        hints=catalog.hints(),
        few=settings.tool_protocol == "schema",
    )
    if settings.mcp is None:
        catalog.check(tools, ())
        yield toolbox, selection
        return
    from agent.mcp import McpServers, parse_servers

    try:
        configs = parse_servers(read_text(settings.mcp), str(settings.mcp))
    except (SetupError, ValueError) as error:
        raise SetupError(f"OFFHAND_MCP: {error}") from None
    catalog.check(tools, {config.name for config in configs})

    def renew(server: str, offered: list[Tool]) -> None:
        toolbox.replace(server, map(guarded, offered))

    servers = McpServers(configs, renew)
    try:
        await servers.start()
        yield toolbox, selection
    finally:
        await servers.close()
