"""A tool that gives the weather now, or on one day."""

import datetime
from typing import Literal

from typing_extensions import TypedDict

from bot.skills.limits import short
from bot.skills.weather.open_meteo import MAX_DAYS, Daily, Place, Settings, find_places, forecast_for
from offhand import Context, Skill, ToolError

skill = Skill("weather", settings=Settings)
Scale = Literal["C", "F"]
_SKIES = {
    "clear": (0,),
    "mostly clear": (1,),
    "partly cloudy": (2,),
    "overcast": (3,),
    "fog": (45, 48),
    "drizzle": (51, 53, 55),
    "freezing rain": (56, 57, 66, 67),
    "rain": (61, 63),
    "heavy rain": (65,),
    "snow": (71, 73, 77),
    "heavy snow": (75,),
    "showers": (80, 81, 82),
    "snow showers": (85, 86),
    "thunderstorms": (95, 96, 99),
}


class Now(TypedDict):
    temperature: int
    sky: str | None
    wind: str


class Day(TypedDict):
    date: str
    sky: str | None
    low: int
    high: int
    precipitation_chance: float | None


class Report(TypedDict):
    place: str
    scale: Scale
    current: Now | None
    day: Day
    credit: str


@skill.tool(risk="read")
async def forecast(
    ctx: Context, place: str = "", date: datetime.date | None = None, scale: Scale | None = None
) -> Report:
    """Weather now or on a date; place defaults to the user's city."""
    ahead = (date - ctx.now.date()).days if date else 0
    if not 0 <= ahead <= MAX_DAYS:
        raise _out_of_range()
    where = await _locate(ctx, short(place, 100))
    # The place's calendar may be up to two days behind the user's.
    weather = await forecast_for(ctx.settings, where, ahead + 3)
    scale = scale or _usual_scale(ctx)
    # Today is the place's own, whatever the date is where the user lives.
    day = _day(weather.daily, date if date and ahead else weather.daily.time[0], scale)
    wind = weather.current.wind_speed_10m
    current: Now = {
        "temperature": _degrees(weather.current.temperature_2m, scale),
        "sky": _sky(weather.current.weather_code),
        "wind": f"{round(wind)} km/h" if scale == "C" else f"{round(wind / 1.609344)} mph",
    }
    return {
        "place": where.label,
        "scale": scale,
        "current": None if ahead else current,
        "day": day,
        "credit": "Open-Meteo.com",
    }


async def _locate(ctx: Context, place: str) -> Place:
    name = place or ctx.profile.city
    if not name:
        raise ToolError("no place was given, and the user's city is not known", code="missing_information")
    places = await find_places(ctx.settings, name, ctx.language)
    if name != ctx.profile.city:
        return places[0]
    # Of two Portlands, home is the one in the user's zone.
    namesakes = (found for found in places if found.name == places[0].name)
    return next((found for found in namesakes if found.timezone == ctx.profile.timezone), places[0])


def _day(daily: Daily, date: datetime.date, scale: Scale) -> Day:
    if date not in daily.time:
        raise _out_of_range()
    index = daily.time.index(date)
    low, high = daily.temperature_2m_min[index], daily.temperature_2m_max[index]
    if low is None or high is None:
        raise _out_of_range()
    return {
        "date": date.isoformat(),
        "sky": _sky(daily.weather_code[index]),
        "low": _degrees(low, scale),
        "high": _degrees(high, scale),
        "precipitation_chance": daily.precipitation_probability_max[index],
    }


def _usual_scale(ctx: Context) -> Scale:
    from babel.core import get_global

    return "F" if ctx.timezone and get_global("zone_territories").get(ctx.timezone.key) == "US" else "C"


def _degrees(celsius: float, scale: Scale) -> int:
    return round(celsius if scale == "C" else celsius * 1.8 + 32)


def _sky(code: int | None) -> str | None:
    return next((sky for sky, codes in _SKIES.items() if code in codes), None)


def _out_of_range() -> ToolError:
    return ToolError(f"the forecast covers {MAX_DAYS} days from today", code="out_of_range")
