"""Web search and page reading."""

from agent.web.tools import web_tools

__all__ = ["web_tools"]
