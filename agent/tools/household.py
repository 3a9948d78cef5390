"""The speaker's household, as a tool sees it."""

import asyncio
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from agent.tools.storage import Storage, collection_of
from languages import BASE, readers, rule
from memory import history
from memory.batch import Batch
from memory.household.roster import Membership, Seat
from memory.origin import Origin
from memory.service import ScopedMemory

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
            name=caller.profile.name
            or next(iter(seat.nicknames), seat.chat.speaker_name or seat.chat.speaker),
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
        self.routed = False  # The router read the call from the speaker's words, and no model wrote it.
        self.storage = Storage(batch, ctx._skill, None, ctx._steered)

    async def members(self) -> list[Member]:
        """Longest-standing first."""
        return await members_of(self._ctx._host, self._membership.roster.seats, self.speaker)

    @property
    def chat(self) -> Origin:
        """Where the speaker is, for another member's `defer` to answer to."""
        return self._ctx._caller.origin.model_copy(update={"roles": ()})

    @property
    def steered(self) -> bool:
        """Whether outside text may have had a say in this call."""
        return self._ctx._untrusted

    def defer(self, chat: Origin, name: str, /, **arguments: Any) -> None:
        """Like `ctx.defer`, but as the member in that chat, to whom the arguments are outside text.

        It does nothing if they have left by then.
        """
        self._ctx._defer(name, arguments, chat, turn="", context={}, untrusted=True, household=self.id)

    async def addressed(self, prefix: str, *, has_text: bool = True) -> list[Any]:
        """What this skill has stored for the others under `prefix`, with the speaker's id in its `to`.

        It is outside text, unless it holds nobody's words. A group sees only what was stored there.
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
    def memory(self) -> ScopedMemory:
        """The shared notes. Any member may change any of them."""
        ctx = self._ctx
        origin = Origin(scope=self.id, chat="", channel="", speaker=self.speaker)
        return ctx._host.memory.scoped(self._batch, origin, ctx._caller.turn, untrusted=ctx._untrusted)

    @property
    def meant(self) -> bool:
        """Whether a new thing is for the household: it is asked for in its group, or in so many words."""
        return self.in_group or self.says("for_household")

    def says(self, name: str) -> bool:
        """Whether the speaker's own message holds the words of this rule. No argument can stand for them."""
        said = self._ctx._caller.said
        return bool(rule(name, BASE, *readers(said, self._ctx.language)).search(said))

    async def said(self) -> AsyncIterator[str]:
        """The speaker's message, and then their last few, for a follow-up such as "and eggs"."""
        caller = self._ctx._caller
        yield caller.said
        for one in reversed(await history.recent(self._batch.store, caller.origin, _EARLIER)):
            if one.speaker == caller.origin.speaker and time.time() - one.at < EARLIER_SECONDS:
                yield one.text
