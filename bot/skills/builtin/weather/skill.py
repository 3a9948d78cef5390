"""A tool that gives the weather now, or on some days."""

import datetime
from typing import Literal

from typing_extensions import TypedDict

from bot.skills.builtin.limits import short
from bot.skills.builtin.times import Part
from bot.skills.builtin.weather.open_meteo import MAX_DAYS, Current, Settings, forecast_for
from bot.skills.builtin.weather.periods import (
    Period,
    TemperatureUnit,
    conditions,
    degrees,
    out_of_range,
    part_of_day,
    sky,
    whole_day,
)
from bot.skills.builtin.weather.places import locate
from bot.skills.region import country
from offhand import Context, Skill

skill = Skill("weather", settings=Settings)
Days = int | Literal["weekend", "next week"]
SATURDAY = 5


class Now(TypedDict):
    temperature: int
    sky: str | None
    wind: str
    conditions: list[str]


class Report(TypedDict):
    place: str
    scale: TemperatureUnit
    current: Now | None
    day: Period
    later: list[Period]
    credit: str


@skill.tool(risk="read")
async def forecast(
    ctx: Context,
    place: str = "",
    date: datetime.date | None = None,
    part: Part | None = None,
    days: Days = 1,
    scale: TemperatureUnit | None = None,
) -> Report:
    """Weather now or from a date; default place: where the user is."""
    today = ctx.now.date()
    first, count = _date_range(date or today, days)
    ahead = (first - today).days
    if ahead < 0 or not 1 <= count <= MAX_DAYS + 1 - ahead:
        raise out_of_range()
    where = await locate(ctx, short(place, 100))
    # The place's calendar may be up to two days behind the user's.
    weather = await forecast_for(ctx.settings, where, ahead + count + 2, hourly=part is not None)
    scale = scale or _usual_scale(ctx)
    if not ahead and isinstance(days, int):
        first = weather.daily.time[0]  # Today is the place's own, whatever the date is where the user lives.
    periods = [
        part_of_day(weather.hourly, day, part, scale)
        if part and weather.hourly
        else whole_day(weather.daily, day, scale)
        for day in (first + datetime.timedelta(offset) for offset in range(count))
    ]
    return {
        "place": where.label,
        "scale": scale,
        "current": None if ahead else _now(weather.current, scale),
        "day": periods[0],
        "later": periods[1:],
        "credit": "Open-Meteo.com",
    }


def _date_range(start: datetime.date, days: Days) -> tuple[datetime.date, int]:
    """The first day, and how many there are."""
    if isinstance(days, int):
        return start, days
    if days == "next week":
        return start + datetime.timedelta(7 - start.weekday()), 7
    first = start + datetime.timedelta(max(0, SATURDAY - start.weekday()))
    return first, 7 - first.weekday()


def _now(current: Current, scale: TemperatureUnit) -> Now:
    wind = current.wind_speed_10m
    return {
        "temperature": degrees(current.temperature_2m, scale),
        "sky": sky(current.weather_code),
        "wind": f"{round(wind)} km/h" if scale == "C" else f"{round(wind / 1.609344)} mph",
        "conditions": conditions(current.weather_code, current.temperature_2m, current.temperature_2m),
    }


def _usual_scale(ctx: Context) -> TemperatureUnit:
    return "F" if country(ctx.timezone) == "US" else "C"
