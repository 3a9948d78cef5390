"""The commands that only Telegram has. All others are ordinary messages to a turn."""

from collections.abc import Awaitable, Callable

from bot.channels.telegram.stopping import answer_stop
from bot.channels.telegram.visit import Declined, Visit
from bot.channels.telegram.welcome import admit
from bot.channels.telegram.zones import ask_for_zone, zone_is_known
from bot.errors import Forbidden

Command = Callable[[Visit, str], Awaitable[None]]


async def _start(visit: Visit, argument: str) -> None:
    host = visit.kit.host
    asking = not visit.origin.group and not await zone_is_known(visit)
    if asking:
        await ask_for_zone(visit)
    owner = visit.user == await visit.kit.people.owner() and not visit.origin.group
    skills = [text for name, text in host.describe(visit.language).items() if name != "help"]
    visit.say_and_note("start", skills=skills, model=bool(host.settings.model), owner=owner, asking=asking)


async def _users(visit: Visit, argument: str) -> None:
    visit.say("users", people=await visit.kit.people.everyone())


async def _invite(visit: Visit, argument: str) -> None:
    await visit.kit.people.note_bot((await visit.kit.client.me()).username or "")
    visit.say("invitation", link=await visit.kit.people.invite())


async def _admit(visit: Visit, argument: str) -> None:
    visit.say("is_admitted", person=await admit(visit.kit.host, visit.kit.people, _user(argument)))


async def _revoke(visit: Visit, argument: str) -> None:
    try:
        visit.say("is_revoked", person=await visit.kit.people.revoke(_user(argument)))
    except Forbidden:
        visit.say("not_revocable", person=await visit.kit.people.find(_user(argument)))


def _user(argument: str) -> int:
    if not (argument.isdecimal() and len(argument) < 16 and int(argument)):
        raise Declined("which_user")
    return int(argument)


def _for_operators(command: Command) -> Command:
    async def checked(visit: Visit, argument: str) -> None:
        if not visit.operator or visit.origin.group:
            raise Declined("operators_only")
        await command(visit, argument)

    return checked


COMMANDS: dict[str, Command] = {
    "start": _start,
    "stop": answer_stop,
    "users": _for_operators(_users),
    "invite": _for_operators(_invite),
    "admit": _for_operators(_admit),
    "revoke": _for_operators(_revoke),
}
