"""A server's tools and results, as the guard knows them."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from jsonschema import SchemaError
from mcp import types
from pydantic_core import from_json

from agent.mcp.config import ServerConfig
from agent.mcp.schema import SchemaParameters
from agent.tools.errors import ToolError
from agent.tools.tool import Tool

log = logging.getLogger(__name__)

Caller = Callable[[str, dict[str, Any]], Awaitable[Any]]


def make_tools(config: ServerConfig, listed: list[types.Tool], call: Caller) -> list[Tool]:
    by_name = {tool.name: tool for tool in listed}
    if isinstance(config.safe, list) and (unknown := sorted(set(config.safe) - by_name.keys())):
        log.warning('MCP server %r has no tool %s, which "safe" names', config.name, ", ".join(unknown))
    tools = []
    for tool in by_name.values():
        try:
            tools.append(_make_tool(config, tool, call))
        except SchemaError as error:
            log.warning(
                "%s.%s is left out, as its schema is not valid: %s", config.name, tool.name, error.message
            )
    return tools


def _make_tool(config: ServerConfig, tool: types.Tool, call: Caller) -> Tool:
    async def function(_context: object, /, **arguments: Any) -> Any:
        return await call(tool.name, arguments)

    safe = config.is_safe(tool.name)  # Only the operator can say so. A server's own hints are not trusted.
    return Tool(
        name=f"{config.name}.{tool.name}",
        description=(tool.description or tool.title or tool.name).strip()[:1024],
        function=function,
        parameters=SchemaParameters(tool.input_schema),
        risk="read" if safe else "high",
        repeatable=safe,
        timeout=config.timeout + 1,  # The connection's own limit strikes first, and checks on the server.
        untrusted=True,
    )


def read_result(result: types.CallToolResult) -> Any:
    """Data where there is any, so that a reply template or a later step can name its fields."""
    text = "\n".join(map(_as_text, result.content))
    if result.is_error:
        raise ToolError(text or "The tool failed and gave no reason.")
    if (data := result.structured_content) is not None:
        return data["result"] if isinstance(data, dict) and data.keys() == {"result"} else data
    if text.startswith(("{", "[")):
        with suppress(ValueError):
            return from_json(text, allow_inf_nan=False)
    return text


def _as_text(block: types.ContentBlock) -> str:
    if isinstance(block, types.TextContent):
        return block.text
    if isinstance(block, types.ResourceLink):
        return f"{block.name}: {block.uri}"
    if isinstance(block, types.EmbeddedResource) and isinstance(block.resource, types.TextResourceContents):
        return block.resource.text
    return f"({block.type} content, which cannot be shown)"
