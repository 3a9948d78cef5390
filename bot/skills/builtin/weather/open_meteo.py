"""Open-Meteo's geocoder and forecast, as far as the skill reads them."""

from datetime import date, datetime
from typing import Self

from pydantic import BaseModel, FiniteFloat, HttpUrl, model_validator

from bot.skills.builtin.web import fetch

SERVICE = "Open-Meteo"
MAX_DAYS = 16


class Settings(BaseModel):
    url: HttpUrl = HttpUrl("https://api.open-meteo.com")
    geocoding_url: HttpUrl = HttpUrl("https://geocoding-api.open-meteo.com")


class Place(BaseModel):
    name: str
    latitude: FiniteFloat
    longitude: FiniteFloat
    timezone: str = ""
    admin1: str = ""
    country: str = ""
    feature_code: str = ""

    @property
    def label(self) -> str:
        """The name with its state and country, so that the user can tell which Paris this is."""
        region = "" if self.admin1.startswith(self.name) else self.admin1
        country = "" if self.name in self.country else self.country
        return ", ".join(dict.fromkeys(part for part in (self.name, region, country) if part))


class Places(BaseModel):
    results: list[Place] = []  # Left out when nothing matches.


class Current(BaseModel):
    temperature_2m: FiniteFloat
    weather_code: int
    wind_speed_10m: FiniteFloat


class _Series(BaseModel):
    @model_validator(mode="after")
    def _parallel(self) -> Self:
        lengths = {len(values) for _, values in self}
        if len(lengths) > 1 or 0 in lengths:
            raise ValueError("the arrays are empty or differ in length")
        return self


class Daily(_Series):
    time: list[date]
    weather_code: list[int | None]
    temperature_2m_min: list[FiniteFloat | None]
    temperature_2m_max: list[FiniteFloat | None]
    precipitation_probability_max: list[FiniteFloat | None]


class Hourly(_Series):
    time: list[datetime]
    weather_code: list[int | None]
    temperature_2m: list[FiniteFloat | None]
    precipitation_probability: list[FiniteFloat | None]


class Forecast(BaseModel):
    current: Current
    daily: Daily
    hourly: Hourly | None = None


async def search(settings: Settings, name: str, language: str) -> list[Place]:
    query: dict[str, str | float] = {"name": name, "count": 5, "language": language}
    return (await fetch(SERVICE, settings.geocoding_url, "/v1/search", Places, query=query)).results


async def forecast_for(settings: Settings, place: Place, days: int, hourly: bool) -> Forecast:
    query: dict[str, str | float] = {
        "latitude": place.latitude,
        "longitude": place.longitude,
        "current": ",".join(Current.model_fields),
        "daily": ",".join(name for name in Daily.model_fields if name != "time"),
        "timezone": "auto",
        "forecast_days": min(days, MAX_DAYS),
    }
    if hourly:
        query["hourly"] = ",".join(name for name in Hourly.model_fields if name != "time")
    return await fetch(SERVICE, settings.url, "/v1/forecast", Forecast, query=query)
