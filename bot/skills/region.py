"""The customs of the user's region, which their time zone gives away."""

from datetime import tzinfo
from functools import cache

from babel import Locale, localedata
from babel.core import get_global


def country(zone: tzinfo | None) -> str | None:
    """Its ISO code. None for a zone such as UTC, which says nothing of where someone lives."""
    name = str(zone)
    code = get_global("zone_territories").get(get_global("zone_aliases").get(name, name))
    return None if code in ("ZZ", "001") else code


def writes_day_first(code: str) -> bool:
    pattern: str = _locale(code).date_formats["long"].format
    return pattern.find("%(d") < pattern.find("%(M")


def has_24_hours(code: str) -> bool:
    return "%(H" in _locale(code).time_formats["short"].format


@cache
def _locale(code: str) -> Locale:
    """The country's English if CLDR has one, else its main language."""
    language = get_global("likely_subtags").get(f"und_{code}", "en").partition("_")[0]
    names = (f"en_{code}", f"{language}_{code}", get_global("likely_subtags").get(f"und_{code}"), "en_001")
    return Locale.parse(next(name for name in names if name and localedata.exists(name)))
