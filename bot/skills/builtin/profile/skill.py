"""Tools that read and change the speaker's profile."""

from typing import cast

from typing_extensions import TypedDict

from bot.skills.builtin.limits import short
from bot.skills.builtin.times import find_zone, zone_named
from languages import BASE, enabled
from offhand import Context, Skill, ToolError

skill = Skill("profile")
MAX_LENGTH = 100


class Fields(TypedDict, total=False):
    name: str | None
    job: str | None
    city: str | None
    timezone: str | None
    language: str | None


class Saved(TypedDict):
    saved: Fields


class Known(TypedDict):
    known: Fields


@skill.tool(risk="write", undoable=True)
async def update(
    ctx: Context,
    name: str | None = None,
    job: str | None = None,
    city: str | None = None,
    timezone: str | None = None,
    language: str | None = None,
) -> Saved:
    """Save what the user says of themselves; "" clears a field."""
    given = {"name": name, "job": job, "city": city, "timezone": timezone, "language": language}
    changes = {field: short(value, MAX_LENGTH) or None for field, value in given.items() if value is not None}
    if not changes:
        raise ToolError("give a name, job, city or timezone", code="missing_information")
    if chosen := changes.get("language"):
        changes["language"] = _code_of(chosen, ctx.language)
    if zone_name := changes.get("timezone"):
        changes["timezone"] = (await zone_named(zone_name, ctx.language)).key
    elif (
        (home := changes.get("city"))
        and await _zone_follows_city(ctx)
        and (zone := await find_zone(home, ctx.language))
    ):
        changes["timezone"] = zone.key
    await ctx.update_profile(**changes)
    return {"saved": cast(Fields, changes)}


@skill.tool(risk="read")
async def show(ctx: Context, field: str = "") -> Known:
    """The user's profile."""
    known = ctx.profile.model_dump(exclude_none=True)
    if ctx.timezone:
        known["timezone"] = ctx.timezone.key
    if field and field not in known:
        # On the direct path this hands over to the agent, whose memory may know.
        raise ToolError(f"the profile has no {field}; it has {known or 'nothing'}", code="not_set")
    return {"known": cast(Fields, {field: known[field]} if field else known)}


def _code_of(name: str, asked_in: str) -> str | None:
    """By its code, or its name in any language at hand. "Auto" is none."""
    name, packs = name.casefold(), enabled()
    for code, pack in packs.items():
        names = (
            one.locale.languages.get(code, code) for one in (pack, packs[BASE], packs.get(asked_in, pack))
        )
        if name in (code, *map(str.casefold, names)):
            return code
    if name != "auto":
        raise ToolError(f"language is one of {', '.join(packs)} or auto", code="unknown_language")
    return None


async def _zone_follows_city(ctx: Context) -> bool:
    """A zone that differs from the former city's was chosen on purpose, and stays."""
    profile = ctx.profile
    if profile.timezone is None:
        return True
    former = await find_zone(profile.city, ctx.language) if profile.city else None
    return former is not None and former.key == profile.timezone
