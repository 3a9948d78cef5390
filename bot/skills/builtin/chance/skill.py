"""Tools that draw at random. Coins and dice are numbers in a range."""

import re
from random import SystemRandom
from typing import Annotated

from pydantic import BeforeValidator
from typing_extensions import TypedDict

from languages import readers, rule
from offhand import Context, Skill, ToolError

skill = Skill("chance")
MAX_DRAWS = 100
_random = SystemRandom()
# A message gives its options as one text.
Options = Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


def _split(text: str, language: str) -> list[str]:
    """In "fish and chips or pizza", "and" divides nothing."""
    either, both = (rule(name, *readers(text, language)).pattern for name in ("or_word", "and_word"))
    options = re.split(rf"(?i){either}|[,，、;]\s*(?:(?:{both})\b)?", text)
    return options if len(options) > 1 else re.split(f"(?i){both}", text)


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
async def pick(ctx: Context, options: Options) -> Picked:
    """Pick one at random."""
    options = _split(options[0], ctx.language) if len(options) == 1 else options
    distinct = list(dict.fromkeys(option.strip() for option in options if option.strip()))
    if len(distinct) < 2:
        raise ToolError("there must be at least two options", code="missing_information")
    return {"picked": _random.choice(distinct)}
