"""The operator's own catalog, with no way to act on the outside world."""

from collections.abc import Mapping
from dataclasses import replace
from functools import wraps
from typing import Any

from agent.tools.context import Context
from agent.tools.errors import ToolError
from agent.tools.invoke import run_function
from agent.tools.tool import Tool
from bot.config.settings import Settings
from bot.evaluation.cases import Stub
from bot.skills.catalog import Catalog
from bot.skills.undo import UNDO_TOOL
from bot.turns.handoff.request import HANDOFF_TOOL


class StubbedCatalog(Catalog):
    """A call still passes the guard. A stub then answers in its tool's place."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.stubs: dict[str, Mapping[str, Stub]] = {}  # By scope, since each run of a case has its own.
        self.offered: dict[str, Tool] = {}  # Every tool, with those that are no skill's.
        self.model_timeout = settings.model_timeout

    def hooked(self, tool: Tool) -> Tool:
        self.offered[tool.name] = tool
        inside = tool.undoable or tool.name in (UNDO_TOOL.name, HANDOFF_TOOL.name)
        harmless = inside or (tool.risk == "read" and tool.fetches is None)

        async def stubbed(ctx: Context, /, **arguments: Any) -> Any:
            if stub := self.stubs.get(ctx.scope, {}).get(tool.name):
                if stub.error:
                    raise ToolError(stub.error)
                return stub.result
            if not harmless:
                raise ToolError(f"{tool.name} is not available just now.", code="not_stubbed")
            return await run_function(tool.function, ctx, **arguments)

        hooked = replace(super().hooked(tool), function=wraps(tool.function)(stubbed))
        # A hook after an outside effect would act on one that never happened.
        return hooked if harmless else replace(hooked, after=())
