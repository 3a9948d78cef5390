"""A tool that reports the speaker's usage."""

from datetime import UTC, date
from typing import Any

from offhand import Context, Skill

skill = Skill("stats")


@skill.tool(risk="read")
async def show(ctx: Context) -> dict[str, Any]:
    """The user's messages, tokens and cost."""
    return {"today": await _usage(ctx, ctx.now.astimezone(UTC).date()), "total": await _usage(ctx, None)}


async def _usage(ctx: Context, day: date | None) -> dict[str, Any]:
    tally = await ctx.usage(day)
    return {
        "messages": tally.messages,
        "direct": tally.direct,
        "model_calls": tally.model_calls,
        "tokens": tally.tokens,
        "dollars": None if tally.unpriced_calls and not tally.microdollars else tally.microdollars / 1e6,
        "unpriced_calls": tally.unpriced_calls,
    }
