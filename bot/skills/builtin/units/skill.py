"""A tool that converts between units of measure."""

import math

from typing_extensions import TypedDict

from bot.skills.region import country
from offhand import Context, Skill, ToolError

skill = Skill("units")
IMPERIAL = ("GB", "IE", "GG", "IM", "JE", "CA", "AU", "NZ", "IN", "ZA")  # Where a pint is 568 ml.


class Converted(TypedDict):
    given: str
    equals: str
    value: float


@skill.tool(risk="read")
def convert(ctx: Context, source: str, target: str, amount: float = 1) -> Converted:
    """Convert between units of measure."""
    from bot.skills.builtin.units import measures  # Slow the first time, and this runs in a thread.

    value, source_unit, target_unit = measures.convert(
        amount, source, target, country(ctx.timezone) in IMPERIAL, ctx.language
    )
    if not math.isfinite(value):
        raise ToolError("the amount is too large", code="too_large")
    return {
        "given": measures.written(amount, source_unit, ctx.language, digits=15),
        "equals": measures.written(value, target_unit, ctx.language, digits=6),
        "value": value,
    }
