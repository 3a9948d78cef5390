"""Learning a time zone at first contact, from a city's name or a shared location."""

import asyncio
import math
import time
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.channels.interaction import Interaction
from bot.channels.receiver import Receiver
from bot.turns.conversation import Conversation, OpenQuestion
from memory.origin import Origin
from memory.profile import load_profile
from memory.store import Store
from router.slots.gazetteer import cities


async def zone_is_known(store: Store, origin: Origin) -> bool:
    return (await load_profile(store, origin)).timezone is not None


async def ask_for_zone(store: Store, interaction: Interaction) -> None:
    """The turn keeps the zone that the next message names, and then answers the message that waited."""
    question = OpenQuestion(zone_for=interaction.text("zone_check"), at=time.time())
    conversation = Conversation(language=interaction.language, question=question)
    await store.commit(interaction.origin.scope, [conversation.save(interaction.origin)])


async def take_location(
    store: Store, receiver: Receiver, interaction: Interaction, latitude: float, longitude: float
) -> None:
    """It sets the zone only where one is wanted: a pin on a holiday's hotel must not move the reminders."""
    origin = interaction.origin
    city, zone = await asyncio.to_thread(_nearest, latitude, longitude)
    question = (await Conversation.load(store, origin)).open_question
    asked = question is not None and question.zone_for is not None
    if asked or not (origin.group or await zone_is_known(store, origin)):
        if not asked:
            await ask_for_zone(store, interaction)
        await receiver.submit(interaction, zone)
    else:
        quoted = f"A shared location: {latitude:.4f}, {longitude:.4f}, near {city}."
        await receiver.submit(interaction, "", quoted=quoted)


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
