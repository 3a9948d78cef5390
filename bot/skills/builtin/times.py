"""Reads the times and zones in tools' arguments."""

import asyncio
from datetime import UTC, datetime
from typing import Literal
from zoneinfo import ZoneInfo

from offhand import ToolError
from router.slots.places import zone_of

Part = Literal["dawn", "morning", "noon", "afternoon", "evening", "night"]
# Wider than a forecast's: an alarm at 5 is a morning alarm.
HOURS = {
    "dawn": (0, 7),
    "morning": (0, 12),
    "noon": (11, 14),
    "afternoon": (12, 18),
    "evening": (17, 24),
    "night": (18, 28),
}


async def find_zone(place: str, language: str) -> ZoneInfo | None:
    return await asyncio.to_thread(zone_of, place, language)  # The first call loads the table of cities.


async def zone_named(place: str, language: str) -> ZoneInfo:
    if zone := await find_zone(place, language):
        return zone
    raise ToolError(
        f"{place!r} does not name one time zone",
        code="unknown_zone",
        suggestion="Give a large city or an IANA name, such as Europe/Paris.",
    )


def parse_time(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise ToolError(f"{text!r} is not an ISO time, such as 2030-05-01T17:00", code="bad_time") from None
    if not 1 < moment.year < 9999:  # An offset could push these off the calendar.
        raise ToolError(f"the year {moment.year} is out of range", code="bad_time")
    return moment


def instant(moment: datetime, zone: ZoneInfo | None) -> datetime:
    """In UTC, where sums and comparisons count real time. A time with no offset is read in the zone."""
    if moment.tzinfo is None:
        if zone is None:
            raise unknown_own_zone()
        moment = moment.replace(tzinfo=zone)
    return moment.astimezone(UTC)


def unknown_own_zone() -> ToolError:
    return ToolError(
        "the user's time zone is not known",
        code="missing_information",
        suggestion="Ask for their city or time zone, save it in their profile, and try again.",
    )
