"""Finding a list, and changing its items within the bounds."""

from collections.abc import Sequence

from bot.skills.builtin.limits import short
from bot.skills.builtin.list.names import key_among
from bot.skills.builtin.list.sides import Reach, Side
from bot.skills.builtin.matching import mentions, same_item
from offhand import Context, ToolError

MAX_LISTS = 50
MAX_ITEMS = 200
MAX_LENGTH = 200


def key_in(ctx: Context, where: Reach) -> str:
    return key_among(where.name, [key for side in where.sides for key in side.lists], ctx.language)


def open_list(ctx: Context, where: Reach, holding: Sequence[str] = ()) -> tuple[Side, str, list[str]]:
    """The named list. "My list" is the only one, or the only one that holds any of these items."""
    if key := key_in(ctx, where):
        side = where.holding(key)
        return side, key, side.lists.get(key, [])
    pools = [[(side, key, entries) for key, entries in side.lists.items()] for side in where.sides]
    holders = [
        [one for one in pool if any(holds(entry, item, ctx.language) for entry in one[2] for item in holding)]
        for holds in (same_item, mentions)
        for pool in pools
    ]
    for candidates in (*holders, next(filter(None, pools), [])):
        if len(candidates) == 1:
            return candidates[0]
    known = ", ".join(key for pool in pools for _, key, _ in pool) or "none yet"
    raise ToolError(f"it is not clear which list is meant (lists: {known})", code="missing_information")


def containing(ctx: Context, lists: dict[str, list[str]], item: str) -> dict[str, list[str]]:
    near = {key: [one for one in ones if mentions(one, item, ctx.language)] for key, ones in lists.items()}
    return {key: entries for key, entries in near.items() if entries}


def extend(entries: list[str], items: list[str]) -> tuple[list[str], list[str]]:
    """Gives the items that were added, and those that were there already."""
    added, already = [], []
    for item in items:
        if item.casefold() in map(str.casefold, entries):
            already.append(item)
        else:
            added.append(item)
            entries.append(item)
    return added, already


async def save(side: Side, key: str, entries: list[str]) -> None:
    if key not in side.lists and len(side.lists) >= MAX_LISTS:
        raise ToolError(f"there are already {MAX_LISTS} lists, which is the most", code="too_many")
    if len(entries) > MAX_ITEMS:
        raise ToolError(f"a list holds at most {MAX_ITEMS} items", code="too_many")
    await side.storage.put(key, entries)


async def shorten(side: Side, key: str, entries: list[str]) -> None:
    """An emptied shared list stays, or "the shopping list" would be everyone's own again."""
    await (side.storage.put(key, entries) if entries or side.shared else side.storage.delete(key))


def cleaned_items(items: list[str]) -> list[str]:
    cleaned = [line for item in items if (line := short(item, MAX_LENGTH))]
    if len(cleaned) > MAX_ITEMS:
        raise ToolError(f"a list holds at most {MAX_ITEMS} items", code="too_many")
    if not cleaned:
        raise ToolError("no item was given", code="no_items")
    return cleaned
