"""What a tool is given besides its arguments."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from copy import copy, deepcopy
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Any, Protocol
from zoneinfo import ZoneInfo

from pydantic_core import to_jsonable_python

from agent.tools.household import Household
from agent.tools.secrets import Secrets
from agent.tools.storage import Storage
from agent.tools.tool import Function
from languages import enabled
from memory import history
from memory.batch import Batch
from memory.household.roster import Membership
from memory.origin import Origin
from memory.outgoing import Outgoing
from memory.profile import PROFILES, Profile
from memory.service import Memory, ScopedMemory
from memory.store import Enqueue, Operation
from memory.usage import Tally, used

BACKGROUND = "background"


@dataclass(frozen=True, slots=True)
class Caller:
    """On whose behalf a tool runs."""

    origin: Origin
    turn: str = ""
    profile: Profile = field(default_factory=Profile)
    language: str = "en"
    zone: ZoneInfo | None = None
    context: Mapping[str, Any] = field(default_factory=dict)
    household: Membership | None = None
    said: str = ""  # Their own words. Only these can say that something is for the household.

    def __post_init__(self) -> None:
        if self.profile.language in enabled():
            object.__setattr__(self, "language", self.profile.language)


class Host(Protocol):
    """What tools need of the bot around them."""

    @property
    def memory(self) -> Memory: ...

    def settings_of(self, skill: str) -> Any: ...

    def handlers(self, event: str) -> dict[str, Function]: ...

    async def decrypt(self, token: str) -> str | None: ...

    def describe(self, language: str, roles: Collection[str]) -> dict[str, str]: ...

    def render(self, key: str, caller: Caller, values: Mapping[str, Any]) -> str: ...

    async def caller(self, origin: Origin) -> Caller: ...

    @property
    def schedule(
        self,
    ) -> Callable[["Context", str, datetime | str, str | None, int | None], Awaitable[int]]: ...


class Context:
    """The speaker and their data, as code has set them. The model can change none of it."""

    def __init__(self, host: Host, caller: Caller, skill: str, batch: Batch, call_id: str, untrusted: bool):
        self._host = host
        self._caller = caller
        self._skill = skill
        self._batch = batch
        self._steered = untrusted
        self.speaker: str = caller.origin.speaker
        self.scope: str = caller.origin.scope
        self.roles: frozenset[str] = frozenset(caller.origin.roles)
        self.language: str = caller.language
        self.timezone: ZoneInfo | None = caller.zone
        self.profile: Profile = caller.profile
        self.context: dict[str, Any] = deepcopy(dict(caller.context))
        self.settings: Any = host.settings_of(skill)
        self.call_id: str = call_id  # The same when a call is resumed, so it serves as an idempotency key.
        self.storage = Storage(batch, skill, caller.origin, untrusted)
        self.household: Household | None = None
        if caller.household:
            self.household = Household(self, caller.household, batch.beside(caller.household.scope))

    @property
    def untrusted(self) -> bool:
        """Whether outside text may have had a say in this call."""
        return self._steered or self._batch.read_untrusted

    def _of_skill(self, skill: str) -> "Context":
        """A hook on another skill's tool keeps its own storage, settings and background functions."""
        other = copy(self)
        other._skill, other.settings = skill, self._host.settings_of(skill)
        other.storage = Storage(self._batch, skill, self._caller.origin, self._steered)
        if self.household:
            other.household = Household(other, self.household._membership, self.household._batch)
        return other

    def _shared_operations(self) -> tuple[str, list[Operation]]:
        """The household's scope, and what this call has to commit there."""
        if self.household and (operations := self.household._batch.operations()):
            return self.household.id, [self.household._membership.unchanged, *operations]
        return "", []

    @property
    def now(self) -> datetime:
        """The time in the user's zone, or in UTC while that is unknown."""
        return datetime.now(self.timezone or UTC)

    @property
    def memory(self) -> ScopedMemory:
        caller = self._caller
        return self._host.memory.scoped(self._batch, caller.origin, caller.turn, untrusted=self.untrusted)

    @property
    def skills(self) -> dict[str, str]:
        """The skills that this speaker's bot has on, each with its description in their language."""
        return self._host.describe(self.language, self.roles)

    @property
    def secrets(self) -> Secrets:
        return Secrets(self._batch, self._host.decrypt)

    async def agenda(self, start: datetime, end: datetime) -> list[tuple[datetime, str]]:
        """What the skills' `on_agenda` functions have for the speaker, from `start` and before `end`."""
        handlers = self._host.handlers("agenda").items()
        return [one for skill, due in handlers for one in await due(self._of_skill(skill), start, end)]

    async def update_profile(self, **fields: str | None) -> Profile:
        if unknown := fields.keys() - Profile.model_fields.keys():
            raise TypeError(f"a profile has no {', '.join(sorted(unknown))}")
        profile = Profile.model_validate((await self._batch.get(PROFILES, self.speaker) or {}) | fields)
        self.profile, self.timezone = profile, profile.zone or self.timezone
        await self._batch.put(PROFILES, self.speaker, profile.model_dump(exclude_none=True))
        return profile

    async def usage(self, day: date | None = None) -> Tally:
        """The speaker's messages, tokens and cost on one UTC day, or in all."""
        return await used(self._batch.store, self.scope, self.speaker, day)

    def text(self, key: str, /, **values: Any) -> str:
        """A reply text in the user's language, with the operator's overrides."""
        return self._host.render(key, self._caller, values)

    def notify(self, text: str, /, **data: Any) -> None:
        """Send this chat a message of its own once the call has succeeded."""
        origin = self._caller.origin
        said = history.append_notice(origin, self._caller.turn, text, self.untrusted)
        outgoing = Outgoing(origin=origin, text=text, kind=self._skill, data=to_jsonable_python(data))
        self._batch.add(outgoing.enqueue(), *(() if origin.anonymous else [said]))

    async def schedule(
        self, request: str, when: datetime | str, repeat: str | None = None, *, replaces: int | None = None
    ) -> int:
        """Make a routine of the speaker's, and give its number. `repeat` is an RRULE."""
        return await self._host.schedule(self, request, when, repeat, replaces)

    def defer(self, name: str, /, **arguments: Any) -> None:
        """Run one of the skill's `background` functions, off the reply's path, once the call succeeds."""
        turn, context = self._caller.turn, dict(self._caller.context)
        self._defer(
            name, arguments, self._caller.origin, turn=turn, context=context, untrusted=self.untrusted
        )

    def _defer(self, name: str, arguments: dict[str, Any], chat: Origin, **details: Any) -> None:
        origin = self._caller.origin
        payload = {
            "skill": self._skill,
            "name": name,
            "arguments": to_jsonable_python(arguments),
            "origin": chat.model_dump(mode="json"),
            **details,
        }
        self._batch.add(Enqueue(BACKGROUND, origin.lane(BACKGROUND), payload, origin.channel))
