"""Practice in nonviolent communication, with a wiki that fills itself."""

from statistics import fmean
from typing import Annotated

from pydantic import BaseModel, Field

from offhand import Context, Skill, ToolCall

from .scoring import Part, scores

LISTED = 5

skill = Skill("nvc")


class Practice(BaseModel):
    sentence: str
    scores: dict[Part, int]
    total: int


@skill.tool(risk="write", undoable=True, example={"sentence": "When I see the dishes, I feel tired."})
async def score(ctx: Context, sentence: Annotated[str, Field(min_length=1, max_length=500)]) -> Practice:
    """Score the user's practice sentence, word for word, on observation, feeling, need and request.

    Each gets 0 (missing), 1 (mixed with blame or a demand) or 2 (clear).
    """
    parts = scores(sentence)
    practice = Practice(sentence=sentence, scores=parts, total=sum(parts.values()))
    # Call ids sort by time, and storage is shared within a group.
    await ctx.storage.put(f"{ctx.speaker}/{ctx.call_id}", practice)
    return practice


@skill.after("score")
def queue_note(ctx: Context, call: ToolCall, result: Practice) -> None:
    ctx.defer("write_note", practice=result)


@skill.background
async def write_note(ctx: Context, practice: dict[str, object]) -> None:
    """A note is recalled by itself when a later message is about the same thing."""
    await ctx.memory.remember(ctx.text("nvc.note", **practice))


@skill.tool(risk="read")
async def stats(ctx: Context) -> dict[str, object]:
    """Count the user's practice, with the average score of each part."""
    done = await _practices(ctx)
    parts = done[0].scores if done else {}
    return {"count": len(done), "averages": {part: fmean(one.scores[part] for one in done) for part in parts}}


@skill.tool(risk="read")
async def archive(ctx: Context) -> dict[str, object]:
    """List the user's latest practice sentences."""
    return {"practices": (await _practices(ctx))[::-1][:LISTED]}


async def _practices(ctx: Context) -> list[Practice]:
    return [Practice.model_validate(one) for one in (await ctx.storage.items(f"{ctx.speaker}/")).values()]
