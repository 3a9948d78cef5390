"""Finding the place that a name stands for: in the router's gazetteer, or else with Open-Meteo's search."""

import asyncio
from contextlib import suppress

from pydantic import ValidationError

import languages
from bot.skills.builtin.weather.open_meteo import Place, search
from offhand import Context, ToolError
from router.slots.gazetteer import HAN, Entry, gazetteer
from router.slots.mentions import whole_mention


async def locate(ctx: Context, place: str) -> Place:
    """The named town, or with no name the location that the user has just shared, or else their own town."""
    if not place:
        with suppress(KeyError, ValidationError):
            return Place.model_validate(ctx.context["shared_location"])
    name = place or ctx.profile.city
    if not name:
        raise ToolError("no place was given, and the user's city is not known", code="missing_information")
    # Of two Portlands, home is the one in the user's zone.
    zone = ctx.profile.timezone if name == ctx.profile.city else None
    known = await asyncio.to_thread(_known_cities, name, ctx.language)  # The first call loads the gazetteer.
    if city := next((city for city in known if not zone or city.timezone == zone), None):
        return city
    found = await search(ctx.settings, name, ctx.language)
    if not (known or found):
        suggestion = 'Try the nearest city, with a comma before any country: "Paris, France".'
        raise ToolError(f"no place called {name!r} was found", code="unknown_place", suggestion=suggestion)
    at_home = [town for town in found if town.name == found[0].name and town.timezone == zone]
    best = (at_home or known or found)[0]
    if best.feature_code.startswith(("PCL", "ADM1", "CONT")):  # GeoNames' countries, states and continents.
        raise _which_city(name)
    return best


def _known_cities(name: str, language: str) -> list[Place]:
    """Largest first. A region must stop here: the search would answer with a village of that name."""
    mention = whole_mention(" ".join(name.split()), language)
    if mention is None or not mention.entries:
        return []
    largest, *_ = entries = sorted(mention.entries, key=lambda entry: (-entry.weight, entry))
    # Singapore is a country and also a city inside it, but Florida in Cuba is not in Florida.
    cities = [entry for entry in entries if entry.zone and (largest.zone or largest.holds(entry))]
    if not cities:
        raise _which_city(name)
    return [_place(city, mention.name if HAN.match(mention.name) else city.name, language) for city in cities]


def _place(city: Entry, name: str, language: str) -> Place:
    in_state = city.country == "US" and (not HAN.match(name) or len(gazetteer().lookup(name)) > 1)
    state = gazetteer().states.get(city.region.lower()) if in_state else None
    return Place(
        name=name,
        latitude=city.latitude,
        longitude=city.longitude,
        timezone=city.zone,
        admin1=state.name if state else "",
        country=languages.language(language).locale.territories.get(city.country, ""),
    )


def _which_city(region: str) -> ToolError:
    message = f"{region} is a country or region, and a forecast is for one town"
    return ToolError(message, code="which_city", suggestion="Ask the user which city they mean.")
