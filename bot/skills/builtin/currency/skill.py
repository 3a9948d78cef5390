"""A tool that converts money at Frankfurter's daily reference rates."""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal
from decimal import Context as Precision

from pydantic import BaseModel, Field, HttpUrl
from typing_extensions import TypedDict

from bot.skills.builtin.web import fetch
from offhand import Context, Skill, ToolError

MAX_AMOUNT = 1e15
RATE_DIGITS = 5


class Settings(BaseModel):
    url: HttpUrl = HttpUrl("https://api.frankfurter.dev")


class Rate(BaseModel):
    date: datetime.date
    rate: Decimal = Field(ge=0, lt=10**12)


skill = Skill("currency", settings=Settings)


class Converted(TypedDict):
    amount: float
    source: str
    value: float
    target: str
    rate: float
    date: str


@skill.tool(risk="read")
async def convert(ctx: Context, source: str, target: str, amount: float = 1) -> Converted:
    """Convert money between ISO currency codes."""
    source, target = _code(source), _code(target)
    if abs(amount) > MAX_AMOUNT:
        raise ToolError("the amount is too large", code="too_large")
    quote = await _quote(ctx.settings, source, target)
    # Some versions round to six decimal places, which leaves a small rate one or two digits, or none.
    if quote.rate < Decimal("0.1") and len(quote.rate.as_tuple().digits) < RATE_DIGITS:
        inverse = await _quote(ctx.settings, target, source)
        if not inverse.rate:
            raise ToolError("Frankfurter gave a rate of zero", code="unavailable")
        quote = Rate(date=inverse.date, rate=Precision(RATE_DIGITS + 2).divide(1, inverse.rate))
    return {
        "amount": amount,
        "source": source,
        "value": _rounded(Decimal(str(amount)) * quote.rate),
        "target": target,
        "rate": float(quote.rate),
        "date": quote.date.isoformat(),
    }


async def _quote(settings: Settings, source: str, target: str) -> Rate:
    no_rate = ToolError(f"Frankfurter has no rate from {source} to {target}", code="no_rate")
    path = f"/v2/rate/{source}/{target}"
    return await fetch("Frankfurter", settings.url, path, Rate, refusals={404: no_rate, 422: no_rate})


def _code(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{3}", text.strip()):
        raise ToolError(f"{text!r} is not a currency code, such as USD", code="unknown_currency")
    return text.strip().upper()


def _rounded(value: Decimal) -> float:
    """To two decimal places, or below 1 to four digits: one yen is not 0.01 dollars."""
    places = 2 if abs(value) >= 1 else 3 - value.adjusted()
    return float(value.quantize(Decimal(10) ** -places, ROUND_HALF_UP, Precision(40)))
