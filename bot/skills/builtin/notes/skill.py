"""Tools over the speaker's memory: their notes, and the facts that the bot has drawn from talking."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from bot.skills.builtin.limits import short
from bot.skills.builtin.matching import is_about, matches
from offhand import Context, Skill, ToolError

skill = Skill("notes")
MAX_LENGTH = 2000
LISTED = 20
CANDIDATES = 5


class Note(TypedDict):
    id: str
    text: str
    about: NotRequired[str]  # For the `addressed` filter.


class Saved(TypedDict):
    saved: str


class Found(TypedDict):
    notes: list[Note]
    more: NotRequired[bool]


class Forgotten(TypedDict):
    forgotten: str | None
    about: NotRequired[str]
    ask_which: NotRequired[list[Note]]


class Corrected(TypedDict):
    saved: str | None
    ask_which: NotRequired[list[Note]]


@skill.tool(risk="write", undoable=True)
async def remember(ctx: Context, text: str) -> Saved:
    """Save a note when the user asks."""
    return {"saved": (await ctx.memory.remember(_note(text))).text}


@skill.tool(risk="read")
async def search(ctx: Context, query: str = "") -> Found:
    """Search memory, or list the latest."""
    if query.strip():
        return {"notes": [_shown(ctx, entry) for entry in await ctx.memory.search(query, CANDIDATES)]}
    latest = await ctx.memory.recent(LISTED + 1)
    return {"notes": [_shown(ctx, entry) for entry in latest[:LISTED]], "more": len(latest) > LISTED}


@skill.tool(risk="write", undoable=True)
async def forget(ctx: Context, which: str) -> Forgotten:
    """Delete a memory, by its id or words."""
    identifier, candidates = await _choose(ctx, which)
    entry = await ctx.memory.forget(identifier)
    if entry is None:
        return {"forgotten": None, "ask_which": candidates}
    about = entry.about(ctx.speaker)
    return {"forgotten": entry.text} if about is None else {"forgotten": entry.text, "about": about}


@skill.tool(risk="write", undoable=True)
async def correct(ctx: Context, which: str, text: str) -> Corrected:
    """Rewrite a memory, by its id or words."""
    identifier, candidates = await _choose(ctx, which)
    entry = await ctx.memory.correct(identifier, _note(text))
    return {"saved": entry.text} if entry else {"saved": None, "ask_which": candidates}


async def _choose(ctx: Context, which: str) -> tuple[str, list[Note]]:
    """An id to try, and what to offer if it names nothing.

    Likeness in meaning only makes a candidate: "likes tea" is close to "dislikes tea".
    """
    near = await ctx.memory.search(which, 2 * LISTED)
    named = matches(which, near, lambda entry: entry.text, ctx.language)
    # Talk that merely touched on the subject is no rival to the note about it.
    named = [entry for entry in named if entry.kind != "episode"] or named
    sure = len(named) == 1 and is_about(named[0].text, which, ctx.language)
    identifier = named[0].id if sure else which.strip()
    return identifier, [_shown(ctx, entry) for entry in (named or near)[:CANDIDATES]]


def _note(text: str) -> str:
    if not short(text, MAX_LENGTH):
        raise ToolError("the note is empty", code="missing_information")
    return text.strip()


def _shown(ctx: Context, entry: Any) -> Note:
    note: Note = {"id": entry.id, "text": entry.text}
    if (about := entry.about(ctx.speaker)) is not None:
        note["about"] = about
    return note
