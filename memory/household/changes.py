"""Founding, joining and leaving a household. Each change may be repeated, as a resumed turn does."""

import hashlib
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress

from memory.household.roster import (
    FOLLOWING,
    FORMER,
    INVITATIONS,
    LINK,
    LINKS,
    PREFIX,
    ROSTER,
    ROSTERS,
    Membership,
    Roster,
    Seat,
    linked_scope,
    load_roster,
    membership,
)
from memory.origin import Origin
from memory.profile import PROFILES, load_profile
from memory.store import Conflict, Delete, Expect, Operation, Put, Store, Wipe

INVITATION_SECONDS = 7 * 86_400
MOST_MEMBERS = 30
MOST_GROUPS = 10
MOST_INVITATIONS = 30
_KEY_LENGTH = 12  # A code begins with its household's key, so redeeming one needs no index.


class Refused(Exception):
    """The change may not be made. Its argument names the text that says why."""


async def create(store: Store, founder: Origin, name: str, turn: str) -> None:
    scope = PREFIX + _digest(f"{founder.scope} {turn}")[:_KEY_LENGTH]
    if await _is_in(store, founder, scope):
        return
    roster = Roster(name=name, created_at=time.time(), seats=[_seat(founder)])
    await _point(store, founder.scope, scope)
    await store.commit(scope, [_saved(roster)], key="created")


async def invite(store: Store, inviter: Membership) -> str:
    """A code that works once. Only its digest is kept with the household."""
    if len(await store.scan(inviter.scope, INVITATIONS, limit=MOST_INVITATIONS)) >= MOST_INVITATIONS:
        raise Refused("many_invitations")
    code = inviter.scope.removeprefix(PREFIX) + secrets.token_hex(8)
    invitation = Put(INVITATIONS, _digest(code), {"by": inviter.seat.id}, ttl=INVITATION_SECONDS)
    await store.commit(inviter.scope, [inviter.unchanged, invitation])
    return code


async def join(store: Store, joiner: Origin, code: str) -> None:
    """Someone who is in already does not use the code up."""
    scope = PREFIX + code[:_KEY_LENGTH]
    if await _is_in(store, joiner, scope):
        return None
    async for roster, version in _attempts(store, scope):
        invitation = await store.get(scope, INVITATIONS, _digest(code))
        if invitation is None:
            break
        if len(roster.seats) >= MOST_MEMBERS:
            raise Refused("full")
        roster.seats = [*(seat for seat in roster.seats if seat.id != joiner.scope), _seat(joiner)]
        await _point(store, joiner.scope, scope)
        if await _commit(store, scope, roster, version, [Delete(INVITATIONS, invitation.key)]):
            return await _follow(store, roster.seats[-1:], roster.groups)
    raise Refused("bad_code")


async def leave(store: Store, scope: str, member: str, may_erase: bool = True) -> None:
    """What they shared stays, and their invitations go. When the last one leaves, all of it is erased."""
    await store.commit(member, [Put(LINKS, FORMER + scope, {"scope": scope})])
    async for roster, version in _attempts(store, scope):
        roster.seats = [seat for seat in roster.seats if seat.id != member]
        if roster.seats:
            theirs = [one for one in await store.scan(scope, INVITATIONS) if one.value["by"] == member]
            if await _commit(store, scope, roster, version, [Delete(INVITATIONS, one.key) for one in theirs]):
                break
        elif not may_erase and set(await store.collections(scope)) - {ROSTERS, INVITATIONS}:
            raise Refused("last_member")
        else:
            with suppress(Conflict):
                await store.commit(scope, [Expect(ROSTERS, ROSTER, version), Wipe()])
                for group in roster.groups:
                    await _unpoint(store, group, scope)
    await _unpoint(store, member, scope)


async def disband(store: Store, scope: str) -> None:
    """Everyone loses access, ahead of the erasure of the household's scope."""
    if found := await load_roster(store, scope):
        await store.commit(scope, [Delete(ROSTERS, ROSTER)])
        for linked in (*(seat.id for seat in found[0].seats), *found[0].groups):
            await _unpoint(store, linked, scope)


async def link(store: Store, scope: str, group: str) -> None:
    other = await linked_scope(store, group)
    if other and other != scope and (found := await load_roster(store, other)) and group in found[0].groups:
        raise Refused("linked_elsewhere")

    def add(roster: Roster) -> None:
        roster.groups = [*(one for one in roster.groups if one != group), group]
        if len(roster.groups) > MOST_GROUPS:
            raise Refused("many_groups")

    await _point(store, group, scope)
    await amend(store, scope, add)
    if found := await load_roster(store, scope):
        await _follow(store, found[0].seats, [group])


async def unlink(store: Store, scope: str, group: str) -> None:
    def drop(roster: Roster) -> None:
        roster.groups = [one for one in roster.groups if one != group]

    await amend(store, scope, drop)
    await _unpoint(store, group, scope)


async def amend(store: Store, scope: str, change: Callable[[Roster], None]) -> None:
    """`change` runs again if another came first."""
    async for roster, version in _attempts(store, scope):
        change(roster)
        if await _commit(store, scope, roster, version):
            return


async def _attempts(store: Store, scope: str) -> AsyncIterator[tuple[Roster, int]]:
    """The roster, read afresh each time, for as long as there is one."""
    while found := await load_roster(store, scope):
        yield found


async def _commit(
    store: Store, scope: str, roster: Roster, version: int, more: Sequence[Operation] = ()
) -> bool:
    with suppress(Conflict):
        return await store.commit(scope, [Expect(ROSTERS, ROSTER, version), _saved(roster), *more])
    return False


async def _follow(store: Store, seats: Sequence[Seat], groups: Sequence[str]) -> None:
    """Drops a name, zone or language that a member set in a group, where their private profile has one."""
    for seat in seats:
        private = await load_profile(store, seat.chat)
        known = {name for name in FOLLOWING if getattr(private, name)}
        for group in (one for one in groups if one.startswith(f"{seat.chat.channel}-")):
            if record := await store.get(group, PROFILES, seat.chat.speaker):
                rest = {name: value for name, value in record.value.items() if name not in known}
                await store.commit(group, [Put(PROFILES, record.key, rest)])


async def _is_in(store: Store, origin: Origin, scope: str) -> bool:
    """Raises for a member of any other."""
    current = await membership(store, origin)
    if current and current.scope != scope:
        raise Refused("already")
    return current is not None


async def _point(store: Store, linked: str, scope: str) -> None:
    """Comes before the roster's change: a link alone gives nothing, so a crash in between does no harm."""
    await store.commit(linked, [Put(LINKS, LINK, {"scope": scope})])


async def _unpoint(store: Store, linked: str, scope: str) -> None:
    if (record := await store.get(linked, LINKS, LINK)) and record.value["scope"] == scope:
        with suppress(Conflict):
            await store.commit(linked, [Expect(LINKS, LINK, record.version), Delete(LINKS, LINK)])


def _seat(origin: Origin) -> Seat:
    # Roles are left out, since a stored copy would outlive the setting that gave them.
    return Seat(chat=origin.model_copy(update={"roles": ()}), joined_at=time.time())


def _saved(roster: Roster) -> Put:
    return Put(ROSTERS, ROSTER, roster.model_dump(mode="json", exclude_defaults=True))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
