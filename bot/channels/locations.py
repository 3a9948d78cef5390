"""A location that someone has shared: the town nearest to it, and keeping it for their next messages."""

import math
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from memory.origin import Origin
from memory.store import Put, Store
from router.slots.geonames import cities

LOCATIONS = "locations"  # By speaker.
KEPT = 3 * 3_600  # After that they have probably moved on.


def keep_location(origin: Origin, latitude: float, longitude: float, town: str) -> Put:
    return Put(
        LOCATIONS, origin.speaker, {"name": town, "latitude": latitude, "longitude": longitude}, ttl=KEPT
    )


async def location_context(store: Store, origin: Origin) -> dict[str, Any]:
    """What tools find in `ctx.context`."""
    record = await store.get(origin.scope, LOCATIONS, origin.speaker)
    return {"shared_location": record.value} if record else {}


def nearest_town(latitude: float, longitude: float) -> tuple[str, str]:
    """Its name and its time zone."""
    names, points = _cities()
    return names[int(np.argmax(points @ _point(latitude, longitude)))]


@cache
def _cities() -> tuple[list[tuple[str, str]], NDArray[np.float64]]:
    names, points = [], []
    for city in cities():
        # Many US towns share a name and a zone.
        state = f", {city['admin1code']}" if city["countrycode"] == "US" else ""
        names.append((city["name"] + state, city["timezone"]))
        points.append(_point(city["latitude"], city["longitude"]))
    return names, np.array(points)


def _point(latitude: float, longitude: float) -> tuple[float, float, float]:
    north, east = math.radians(latitude), math.radians(longitude)
    return math.cos(north) * math.cos(east), math.cos(north) * math.sin(east), math.sin(north)
