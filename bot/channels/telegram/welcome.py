"""Letting someone in, from Telegram or from the admin API."""

from bot.channels.telegram.people import People, Person
from bot.channels.telegram.places import private_origin
from bot.turns.host import Host
from memory.outgoing import Outgoing


async def admit(host: Host, people: People, user: int) -> Person:
    before, person = await people.find(user), await people.admit(user)
    if before and before.status == "waiting":
        origin = private_origin(user)
        text = host.render("telegram.admitted", await host.caller(origin), {})
        await host.store.commit(origin.scope, [Outgoing(origin=origin, text=text).enqueue()])
    return person
