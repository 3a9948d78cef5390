"""Learning a time zone at first contact, from a city's name or a shared location."""

import asyncio
import time

from bot.channels.interaction import Interaction
from bot.channels.locations import keep_location, nearest_town
from bot.channels.receiver import Receiver
from bot.turns.conversation import Conversation, OpenQuestion
from bot.turns.host import Host
from memory.origin import Origin
from memory.profile import PROFILES, load_profile
from memory.store import Put, Store


async def zone_is_known(store: Store, origin: Origin) -> bool:
    return (await load_profile(store, origin)).timezone is not None


async def ask_for_zone(store: Store, interaction: Interaction) -> None:
    """The turn keeps the zone that the next message names, and then answers the message that waited."""
    question = OpenQuestion(zone_for=interaction.text("zone_check"), at=time.time())
    conversation = Conversation(language=interaction.language, question=question)
    await store.commit(interaction.origin.scope, [conversation.save(interaction.origin)])


async def take_location(
    host: Host, receiver: Receiver, interaction: Interaction, latitude: float, longitude: float
) -> None:
    """It sets the zone only where one is wanted: a pin on a holiday's hotel must not move the reminders."""
    store, origin = host.store, interaction.origin
    city, zone = await asyncio.to_thread(nearest_town, latitude, longitude)
    await store.commit(origin.scope, [keep_location(origin, latitude, longitude, city)])
    question = (await Conversation.load(store, origin)).open_question
    asked = question is not None and question.zone_for is not None
    if asked or not (origin.group or await zone_is_known(store, origin)):
        if not asked:
            await ask_for_zone(store, interaction)
        if (profile := await load_profile(store, origin)).city is None:
            home = profile.model_dump(exclude_none=True) | {"city": city}
            await store.commit(origin.scope, [Put(PROFILES, origin.speaker, home)])
        await receiver.submit(interaction, zone)
    elif not host.settings.model:
        interaction.say_and_note("located", town=city)
    else:
        quoted = f"A shared location: {latitude:.4f}, {longitude:.4f}, near {city}."
        await receiver.submit(interaction, "", quoted=quoted)
