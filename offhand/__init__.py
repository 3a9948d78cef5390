"""All that a skill's author needs."""

# First, since a clash would break the imports below.
from offhand import _name_clash  # noqa: F401

# isort: split
from agent.tools.context import Context
from agent.tools.errors import ToolError
from agent.tools.invoke import ToolCall
from bot.skills.skill import Skill

__all__ = ["Context", "Skill", "ToolCall", "ToolError"]
