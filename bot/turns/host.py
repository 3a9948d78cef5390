"""The parts that every job needs, and that tools reach through their context."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any
from zoneinfo import ZoneInfo

from agent.tools.context import Caller
from agent.tools.tool import Function
from bot.config.settings import Settings
from bot.skills.catalog import Catalog
from bot.turns.conversation import Conversation
from bot.turns.routines.creating import Scheduler
from bot.turns.vault import Vault
from memory.household.roster import FOLLOWING, LINK, LINKS, Membership, membership
from memory.origin import Origin
from memory.profile import PROFILES, Profile, load_profile
from memory.service import Memory
from memory.store import Place, Prefetched, Readable, Store


def speakers_places(origin: Origin) -> list[Place]:
    return [(PROFILES, origin.speaker), (LINKS, LINK), *Conversation.places(origin)]


@dataclass(frozen=True, slots=True)
class Host:
    """The settings, store, memory and skills that all jobs share."""

    settings: Settings
    store: Store
    memory: Memory
    catalog: Catalog
    schedule: Scheduler

    def settings_of(self, skill: str) -> Any:
        return self.catalog.settings.get(skill)

    def handlers(self, event: str) -> dict[str, Function]:
        skills = self.catalog.skills.values()
        return {skill.name: skill._handlers[event] for skill in skills if event in skill._handlers}

    @property
    def vault(self) -> Vault:
        return Vault(self.settings, feeds="agenda.calendars" in self.catalog.stock)

    async def decrypt(self, token: str) -> str | None:
        return await self.vault.decrypt(token)

    def describe(self, language: str, roles: Collection[str] = ()) -> dict[str, str]:
        return self.catalog.describe(language, roles)

    def render(self, key: str, caller: Caller, values: Mapping[str, Any]) -> str:
        return self.catalog.replies.render(key, caller, values)

    def zone(self, profile: Profile, usual: str | None) -> ZoneInfo | None:
        """What the user said, else what their client last said, else the operator's default."""
        name = profile.timezone or usual or self.settings.timezone
        return ZoneInfo(name) if name else None

    async def caller(self, origin: Origin) -> Caller:
        """For work that no message of the user's is waiting on."""
        return (await self.speaker(origin))[0]

    async def speaker(self, origin: Origin, read: Readable | None = None) -> tuple[Caller, Conversation]:
        """`read` has the records at `speakers_places` already."""
        store, scope = self.store, origin.scope
        read = read or Prefetched(store, scope, await store.get_many(scope, speakers_places(origin)))
        profile, conversation = await load_profile(read, origin), await Conversation.load(read, origin)
        household = await membership(read, origin)
        usual = conversation.timezone
        if household and origin.group:
            private = await Conversation.load(store, household.seat.chat)
            conversation = await Conversation.load(read, origin, private.language)
            profile, usual = await self.profile(origin, household), usual or private.timezone
        zone = self.zone(profile, usual)
        caller = Caller(origin, "", profile, conversation.language, zone, household=household)
        return caller, conversation

    async def profile(self, origin: Origin, household: Membership | None) -> Profile:
        """In a linked group, a member's private profile gives what they have not set there."""
        profile = await load_profile(self.store, origin)
        if household is None or not origin.group:
            return profile
        private = await load_profile(self.store, household.seat.chat)
        return profile.model_copy(
            update={name: getattr(profile, name) or getattr(private, name) for name in FOLLOWING}
        )
