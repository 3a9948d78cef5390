"""Whether a list is the speaker's own or their household's. Their words decide, and never an argument."""

from dataclasses import dataclass
from typing import Literal

from agent.tools.storage import Storage
from bot.skills.builtin.list.names import USUAL, key_of
from bot.skills.builtin.matching import mentions
from bot.skills.builtin.sharing import no_household
from languages import BASE, readers, rule
from offhand import Context

SIDE = "list_side"  # In a message's context. A button knows which list it stands under.
_REACH = 25  # Characters. In some languages the name comes after "our list".

Whose = Literal["own", "shared", "either"]


@dataclass(frozen=True, slots=True)
class Side:
    storage: Storage
    lists: dict[str, list[str]]
    label: str = ""  # For the reply: shared, private or group. Empty for someone with no household.

    @property
    def shared(self) -> bool:
        return self.label == "shared"


@dataclass(frozen=True, slots=True)
class Reach:
    """Where to look for the list that a message means."""

    name: str
    sides: list[Side]  # The likelier first.
    new: Side  # Where a list is started.
    passed_over: Side | None = None

    def holding(self, key: str) -> Side:
        return next((side for side in self.sides if key in side.lists), self.new)


async def both_sides(ctx: Context) -> tuple[Side, Side | None]:
    lists, household = await ctx.storage.items(), ctx.household
    if household is None:
        return Side(ctx.storage, lists), None
    own = Side(ctx.storage, lists, "group" if household.in_group else "private")
    return own, Side(household.storage, await household.storage.items(), "shared")


async def reach(ctx: Context, name: str) -> Reach:
    own, shared = await both_sides(ctx)
    household, tapped = ctx.household, ctx.context.get(SIDE)
    if household is None or shared is None:
        if tapped == "shared":
            raise no_household()
        return Reach(name, [own], own)
    if tapped:
        return Reach(name, [shared], shared) if tapped == "shared" else Reach(name, [own], own)
    usual = shared if household.in_group else own
    # "My private shopping list" is the shopping list, but "my private lessons list" keeps its name.
    existing = {*own.lists, *shared.lists}
    bare = rule("around_a_shared_list", BASE, *readers(name, ctx.language)).sub("", name).strip()
    bare = name if key_of(name, ctx.language) in existing else bare
    if (key := key_of(bare, ctx.language)) in (*USUAL, *existing, ""):
        name = bare
    whose, earlier = _whose(ctx, household.words, key), False
    # "And eggs" goes where the milk went.
    for text in await household.earlier_words() if whose is None else ():
        if (not key or _names(ctx, text, key)) and (whose := _whose(ctx, text, key)):
            earlier = True
            break
    only = bool(key) or not earlier
    if whose == "shared":
        return Reach(bare, [shared] if only else [shared, own], shared)
    if whose == "own" and only and not household.in_group:
        return Reach(name, [own], own, shared)
    return Reach(name, [own, shared] if whose == "own" else [shared, own], usual)


def is_spoken_of(ctx: Context, key: str) -> bool:
    """Whether the speaker's message is about this list at all."""
    words = ctx.household.words if ctx.household else ""
    return _whose(ctx, words, key) is not None or bool(ctx.household and ctx.household.says("a_list"))


def _whose(ctx: Context, text: str, key: str) -> Whose | None:
    codes = BASE, *readers(text, ctx.language)
    sides: tuple[Whose, ...] = ("own", "shared")  # In doubt it stays private.
    marks = [(side, found) for side in sides for found in rule(f"{side}_list", *codes).finditer(text)]
    if key and _names(ctx, text, key):
        # "Copy my packing list to our shopping list" says something else of each.
        near = (
            side
            for more in (0, _REACH)
            for side, found in marks
            if _names(ctx, text[found.start() : found.end() + more], key)
        )
        return next(near, "either")
    if marks:
        return marks[0][0]
    return "either" if rule("we", *codes).search(text) else None


def _names(ctx: Context, text: str, key: str) -> bool:
    if key in USUAL:
        return bool(rule(f"{key}_list", BASE, *readers(text, ctx.language)).search(text))
    return key in text.casefold() or mentions(text, key, ctx.language)
