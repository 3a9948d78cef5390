"""A tool that works out a sum."""

import asyncio
from decimal import Context as Precision
from decimal import Inexact
from fractions import Fraction

from typing_extensions import TypedDict

from bot.skills.builtin.calc.evaluation import Evaluation
from offhand import Context, Skill

skill = Skill("calc")
EXACT_DIGITS = 60
ROUNDED_DIGITS = 12


class Result(TypedDict):
    value: str
    exact: bool


@skill.tool(risk="read")
async def evaluate(ctx: Context, expression: str) -> Result:
    """Exact arithmetic in Python syntax, with sqrt, log, sin, factorial, pi etc."""
    # A short sum takes less time than the hop to a thread.
    return work_out(expression) if len(expression) <= 40 else await asyncio.to_thread(work_out, expression)


def work_out(expression: str) -> Result:
    evaluation = Evaluation(expression)
    value = evaluation.value()
    if evaluation.exact:
        try:
            return {"value": _written(value, Precision(EXACT_DIGITS, traps=[Inexact])), "exact": True}
        except Inexact:
            pass
    return {"value": _written(value, Precision(ROUNDED_DIGITS)), "exact": False}


def _written(value: Fraction, precision: Precision) -> str:
    """As text, since a JSON number would lose digits."""
    number = precision.divide(value.numerator, value.denominator).normalize(precision)
    return f"{number:f}" if abs(number.adjusted()) < precision.prec else f"{number:e}"
