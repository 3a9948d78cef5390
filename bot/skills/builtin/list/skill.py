"""Tools for lists. A group's lists are shared by its members."""

from collections.abc import Sequence
from typing import Annotated, NotRequired

from pydantic import BeforeValidator
from typing_extensions import TypedDict

from bot.skills.builtin.limits import short
from bot.skills.builtin.list.names import key_among, key_of
from bot.skills.builtin.matching import matches, mentions, same_item, terms
from offhand import Context, Skill, ToolError
from router.slots.items import tasks_in

skill = Skill("list")
MAX_LISTS = 50
MAX_ITEMS = 200
MAX_LENGTH = 200
# Tasks arrive as one text, since "call Mum and Dad" is one of them.
Items = Annotated[
    list[str], BeforeValidator(lambda given: tasks_in(given) if isinstance(given, str) else given)
]


class Added(TypedDict):
    added: list[str]
    already_there: list[str]
    list: str
    new: NotRequired[bool]


class Shown(TypedDict):
    lists: dict[str, list[str]]
    found: NotRequired[dict[str, list[str]]]
    exact: NotRequired[bool]


class Removed(TypedDict):
    removed: list[str]
    not_there: list[str]
    ask_which: list[str]
    list: str


class Cleared(TypedDict):
    list: str
    removed: int
    existed: bool


@skill.tool(risk="write", undoable=True)
async def add(ctx: Context, items: Items | None = None, name: str = "") -> Added:
    """Add to or start a list: shopping, todo or other."""
    # Starting a list is how a name like another's is made.
    if items is None and (key := key_of(name, ctx.language)):
        entries = await ctx.storage.get(key, [])
    else:
        key, entries = await _open(ctx, name)
    new = not entries and key not in (lists := await ctx.storage.items())
    if new and len(lists) >= MAX_LISTS:
        raise ToolError(f"there are already {MAX_LISTS} lists, which is the most", code="too_many")
    if items is None:
        if new:
            await ctx.storage.put(key, [])
        return {"list": key, "added": [], "already_there": [], "new": new}
    added, already = [], []
    for item in _cleaned(items):
        if item.casefold() in map(str.casefold, entries):
            already.append(item)
        else:
            added.append(item)
            entries.append(item)
    if len(entries) > MAX_ITEMS:
        raise ToolError(f"a list holds at most {MAX_ITEMS} items", code="too_many")
    if added:
        await ctx.storage.put(key, entries)
    return {"list": key, "added": added, "already_there": already}


@skill.tool(risk="read")
async def show(ctx: Context, name: str = "", item: str = "") -> Shown:
    """Read one list or all, and look for an item."""
    lists = await ctx.storage.items()
    if key := key_among(name, lists, ctx.language):
        lists = {key: lists.get(key, [])}
    if not item:
        return {"lists": lists}
    found = {
        key: [entry for entry in entries if mentions(entry, item, ctx.language)]
        for key, entries in lists.items()
    }
    exact = any(same_item(entry, item, ctx.language) for entries in found.values() for entry in entries)
    return {
        "lists": lists,
        "found": {key: entries for key, entries in found.items() if entries},
        "exact": exact,
    }


@skill.tool(risk="write", undoable=True)
async def remove(ctx: Context, items: Items, name: str = "") -> Removed:
    """Take items off a list."""
    items = _cleaned(items)
    key, entries = await _open(ctx, name, items)
    removed, missing, unclear = [], [], []
    # "Call Mum and Dad" arrives as two items.
    joined = terms(" ".join(items), ctx.language)
    whole = [entry for entry in entries if len(items) > 1 and terms(entry, ctx.language) == joined]
    for item in whole or items:
        found = [item] if item in entries else matches(item, entries, str, ctx.language)
        same = [entry for entry in found if same_item(entry, item, ctx.language)]
        if len(same) == 1:
            entries.remove(same[0])
            removed += same
        elif found:
            unclear += found
        else:
            missing.append(item)
    if removed:
        await (ctx.storage.put(key, entries) if entries else ctx.storage.delete(key))
    unclear = [entry for entry in entries if entry in unclear]
    return {"list": key, "removed": removed, "not_there": missing, "ask_which": unclear}


@skill.tool(risk="write", undoable=True)
async def clear(ctx: Context, name: str = "") -> Cleared:
    """Empty a list."""
    key, entries = await _open(ctx, name)
    if existed := bool(entries) or await ctx.storage.get(key) is not None:
        await ctx.storage.delete(key)
    return {"list": key, "removed": len(entries), "existed": existed}


async def _open(ctx: Context, name: str, holding: Sequence[str] = ()) -> tuple[str, list[str]]:
    """The named list. "My list" is the only one, or the only one that holds any of these items."""
    lists = await ctx.storage.items()
    if key := key_among(name, lists, ctx.language):
        return key, lists.get(key, [])
    for holds in (same_item, mentions):
        holders = [
            key
            for key in lists
            if any(holds(entry, item, ctx.language) for entry in lists[key] for item in holding)
        ]
        if len(holders) == 1:
            return holders[0], lists[holders[0]]
    if len(lists) != 1:
        known = ", ".join(lists) or "none yet"
        raise ToolError(f"it is not clear which list is meant (lists: {known})", code="missing_information")
    return lists.popitem()


def _cleaned(items: list[str]) -> list[str]:
    cleaned = [line for item in items if (line := short(item, MAX_LENGTH))]
    if len(cleaned) > MAX_ITEMS:
        raise ToolError(f"a list holds at most {MAX_ITEMS} items", code="too_many")
    if not cleaned:
        raise ToolError("no item was given", code="no_items")
    return cleaned
