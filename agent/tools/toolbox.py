"""The tools that exist, and the names and schemas under which a model sees them."""

import difflib
import hashlib
import re
from collections.abc import Collection, Iterable
from typing import Any

from agent.model.completion import compact
from agent.model.schemas import portable
from agent.tools.errors import ToolError
from agent.tools.observation import cut
from agent.tools.tool import Tool

_LONGEST_NAME = 64
_LONGEST_DESCRIPTION = 1_000


class Toolbox:
    """Finds a tool by its own name or by the one that the model was given."""

    def __init__(self, tools: Iterable[Tool] = ()) -> None:
        self._tools: dict[str, Tool] = {}
        self._wire_names: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._sizes: dict[str, int] = {}
        self._parameters: dict[str, dict[str, Any]] = {}
        self.add(tools)

    def add(self, tools: Iterable[Tool]) -> None:
        for tool in tools:
            self._tools[tool.name] = tool
            if tool.name not in self._wire_names:
                wire = re.sub(r"[^A-Za-z0-9_-]", "_", tool.name)
                if len(wire) > _LONGEST_NAME or wire in self._names:
                    wire = f"{wire[: _LONGEST_NAME - 9]}_{hashlib.sha256(tool.name.encode()).hexdigest()[:8]}"
                self._wire_names[tool.name], self._names[wire] = wire, tool.name
            self._parameters[tool.name] = portable(tool.parameters.schema)
            self._sizes[tool.name] = len(compact(self.schema(tool)).encode())

    def replace(self, skill: str, tools: Iterable[Tool]) -> None:
        """For a server whose list of tools has changed."""
        self._tools = {name: tool for name, tool in self._tools.items() if tool.skill != skill}
        self.add(tools)

    def find(self, name: str) -> Tool | None:
        return self._tools.get(name) or self._tools.get(self._names.get(name, ""))

    def permitted(self, roles: Collection[str]) -> list[Tool]:
        return [tool for tool in self._tools.values() if tool.permits(roles)]

    def wire_name(self, tool: Tool) -> str:
        return self._wire_names[tool.name]

    def schema(self, tool: Tool) -> dict[str, Any]:
        function = {
            "name": self.wire_name(tool),
            "description": cut(tool.description, _LONGEST_DESCRIPTION),
            "parameters": self._parameters[tool.name],
        }
        return {"type": "function", "function": function}

    def size(self, tool: Tool) -> int:
        """The bytes that offering it adds to a request."""
        return self._sizes[tool.name]

    def unknown(self, name: str, roles: Collection[str]) -> ToolError:
        close = difflib.get_close_matches(name[:100], map(self.wire_name, self.permitted(roles)), n=3)
        suggestion = f"Did you mean {' or '.join(close)}?" if close else None
        return ToolError(f"There is no tool {cut(name, 100)}.", code="unknown_tool", suggestion=suggestion)
