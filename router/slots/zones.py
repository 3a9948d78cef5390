"""Time zones by their own names (IANA's, "UTC+8", "Pacific time"), and those of places."""

import re
from collections import Counter
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from router.slots.gazetteer import Entry, Gazetteer, gazetteer
from router.slots.grammar import grammar, grammar_of
from router.slots.numerals import UnreadableError

MAJORITY = 0.95  # An area has one zone if this share of its townspeople keep the same time.
SEVERAL = "it has more than one time zone"
OFFSET = r"(?:utc|gmt) ?([-+]) ?(\d\d?)(?::?(\d\d))?"
# IANA has fixed zones only for whole hours. These keep their offset all year.
_ODD_OFFSETS = {
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
}


def named_zone(text: str, language: str = "en") -> str | None:
    """The IANA name for folded text that names a zone rather than a place."""
    if offset := re.fullmatch(OFFSET, text, re.ASCII):
        sign, hours, minutes = offset[1], int(offset[2]), offset[3] or "00"
        # The Etc zones have their signs the other way round.
        fixed = _names().get(f"etc/gmt{'+' if sign == '-' else '-'}{hours}") if minutes == "00" else None
        if not (name := fixed or _ODD_OFFSETS.get(f"{sign}{hours}:{minutes}")):
            raise UnreadableError("no one time zone has that offset")
        return name if hours else "UTC"
    name = grammar(language).words["zone_name"].get(text) or _names().get(text)
    if name == "unclear":
        raise UnreadableError("several time zones have that name")
    return name


def zone_of_entry(entry: Entry) -> str:
    return entry.zone or _zone_of_area(entry.country, entry.region)


@cache
def clock_of(zone: str) -> tuple[timedelta | None, ...]:
    """The zone's offsets through a year: equal for zones that keep the same time."""
    return tuple(ZoneInfo(zone).utcoffset(datetime(2027, month, 20)) for month in range(1, 13))  # noqa: DTZ001


@cache
def _zone_of_area(country: str, region: str) -> str:
    zones = gazetteer().zones(country, region)
    people: Counter[object] = Counter()
    for zone, count in zones.items():
        people[clock_of(zone)] += count
    largest = max(zones, key=zones.__getitem__)
    if people[clock_of(largest)] < MAJORITY * zones.total():
        raise UnreadableError(SEVERAL)
    return largest


@cache
def _names() -> dict[str, str]:
    iana = (files("tzdata") / "zones").read_text(encoding="utf-8").split()
    names = {name.lower(): name for name in iana if "/" in name}
    names |= {name.replace("_", " "): zone for name, zone in names.items()}
    for pack in Gazetteer.packs():
        names |= grammar_of(pack).words["zone_name"]
    return names
