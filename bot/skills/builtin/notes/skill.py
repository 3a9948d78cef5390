"""Tools over the speaker's memory: their notes, and the facts that the bot has drawn from talking."""

from itertools import chain, zip_longest
from typing import Any, NotRequired

from typing_extensions import TypedDict

from bot.skills.builtin.limits import short
from bot.skills.builtin.matching import is_about, matches
from bot.skills.builtin.sharing import no_household, sharing_notice, unasked_to_share
from offhand import Context, Skill, ToolError

skill = Skill("notes")
MAX_LENGTH = 2000
LISTED = 20
CANDIDATES = 5


class Note(TypedDict):
    id: str
    text: str
    about: NotRequired[str]  # For the `addressed` filter.
    shared: NotRequired[str]  # Who wrote it, if it is the household's.


class Saved(TypedDict):
    saved: str
    side: NotRequired[str]  # For a member of a household: shared or private.


class Found(TypedDict):
    notes: list[Note]
    more: NotRequired[bool]


class Forgotten(TypedDict):
    forgotten: str | None
    about: NotRequired[str]
    side: NotRequired[str]
    ask_which: NotRequired[list[Note]]


class Corrected(TypedDict):
    saved: str | None
    side: NotRequired[str]
    ask_which: NotRequired[list[Note]]


@skill.tool(risk="write", undoable=True)
async def remember(ctx: Context, text: str) -> Saved:
    """Save a note when the user asks."""
    household = ctx.household
    if household is None:
        return {"saved": (await ctx.memory.remember(_note(text))).text}
    words = household.words
    if household.routed and not any(map(str.isalpha, words)):  # It answers "What shall I note down?"
        words = next(iter(await household.earlier_words()), "")
    shared = household.in_group or household.says("shared_note", words)
    entry = await (household if shared else ctx).memory.remember(_note(text))
    return {"saved": entry.text, "side": "shared" if shared else "private"}


@skill.tool(risk="read")
async def search(ctx: Context, query: str = "") -> Found:
    """Search memory, or list the latest."""
    if query.strip():
        return {"notes": [_shown(ctx, entry) for entry in await _search(ctx, query, CANDIDATES)]}
    latest = [entry for memory in _memories(ctx) for entry in await memory.recent(LISTED + 1)]
    latest.sort(key=lambda entry: entry.key, reverse=True)
    return {"notes": [_shown(ctx, entry) for entry in latest[:LISTED]], "more": len(latest) > LISTED}


@skill.tool(risk="write", undoable=True)
async def forget(ctx: Context, which: str) -> Forgotten:
    """Delete a memory, by its id or words."""
    identifier, candidates = _choose(ctx, which, await _search(ctx, which, 2 * LISTED))
    for memory in _memories(ctx):
        if entry := await memory.forget(identifier):
            forgotten: Forgotten = {"forgotten": entry.text}
            if (about := entry.about(ctx.speaker)) is not None:
                forgotten["about"] = about
            if _is_shared(ctx, entry):
                forgotten["side"] = "shared"
            return forgotten
    return {"forgotten": None, "ask_which": candidates}


@skill.tool(risk="write", undoable=True)
async def correct(ctx: Context, which: str, text: str) -> Corrected:
    """Rewrite a memory, by its id or words."""
    identifier, candidates = _choose(ctx, which, await _search(ctx, which, 2 * LISTED))
    for memory in _memories(ctx):
        if entry := await memory.correct(identifier, _note(text)):
            return (
                {"saved": entry.text, "side": "shared"} if _is_shared(ctx, entry) else {"saved": entry.text}
            )
    return {"saved": None, "ask_which": candidates}


async def _moving(ctx: Context, which: str) -> str:
    entry, _ = await _private_note(ctx, which)
    return sharing_notice(ctx, entry.text if entry else "")


@skill.tool(risk="write", undoable=True, approval=unasked_to_share, preview=_moving)
async def share(ctx: Context, which: str) -> Corrected:
    """Move a private note to the household, by its words."""
    if ctx.household is None:
        raise no_household()
    entry, candidates = await _private_note(ctx, which)
    if entry is None or await ctx.memory.forget(entry.id) is None:
        return {"saved": None, "ask_which": candidates}
    return {"saved": (await ctx.household.memory.remember(entry.text)).text, "side": "shared"}


async def _private_note(ctx: Context, which: str) -> tuple[Any, list[Note]]:
    """Only what the speaker wrote down. What the bot drew from talking with them is never shared."""
    near = await ctx.memory.search(which, 2 * LISTED)
    notes = [entry for entry in near if entry.kind == "note" and entry.scope == ctx.scope]
    identifier, candidates = _choose(ctx, which, notes)
    return next((entry for entry in notes if entry.id == identifier), None), candidates


def _memories(ctx: Context) -> list[Any]:
    if ctx.household is None:
        return [ctx.memory]
    return [ctx.household.memory, *([] if ctx.household.says("shared_note") else [ctx.memory])]


async def _search(ctx: Context, query: str, limit: int) -> list[Any]:
    """The best of each side in turn."""
    found = [await memory.search(query, limit) for memory in _memories(ctx)]
    return list(filter(None, chain(*zip_longest(*found))))[:limit]


def _is_shared(ctx: Context, entry: Any) -> bool:
    return ctx.household is not None and entry.scope == ctx.household.id


def _choose(ctx: Context, which: str, near: list[Any]) -> tuple[str, list[Note]]:
    """An id to try, and what to offer if it names nothing.

    Likeness in meaning only makes a candidate: "likes tea" is close to "dislikes tea".
    """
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
    if _is_shared(ctx, entry):
        note["shared"] = entry.speaker_name
    return note
