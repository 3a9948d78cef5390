"""/household: founding one, joining and leaving it, and tying a group to it."""

from collections.abc import Awaitable, Callable

from agent.tools.household import Member, members_of
from bot.turns.active import ActiveTurn, Answer
from memory.household import changes
from memory.household.changes import Refused
from memory.household.roster import Membership, Roster, linked_scope, membership
from memory.origin import OPERATOR, VISITOR, Origin
from memory.outgoing import Outgoing

LONGEST_NAME = 40
MOST_NICKNAMES = 5


async def run(active: ActiveTurn, argument: str) -> Answer:
    verb, _, rest = " ".join(argument.split()).partition(" ")
    try:
        if active.origin.anonymous or VISITOR in active.origin.roles:
            raise Refused("anonymous")
        if action := _ACTIONS.get(verb.lower() or ("members" if active.run.caller.household else "")):
            return Answer(await action(active, rest))
        return Answer(active.text("household.usage"))
    except Refused as refusal:
        return Answer(active.text(f"household.{refusal.args[0]}"))


async def _create(active: ActiveTurn, name: str) -> str:
    await changes.create(active.host.store, _in_private(active), _short(name), active.turn.key)
    return active.text("household.created", name=name)


async def _invite(active: ActiveTurn, rest: str) -> str:
    return active.text("household.invited", code=await changes.invite(active.host.store, _own(active)))


async def _join(active: ActiveTurn, code: str) -> str:
    # A code that was copied out of a sentence may bring its quotes or full stop along.
    code = "".join(filter(str.isalnum, code.partition(" ")[0])).lower()
    earlier = active.run.caller.household
    await changes.join(active.host.store, _in_private(active), code[:100])
    active.amend_caller(household=await membership(active.host.store, active.origin))
    members = await _members(active)
    name = next(member.name for member in members if member.is_speaker)
    for member in members:
        # A job that is run again finds its own join made, and must still tell the others.
        if not member.is_speaker and (earlier is None or active.run.journal.job.attempt > 1):
            await _tell(active, member, "newcomer", name=name)
    return active.text("household.joined", names=[member.name for member in members])


async def _list(active: ActiveTurn, rest: str) -> str:
    roster = _own(active).roster
    rows = [{"name": one.name, "nicknames": one.nicknames} for one in await _members(active)]
    return active.text("household.members", name=roster.name, members=rows, groups=len(roster.groups))


async def _remove(active: ActiveTurn, who: str) -> str:
    own, members = _own(active), await _members(active)
    if not (members[0].is_speaker or OPERATOR in active.origin.roles):
        raise Refused("owner_only")
    wanted = who.casefold().removeprefix("@")
    named = [one for one in members if wanted in map(str.casefold, (one.name, *one.nicknames))]
    # An id settles it between namesakes. A number would name someone else once a member has gone.
    named = [one for one in members if wanted in (one.id.casefold(), one.chat.speaker.casefold())] or named
    if len(named) != 1:
        rows = [{"name": one.name, "id": one.id} for one in members if not one.is_speaker]
        return active.text("household.remove_whom", members=rows)
    if named[0].is_speaker:
        return await _leave(active, "")
    await changes.leave(active.host.store, own.scope, named[0].id)
    await _tell(active, named[0], "put_out")
    return active.text("household.removed", name=named[0].name)


async def _leave(active: ActiveTurn, rest: str) -> str:
    own = _own(active)
    await changes.leave(active.host.store, own.scope, own.seat.id, may_erase=active.says("leave_now", rest))
    return active.text("household.left", last=len(own.roster.seats) == 1)


async def _link(active: ActiveTurn, rest: str) -> str:
    origin, store = _in_group(active), active.host.store
    private = origin.model_copy(update={"scope": f"{origin.channel}:{origin.speaker}", "group": False})
    if (own := await membership(store, private)) is None:
        raise Refused("none")
    await changes.link(store, own.scope, origin.scope)
    return active.text("household.linked")


async def _unlink(active: ActiveTurn, rest: str) -> str:
    origin, store = _in_group(active), active.host.store
    if (scope := await linked_scope(store, origin.scope)) is None:
        raise Refused("not_linked")
    if OPERATOR not in origin.roles:
        _own(active)
    await changes.unlink(store, scope, origin.scope)
    return active.text("household.unlinked")


async def _nickname(active: ActiveTurn, names: str) -> str:
    own = _own(active)
    given = (_short(name.strip()) for name in names.replace("，", ",").split(","))
    nicknames = list(dict.fromkeys(filter(None, given)))
    if len(nicknames) > MOST_NICKNAMES:
        raise Refused("too_long")
    others = (one for one in await _members(active) if not one.is_speaker)
    taken = {name.casefold() for one in others for name in (one.name, *one.nicknames)}
    if taken.intersection(map(str.casefold, nicknames)):
        raise Refused("taken")

    def rename(roster: Roster) -> None:
        if seat := roster.seat(own.seat.id):
            seat.nicknames = nicknames

    await changes.amend(active.host.store, own.scope, rename)
    return active.text("household.nicknamed", names=nicknames)


_ACTIONS: dict[str, Callable[[ActiveTurn, str], Awaitable[str]]] = {
    "create": _create,
    "invite": _invite,
    "join": _join,
    "members": _list,
    "remove": _remove,
    "leave": _leave,
    "link": _link,
    "unlink": _unlink,
    "nickname": _nickname,
}


def _own(active: ActiveTurn) -> Membership:
    if active.run.caller.household is None:
        raise Refused("none_here" if active.origin.group else "none")
    return active.run.caller.household


async def _members(active: ActiveTurn) -> list[Member]:
    own = _own(active)
    return await members_of(active.host, own.roster.seats, own.seat.id)


async def _tell(active: ActiveTurn, member: Member, key: str, **values: str) -> None:
    notice = Outgoing(origin=member.chat, text=member.text(f"household.{key}", **values), kind="household")
    await active.host.store.commit(member.id, [notice.enqueue()], key=f"household:{active.turn.key}")


def _in_private(active: ActiveTurn) -> Origin:
    """A group also serves people whom the bot would turn away, and they must not get in through it."""
    if active.origin.group:
        raise Refused("in_private")
    return active.origin


def _in_group(active: ActiveTurn) -> Origin:
    if not active.origin.group:
        raise Refused("in_group")
    return active.origin


def _short(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise Refused("too_long")
    return name
