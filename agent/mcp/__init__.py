"""Tools from MCP servers."""

from agent.mcp.config import ServerConfig, parse_servers
from agent.mcp.servers import McpServers

__all__ = ["McpServers", "ServerConfig", "parse_servers"]
