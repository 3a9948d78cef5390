"""The forecast for a day, or for a part of one."""

from datetime import date, datetime, time, timedelta
from typing import Literal

from typing_extensions import TypedDict

from bot.skills.builtin.weather.open_meteo import MAX_DAYS, Daily, Hourly
from offhand import ToolError

TemperatureUnit = Literal["C", "F"]
# A night runs into the next day.
HOURS = {
    "dawn": (0, 6),
    "morning": (6, 12),
    "noon": (11, 14),
    "afternoon": (12, 18),
    "evening": (18, 23),
    "night": (18, 30),
}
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


class Period(TypedDict):
    date: str
    part: str | None
    sky: str | None
    low: int
    high: int
    precipitation_chance: float | None
    conditions: list[str]


def whole_day(daily: Daily, day: date, scale: TemperatureUnit) -> Period:
    if day not in daily.time:
        raise out_of_range()
    index = daily.time.index(day)
    low, high = daily.temperature_2m_min[index], daily.temperature_2m_max[index]
    if low is None or high is None:
        raise out_of_range()
    chance = daily.precipitation_probability_max[index]
    return {
        "date": day.isoformat(),
        "part": None,
        "sky": sky(daily.weather_code[index]),
        "low": degrees(low, scale),
        "high": degrees(high, scale),
        "precipitation_chance": chance,
        "conditions": conditions(daily.weather_code[index], low, high, chance),
    }


def part_of_day(hourly: Hourly, day: date, part: str, scale: TemperatureUnit) -> Period:
    start, end = (datetime.combine(day, time()) + timedelta(hours=hour) for hour in HOURS[part])
    rows = [row for row, moment in enumerate(hourly.time) if start <= moment.replace(tzinfo=None) < end]
    temperatures = [value for row in rows if (value := hourly.temperature_2m[row]) is not None]
    if not temperatures:
        raise out_of_range()
    codes = [value for row in rows if (value := hourly.weather_code[row]) is not None]
    chances = [value for row in rows if (value := hourly.precipitation_probability[row]) is not None]
    code, chance = max(codes, default=None), max(chances, default=None)  # A higher code is worse weather.
    return {
        "date": day.isoformat(),
        "part": part,
        "sky": sky(code),
        "low": degrees(min(temperatures), scale),
        "high": degrees(max(temperatures), scale),
        "precipitation_chance": chance,
        "conditions": conditions(code, min(temperatures), max(temperatures), chance),
    }


def conditions(code: int | None, low: float, high: float, chance: float | None = None) -> list[str]:
    """What a question such as "will it snow" gets a yes for. Empty if the sky is unknown. In °C."""
    if (name := sky(code)) is None:
        return []
    likely = (chance or 0) >= 50
    snow = "snow" in name or (likely and high <= 0 and "rain" not in name)
    rain = not snow and (likely or name in ("drizzle", "showers", "thunderstorms") or "rain" in name)
    holds = {
        "rain": rain,
        "snow": snow,
        "dry": not (rain or snow),
        "sun": "clear" in name or name == "partly cloudy",
        "cloud": "clear" not in name,
        "fog": name == "fog",
        "storm": name == "thunderstorms",
        "frost": low <= 0,
        "cold": high <= 10,
        "warm": high >= 20,
        "hot": high >= 28,
    }
    return [condition for condition, held in holds.items() if held]


def degrees(celsius: float, scale: TemperatureUnit) -> int:
    return round(celsius if scale == "C" else celsius * 1.8 + 32)


def sky(code: int | None) -> str | None:
    return next((name for name, codes in _SKIES.items() if code in codes), None)


def out_of_range() -> ToolError:
    return ToolError(f"the forecast covers {MAX_DAYS} days from today", code="out_of_range")
