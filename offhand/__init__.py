"""All that a skill's author needs, and the router as a library."""

from importlib import import_module
from typing import TYPE_CHECKING

from offhand import _name_clash

if TYPE_CHECKING:
    from agent.tools.context import Context
    from agent.tools.errors import ToolError
    from agent.tools.invoke import ToolCall
    from bot.skills.skill import Skill
    from offhand._router import Decision, Router

__all__ = ["Context", "Decision", "Router", "Skill", "ToolCall", "ToolError"]

# Each is imported on first use, so that a program that only routes loads nothing of the bot.
_HOMES = {
    "Context": "agent.tools.context",
    "Decision": "offhand._router",
    "Router": "offhand._router",
    "Skill": "bot.skills.skill",
    "ToolCall": "agent.tools.invoke",
    "ToolError": "agent.tools.errors",
}


def __dir__() -> list[str]:
    return [*__all__, "testing"]


if not TYPE_CHECKING:  # A type checker would then accept any name.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'offhand' has no attribute {name!r}")
        _name_clash.check(with_bot=_HOMES[name] != "offhand._router")
        globals()[name] = getattr(import_module(_HOMES[name]), name)
        return globals()[name]
