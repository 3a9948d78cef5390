"""Who is in a household, and finding a speaker's."""

from dataclasses import dataclass

from pydantic import BaseModel

from memory.origin import Origin
from memory.store import Expect, Readable

PREFIX = "household:"  # Of a household's scope.
ROSTERS, ROSTER = "household-roster", "roster"  # One record, in the household's scope.
# One record in a member's or a group's scope. It only says where to look: the roster decides.
LINKS, LINK = "household-link", "link"
FORMER = "former/"  # Plus the scope of a household that they left, so that erasure finds their notes.
FOLLOWING = ("name", "timezone", "language")  # The parts of a member's profile that a linked group uses.
INVITATIONS = "household-invitations"  # In the household's scope, keyed by the digest of each code.


class Seat(BaseModel):
    """One member's place in the roster."""

    chat: Origin  # The private chat from which they joined. Its scope is the member's id.
    nicknames: list[str] = []
    joined_at: float

    @property
    def id(self) -> str:
        return self.chat.scope


class Roster(BaseModel):
    name: str = ""
    created_at: float
    seats: list[Seat]  # Longest-standing first. The first is the owner.
    groups: list[str] = []  # The scopes of the linked groups.

    def seat(self, member: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == member), None)

    def seat_of(self, origin: Origin) -> Seat | None:
        """In a group, a member is known by the id that the channel gives them."""
        if not origin.group:
            return self.seat(origin.scope)
        who = origin.channel, origin.speaker
        return next((seat for seat in self.seats if (seat.chat.channel, seat.chat.speaker) == who), None)


@dataclass(frozen=True, slots=True)
class Membership:
    """A speaker's household, as it stood when it was looked up."""

    scope: str
    roster: Roster
    version: int
    seat: Seat

    @property
    def unchanged(self) -> Expect:
        """Every change to what is shared carries this, so none lands after its author has left."""
        return Expect(ROSTERS, ROSTER, self.version)


async def load_roster(store: Readable, scope: str) -> tuple[Roster, int] | None:
    """The roster and its record's version."""
    record = await store.get(scope, ROSTERS, ROSTER)
    return (Roster.model_validate(record.value), record.version) if record else None


async def linked_scope(store: Readable, scope: str) -> str | None:
    record = await store.get(scope, LINKS, LINK)
    return str(record.value["scope"]) if record else None


async def membership(store: Readable, origin: Origin) -> Membership | None:
    """None also for a member in a group that is not linked, and for a guest in one that is."""
    scope = await linked_scope(store, origin.scope)
    if scope is None or (found := await load_roster(store, scope)) is None:
        return None
    roster, version = found
    seat = roster.seat_of(origin)
    if seat is None or (origin.group and origin.scope not in roster.groups):
        return None
    return Membership(scope, roster, version, seat)
