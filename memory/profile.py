"""What a user has told the bot about themselves."""

from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

from memory.origin import Origin
from memory.store import Readable

PROFILES = "profiles"  # Keyed by speaker.


class Profile(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str | None = None
    job: str | None = None
    city: str | None = None
    timezone: str | None = None
    language: str | None = None  # That of all replies, whatever the user writes in.

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.timezone) if self.timezone else None


async def load_profile(store: Readable, origin: Origin) -> Profile:
    record = await store.get(origin.scope, PROFILES, origin.speaker)
    return Profile.model_validate(record.value) if record else Profile()
