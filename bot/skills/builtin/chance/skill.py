"""Tools that draw at random. Coins and dice are numbers in a range."""

import re
from random import SystemRandom
from typing import Annotated

from pydantic import BeforeValidator
from typing_extensions import TypedDict

from offhand import Context, Skill, ToolError

skill = Skill("chance")
MAX_DRAWS = 100
_random = SystemRandom()


def _split(given: object) -> object:
    """A message gives its options as one text. In "fish and chips or pizza", "and" divides nothing."""
    if not isinstance(given, str):
        return given
    options = re.split(r"(?i)\bor\b|还是|或者|或|[,，、;]\s*(?:and\b)?", given)
    return options if len(options) > 1 else re.split(r"(?i)\band\b|和", given)


class Drawn(TypedDict):
    numbers: list[int]
    total: int
    low: int
    high: int


class Picked(TypedDict):
    picked: str


@skill.tool(risk="read")
async def number(ctx: Context, low: int = 1, high: int = 100, count: int = 1) -> Drawn:
    """Random whole numbers, as for dice."""
    if not 1 <= count <= MAX_DRAWS:
        raise ToolError(f"count is from 1 to {MAX_DRAWS}", code="too_many")
    low, high = sorted((low, high))
    numbers = [_random.randint(low, high) for _ in range(count)]
    return {"numbers": numbers, "total": sum(numbers), "low": low, "high": high}


@skill.tool(risk="read")
async def pick(ctx: Context, options: Annotated[list[str], BeforeValidator(_split)]) -> Picked:
    """Pick one at random."""
    distinct = list(dict.fromkeys(option.strip() for option in options if option.strip()))
    if len(distinct) < 2:
        raise ToolError("there must be at least two options", code="missing_information")
    return {"picked": _random.choice(distinct)}
