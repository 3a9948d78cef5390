"""All that a skill's author needs."""

from agent.tools.context import Context
from agent.tools.errors import ToolError
from agent.tools.invoke import ToolCall
from bot.skills.skill import Skill

__all__ = ["Context", "Skill", "ToolCall", "ToolError"]
