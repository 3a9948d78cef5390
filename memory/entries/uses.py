"""Which turns used an entry, and how they went. Kept apart, so that a use does not change the entry."""

from typing import Literal

from pydantic import BaseModel

from memory.entries.entry import EPISODE_RETENTION, Entry
from memory.ids import key_path
from memory.store import Put, Store

USES = "entry-uses"  # In the entry's scope, keyed by entry and then by turn.

# A "fault" is a passing failure, which says nothing about the entry.
Outcome = Literal["ok", "good", "bad", "fault"]


class Use(BaseModel):
    turn: str
    scope: str
    at: float
    outcome: Outcome

    def put(self, entry_key: str) -> Put:
        return Put(USES, key_path(entry_key, self.scope, self.turn), self.model_dump(), ttl=EPISODE_RETENTION)


async def uses_of(store: Store, entry: Entry) -> list[Use]:
    """Oldest first."""
    records = await store.scan(entry.scope, USES, prefix=key_path(entry.key))
    return sorted((Use.model_validate(record.value) for record in records), key=lambda use: use.at)
