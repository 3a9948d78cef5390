"""A tool that tells the time."""

from datetime import UTC
from typing import NotRequired

from typing_extensions import TypedDict

from bot.skills.builtin.times import instant, parse_time, zone_named
from offhand import Context, Skill

skill = Skill("clock")


class Time(TypedDict):
    time: str
    weekday: str
    zone: str
    zone_known: bool
    hours_ahead: NotRequired[float]
    source_time: NotRequired[str]
    source_zone: NotRequired[str]


@skill.tool(risk="read")
async def time(
    ctx: Context, place: str | None = None, at: str | None = None, source: str | None = None
) -> Time:
    """Time and date in a city or zone (default the user's): now, or at `at` (ISO) in `source`."""
    zone = await zone_named(place, ctx.language) if place else ctx.timezone
    source_zone = await zone_named(source, ctx.language) if source else ctx.timezone
    if not at:
        moment = ctx.now
    elif source:
        moment = instant(parse_time(at).replace(tzinfo=None), source_zone)
    else:
        given = parse_time(at)
        # A date's weekday is the same in every zone.
        moment = (
            instant(given, source_zone) if place or source_zone else given.replace(tzinfo=given.tzinfo or UTC)
        )
    local = moment.astimezone(zone or UTC).replace(microsecond=0)
    result: Time = {
        "time": local.isoformat(),
        "weekday": local.strftime("%A"),
        "zone": zone.key if zone else "UTC",
        "zone_known": zone is not None,
    }
    if place and source_zone and not at:
        there, here = (moment.astimezone(each).replace(tzinfo=None) for each in (zone, source_zone))
        result["hours_ahead"] = (there - here).total_seconds() / 3600
    if at:
        result["source_time"] = moment.astimezone(source_zone or UTC).isoformat()
        result["source_zone"] = source_zone.key if source_zone else "UTC"
    return result
