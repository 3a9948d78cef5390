"""A tool that reports the speaker's usage."""

from datetime import UTC, date

from typing_extensions import TypedDict

from offhand import Context, Skill

skill = Skill("stats")


class Usage(TypedDict):
    messages: int
    direct: int
    model_calls: int
    tokens: int
    dollars: float | None
    unpriced_calls: int


class Report(TypedDict):
    today: Usage
    total: Usage


@skill.tool(risk="read")
async def show(ctx: Context) -> Report:
    """The user's messages, tokens and cost."""
    return {"today": await _usage(ctx, ctx.now.astimezone(UTC).date()), "total": await _usage(ctx, None)}


async def _usage(ctx: Context, day: date | None) -> Usage:
    tally = await ctx.usage(day)
    return {
        "messages": tally.messages,
        "direct": tally.direct,
        "model_calls": tally.model_calls,
        "tokens": tally.tokens,
        "dollars": None if tally.unpriced_calls and not tally.microdollars else tally.microdollars / 1e6,
        "unpriced_calls": tally.unpriced_calls,
    }
