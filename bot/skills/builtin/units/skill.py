"""A tool that converts between units of measure."""

import math

from typing_extensions import TypedDict

from offhand import Context, Skill, ToolError

skill = Skill("units")


class Converted(TypedDict):
    given: str
    equals: str
    value: float


@skill.tool(risk="read")
def convert(ctx: Context, source: str, target: str, amount: float = 1) -> Converted:
    """Convert between units of measure."""
    from bot.skills.builtin.units import measures  # Slow the first time, and this runs in a thread.

    value, source_unit, target_unit = measures.convert(amount, source, target)
    if not math.isfinite(value):
        raise ToolError("the amount is too large", code="too_large")
    return {
        "given": measures.written(amount, source_unit, ctx.language, digits=15),
        "equals": measures.written(value, target_unit, ctx.language, digits=6),
        "value": value,
    }
