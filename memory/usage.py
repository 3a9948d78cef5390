"""Counts of messages, tokens and money, by speaker and UTC day."""

from collections import Counter
from datetime import UTC, date, datetime

from pydantic import BaseModel, ConfigDict

from memory.ids import key_path
from memory.origin import SYSTEM
from memory.store import Add, Store

USAGE = "usage"
PURPOSES = "usage-by-purpose"  # In the system's scope, keyed by day and then by purpose.


class Tally(BaseModel):
    model_config = ConfigDict(frozen=True)  # So that pydantic need not copy one that is a default.

    messages: int = 0
    direct: int = 0  # Messages answered with no model call.
    model_calls: int = 0
    input_tokens: int = 0  # Fresh ones; those read from the provider's cache are counted apart.
    cached_tokens: int = 0
    output_tokens: int = 0
    microdollars: int = 0
    unpriced_calls: int = 0  # Calls whose cost is missing from `microdollars`.

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.cached_tokens + self.output_tokens

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: amount + getattr(other, name) for name, amount in self})


def today() -> date:
    return datetime.now(UTC).date()


def count(speaker: str, tally: Tally) -> Add:
    return Add(USAGE, key_path(speaker) + today().isoformat(), tally.model_dump(exclude_defaults=True))


def count_purpose(purpose: str, tally: Tally) -> Add:
    return Add(PURPOSES, f"{today()}/{purpose}", tally.model_dump(exclude_defaults=True))


async def used_by_purpose(store: Store, day: date) -> dict[str, Tally]:
    records = await store.scan(SYSTEM, PURPOSES, prefix=f"{day}/")
    return {record.key.partition("/")[2]: Tally.model_validate(record.value) for record in records}


async def used(store: Store, scope: str, speaker: str, day: date | None = None) -> Tally:
    """One day's counts, or with no day those of all time."""
    total: Counter[str] = Counter()
    for record in await store.scan(scope, USAGE, prefix=key_path(speaker) + (day.isoformat() if day else "")):
        total.update(record.value)
    return Tally.model_validate(total)
