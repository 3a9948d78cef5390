"""Learning a time zone at first contact, from a city's name or a shared location."""

import asyncio
import math
import time
from functools import cache

import numpy as np
from aiogram.types import Location
from numpy.typing import NDArray

from bot.channels.telegram.visit import Visit
from bot.turns.conversation import Conversation, OpenQuestion
from memory.profile import load_profile
from router.slots.gazetteer import cities


async def zone_is_known(visit: Visit) -> bool:
    return (await load_profile(visit.kit.store, visit.origin)).timezone is not None


async def ask_for_zone(visit: Visit) -> None:
    """The turn keeps the zone that the next message names, and then answers the message that waited."""
    question = OpenQuestion(zone_for=visit.text("zone_check"), at=time.time())
    conversation = Conversation(language=visit.language, question=question)
    await visit.kit.store.commit(visit.origin.scope, [conversation.save(visit.origin)])


async def take_location(visit: Visit, location: Location) -> None:
    """It sets the zone only where one is wanted: a pin on a holiday's hotel must not move the reminders."""
    city, zone = await asyncio.to_thread(_nearest, location.latitude, location.longitude)
    question = (await Conversation.load(visit.kit.store, visit.origin)).open_question
    asked = question is not None and question.zone_for is not None
    if asked or not (visit.origin.group or await zone_is_known(visit)):
        if not asked:
            await ask_for_zone(visit)
        await visit.submit(zone)
    else:
        spot = f"{location.latitude:.4f}, {location.longitude:.4f}"
        await visit.submit("", quoted=f"A shared location: {spot}, near {city}.")


def _nearest(latitude: float, longitude: float) -> tuple[str, str]:
    names, points = _cities()
    return names[int(np.argmax(points @ _point(latitude, longitude)))]


@cache
def _cities() -> tuple[list[tuple[str, str]], NDArray[np.float64]]:
    names, points = [], []
    for city in cities():
        names.append((city["name"], city["timezone"]))
        points.append(_point(city["latitude"], city["longitude"]))
    return names, np.array(points)


def _point(latitude: float, longitude: float) -> tuple[float, float, float]:
    north, east = math.radians(latitude), math.radians(longitude)
    return math.cos(north) * math.cos(east), math.cos(north) * math.sin(east), math.sin(north)
