"""Tools for lists. A group's lists are shared by its members, and so are a household's."""

from typing import Annotated, NotRequired, TypeVar

from pydantic import BeforeValidator
from typing_extensions import TypedDict

from bot.skills.builtin.list.contents import (
    cleaned_items,
    containing,
    extend,
    key_in,
    open_list,
    save,
    shorten,
)
from bot.skills.builtin.list.names import key_of
from bot.skills.builtin.list.sides import Reach, Side, both_sides, is_spoken_of, reach
from bot.skills.builtin.matching import matches, same_item, terms
from bot.skills.builtin.sharing import no_household, sharing_notice, unasked_to_share
from offhand import Context, Skill, ToolError
from router.slots.items import tasks_in

skill = Skill("list")
# Tasks arrive as one text, since "call Mum and Dad" is one of them.
Items = Annotated[
    list[str], BeforeValidator(lambda given: tasks_in(given) if isinstance(given, str) else given)
]


class Sided(TypedDict):
    side: NotRequired[str]  # For a member of a household: shared, private or group.


R = TypeVar("R", bound=Sided)


class Added(Sided):
    added: list[str]
    already_there: list[str]
    list: str
    new: NotRequired[bool]


class Shown(Sided):
    lists: dict[str, list[str]]
    shared: NotRequired[dict[str, list[str]]]  # When both sides are shown.
    also_shared: NotRequired[bool]
    found: NotRequired[dict[str, list[str]]]
    exact: NotRequired[bool]


class Removed(Sided):
    removed: list[str]
    not_there: list[str]
    ask_which: list[str]
    list: str


class Cleared(Sided):
    list: str
    removed: int
    existed: bool


class Moved(TypedDict):
    list: str
    moved: bool


async def _unasked(ctx: Context, name: str = "") -> bool:
    """A model may not put on the shared list what the user said with no list in mind."""
    if ctx.household is None or ctx.household.routed or ctx.household.in_group:
        return False
    side, key, _ = open_list(ctx, await reach(ctx, name))
    return side.shared and not is_spoken_of(ctx, key)


@skill.tool(risk="write", undoable=True, approval=_unasked, preview=lambda ctx: sharing_notice(ctx))
async def add(ctx: Context, items: Items | None = None, name: str = "") -> Added:
    """Add to or start a list: shopping, todo or other."""
    where = await reach(ctx, name)
    # Starting a list is how a name like another's is made.
    if items is None and (key := key_of(where.name, ctx.language)):
        side = where.holding(key)
        entries = side.lists.get(key, [])
    else:
        side, key, entries = open_list(ctx, where)
    if items is None:
        if new := key not in side.lists:
            await save(side, key, [])
        return _sided(side, Added(list=key, added=[], already_there=[], new=new))
    added, already = extend(entries, cleaned_items(items))
    if added:
        await save(side, key, entries)
    return _sided(side, Added(list=key, added=added, already_there=already))


@skill.tool(risk="read")
async def show(ctx: Context, name: str = "", item: str = "") -> Shown:
    """Read one list or all, and look for an item."""
    where = await reach(ctx, name)
    if key := key_in(ctx, where):
        side = where.holding(key)
        shown = _sided(side, Shown(lists={key: side.lists.get(key, [])}))
        if where.passed_over and key in where.passed_over.lists:
            shown["also_shared"] = True
    else:
        # "My lists" are all that the speaker can reach, their own first.
        sides = sorted(filter(None, (*where.sides, where.passed_over)), key=lambda side: side.shared)
        holders = [side for side in sides if item and containing(ctx, side.lists, item)]
        side, *others = holders[:1] or [side for side in sides if side.lists] or sides[:1]
        shown = _sided(side, Shown(lists=side.lists))
        if others:
            shown["shared"] = others[0].lists
    if item:
        shown["found"] = found = containing(ctx, shown["lists"], item)
        shown["exact"] = any(same_item(one, item, ctx.language) for ones in found.values() for one in ones)
    return shown


@skill.tool(risk="write", undoable=True)
async def remove(ctx: Context, items: Items, name: str = "") -> Removed:
    """Take items off a list."""
    items = cleaned_items(items)
    side, key, entries = open_list(ctx, await reach(ctx, name), items)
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
        await shorten(side, key, entries)
    unclear = [entry for entry in entries if entry in unclear]
    return _sided(side, Removed(list=key, removed=removed, not_there=missing, ask_which=unclear))


@skill.tool(risk="write", undoable=True)
async def clear(ctx: Context, name: str = "") -> Cleared:
    """Empty a list."""
    side, key, entries = open_list(ctx, await reach(ctx, name))
    if existed := key in side.lists:
        await (shorten(side, key, []) if entries else side.storage.delete(key))
    return _sided(side, Cleared(list=key, removed=len(entries), existed=existed))


async def _moving(ctx: Context, name: str = "") -> str:
    own, _ = await both_sides(ctx)
    return sharing_notice(ctx, ", ".join(open_list(ctx, Reach(name, [own], own))[2]))


@skill.tool(risk="write", undoable=True, approval=unasked_to_share, preview=_moving)
async def share(ctx: Context, name: str = "") -> Moved:
    """Move a private list to the household."""
    own, shared = await both_sides(ctx)
    if shared is None:
        raise no_household()
    side, key, entries = open_list(ctx, Reach(name, [own, shared], own))
    if key not in side.lists:
        raise ToolError(f"there is no {key} list", code="nothing_to_share")
    if side is own:
        extend(merged := shared.lists.get(key, []), entries)
        await save(shared, key, merged)
        await own.storage.delete(key)
    return {"list": key, "moved": side is own}


def _sided(side: Side, result: R) -> R:
    if side.label:
        result["side"] = side.label
    return result
