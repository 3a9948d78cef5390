"""The speaker's household, as a tool sees it."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from agent.tools.observation import Call
from agent.tools.sources import leaves
from agent.tools.storage import Storage, collection_of
from languages import BASE, readers, rule
from memory import history
from memory.batch import Batch
from memory.entries.scoped import SharedMemory
from memory.household.roster import Membership, Seat
from memory.origin import Origin
from memory.profile import Profile

if TYPE_CHECKING:
    from agent.tools.context import Caller, Context, Host

EARLIER_SECONDS = 1_800  # As long as a question stays open.
_EARLIER = 20


@dataclass(frozen=True, slots=True)
class Member:
    """Someone in the household, with what their profile says at this moment."""

    id: str
    name: str
    nicknames: tuple[str, ...]
    timezone: ZoneInfo | None
    language: str
    chat: Origin  # Their private chat with the bot.
    is_speaker: bool
    _host: "Host" = field(repr=False, compare=False)
    _caller: "Caller" = field(repr=False, compare=False)

    def text(self, key: str, /, **values: Any) -> str:
        """A reply text in this member's language and zone."""
        return self._host.render(key, self._caller, values)


async def members_of(host: "Host", seats: list[Seat], speaker: str = "") -> list[Member]:
    callers = await asyncio.gather(*(host.caller(seat.chat) for seat in seats))
    return [
        Member(
            id=seat.id,
            name=_name(seat, caller.profile),
            nicknames=tuple(seat.nicknames),
            timezone=caller.zone,
            language=caller.language,
            chat=seat.chat,
            is_speaker=seat.id == speaker,
            _host=host,
            _caller=caller,
        )
        for seat, caller in zip(seats, callers, strict=True)
    ]


class Household:
    """What the members share. Code has looked it up, and the model can change none of it."""

    def __init__(self, ctx: "Context", membership: Membership, batch: Batch) -> None:
        self._ctx, self._membership, self._batch = ctx, membership, batch
        self.id: str = membership.scope
        self.name: str = membership.roster.name
        self.speaker: str = membership.seat.id  # The speaker's id among the members.
        self.in_group: bool = ctx._caller.origin.group  # The chat is a linked group, not a private one.
        self._call: Call | None = None
        self.storage = Storage(batch, ctx._skill, None, ctx._steered)

    async def members(self) -> list[Member]:
        """Longest-standing first."""
        return await members_of(self._ctx._host, self._membership.roster.seats, self.speaker)

    @property
    def chat(self) -> Origin:
        """Where the speaker is, for another member's `defer` to answer to."""
        return self._ctx._caller.origin.model_copy(update={"roles": ()})

    def defer(self, chat: Origin, name: str, /, **arguments: Any) -> None:
        """Like `ctx.defer`, but as the member in that chat, to whom the arguments are outside text.

        It does nothing if they have left by then.
        """
        self._ctx._defer(name, arguments, chat, turn="", context={}, untrusted=True, household=self.id)

    async def addressed(self, prefix: str, *, has_text: bool = True) -> list[Any]:
        """This skill's values under `prefix` in other members' scopes, whose `to` names the speaker.

        They count as outside text, and a group sees only its own. Pass `has_text=False` for values that hold
        only ids and numbers, to which neither rule applies.
        """
        ctx, roster = self._ctx, self._membership.roster
        scopes = [*(seat.id for seat in roster.seats if seat.id != self.speaker), *roster.groups]
        scan = partial(self._batch.store.scan, collection=collection_of(ctx._skill), prefix=prefix)
        found = await asyncio.gather(*map(scan, [ctx.scope] if self.in_group and has_text else scopes))
        values = [record.value["value"] for records in found for record in records]
        values = [one for one in values if isinstance(one, dict) and self.speaker in one.get("to", ())]
        self._batch.read_untrusted = has_text and bool(values)
        return values

    @property
    def memory(self) -> SharedMemory:
        """The shared notes."""
        ctx, seat = self._ctx, self._membership.seat
        memory, name = ctx._host.memory, _name(seat, ctx.profile)
        origin = Origin(scope=self.id, chat="", channel="", speaker=seat.id, speaker_name=name, group=True)
        return SharedMemory(memory, memory.editor(self._batch, "user"), origin, "", ctx.untrusted)

    @property
    def routed(self) -> bool:
        """Whether the router read the call from the speaker's words, so that no model wrote it."""
        return self._call is not None and self._call.routed

    @property
    def words(self) -> str:
        """The speaker's message, without the text that it asks to store.

        In "note: gifts for everyone", "for everyone" is part of the note and does not ask to share it.
        """
        said = self._ctx._caller.said
        # A model's arguments take nothing out, or it could drop the word "my".
        arguments = self._call.arguments if self._call and self._call.routed else {}
        for name in arguments.keys() - {"name"}:  # A list's name stays, since "our" is read next to it.
            for leaf in leaves(arguments[name]):
                said = re.sub(rf"(?<![a-z]){re.escape(str(leaf))}(?![a-z])", "…", said, count=1, flags=re.I)
        return said

    @property
    def meant(self) -> bool:
        """Whether a new thing is for the household: it is asked for in its group, or in so many words."""
        return self.in_group or self.says("for_household")

    def says(self, name: str, words: str | None = None) -> bool:
        """Whether the speaker's own words match this rule. No argument can stand for them."""
        words = self.words if words is None else words
        return bool(rule(name, BASE, *readers(words, self._ctx.language)).search(words))

    async def earlier_words(self) -> list[str]:
        """The speaker's last few messages here, newest first, for a follow-up such as "and eggs"."""
        origin, since = self._ctx._caller.origin, time.time() - EARLIER_SECONDS
        said = reversed(await history.recent(self._batch.store, origin, _EARLIER))
        return [one.text for one in said if one.text and one.speaker == origin.speaker and one.at > since]


def _name(seat: Seat, profile: Profile) -> str:
    return profile.name or next(iter(seat.nicknames), seat.chat.speaker_name or seat.chat.speaker)
