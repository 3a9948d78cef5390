"""An MCP server made with the SDK: over stdio, or over HTTP on the loopback port given."""

import os
import sys
import time

import uvicorn
from mcp.server import MCPServer
from mcp.server.mcpserver import Image
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from starlette.responses import Response

server = MCPServer("desk", log_level="CRITICAL")


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


@server.tool()
def about() -> dict[str, object]:
    return {"pid": os.getpid(), "env": dict(os.environ)}


@server.tool()
def picture():
    return ["A chart", Image(data=b"png", format="png")]


@server.tool()
def refuse() -> str:
    raise ToolError("the desk is closed")


@server.tool()
def die() -> str:
    os._exit(1)


@server.tool()
async def hang() -> str:
    time.sleep(60)  # Blocks the whole server.
    return "late"


@server.tool()
def grow() -> str:
    server.add_tool(add, name="plus")
    return "grown"


def behind_token(app):
    async def guarded(scope, receive, send):
        refused = scope["type"] == "http" and (b"authorization", b"Bearer open") not in scope["headers"]
        await (Response(status_code=401) if refused else app)(scope, receive, send)

    return guarded


if __name__ == "__main__":
    if sys.argv[1:]:
        app = behind_token(server.streamable_http_app())
        uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), log_level="critical")
    else:
        server.run()
