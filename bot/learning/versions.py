"""The numbered versions of the learned set."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel

from bot.errors import Invalid, NotFound
from bot.learning.examples import CANDIDATES, EXAMPLES, StoredExample, of_everyone
from memory.origin import SYSTEM
from memory.store import Conflict, Delete, Expect, Put, Store

VERSIONS = "router-versions"
KEPT_VERSIONS = 50
MOST_EXAMPLES = 10_000

Labels = dict[str, str | None]  # By the example's key, oldest first.
Cause = Literal["approval", "rejection", "automatic", "rollback"]


class Version(BaseModel):
    """The examples that the router uses, by key and label. Their words stay in their users' scopes."""

    number: int = 0  # Version 0 is the empty set, and is not stored.
    created_at: float | None = None
    cause: Cause | None = None
    restores: int | None = None
    labels: list[tuple[str, str | None]] = []


async def latest(store: Store, limit: int = KEPT_VERSIONS) -> list[Version]:
    """Newest first, ending with the empty set."""
    records = await store.scan(SYSTEM, VERSIONS, reverse=True, limit=limit)
    return [*(Version.model_validate(record.value) for record in records), Version()]


async def current(store: Store) -> Version:
    return (await latest(store, 1))[0]


async def examples_of(store: Store, version: Version) -> list[StoredExample]:
    """The version's examples with the labels that it gives them. Erased ones are left out."""
    stored = {one.key: one for one in await of_everyone(store, EXAMPLES)} if version.labels else {}
    return [stored[key].amended(intent=intent) for key, intent in version.labels if key in stored]


async def publish(
    store: Store, cause: Cause, change: Callable[[Version], Labels], restores: int | None = None
) -> Version:
    """Stores the labels that `change` gives as the next version, unless they are the current ones."""
    while True:
        old = await current(store)
        if (labels := change(old)) == dict(old.labels):
            return old
        existing = {one.key for one in await of_everyone(store, EXAMPLES)}
        kept = [(key, intent) for key, intent in labels.items() if key in existing]
        if len(kept) > MOST_EXAMPLES:
            raise Invalid(f"The learned set holds at most {MOST_EXAMPLES} examples. Reject some first.")
        new = Version(
            number=old.number + 1, created_at=time.time(), cause=cause, restores=restores, labels=kept
        )
        key, dropped = _key(new.number), _key(max(0, new.number - KEPT_VERSIONS))
        with suppress(Conflict):  # Another process took the number.
            put = Put(VERSIONS, key, new.model_dump(mode="json"))
            await store.commit(SYSTEM, [Expect(VERSIONS, key, 0), put, Delete(VERSIONS, dropped)])
            if new.number > KEPT_VERSIONS:
                await _drop_unlisted(store)
            return new


async def roll_back(store: Store, number: int) -> Version:
    """A rollback is a new version, so it can be rolled back too."""
    wanted = next((version for version in await latest(store) if version.number == number), None)
    if wanted is None:
        raise NotFound(f"There is no version {number}. The last {KEPT_VERSIONS} are kept.")
    return await publish(store, "rollback", lambda _: dict(wanted.labels), restores=number)


async def _drop_unlisted(store: Store) -> None:
    """Deletes the examples that no kept version lists. One that is also a candidate is being approved."""
    listed = {key for version in await latest(store) for key, _ in version.labels}
    for stored in await of_everyone(store, EXAMPLES):
        if stored.key not in listed and not await store.get(stored.scope, CANDIDATES, stored.key):
            await store.commit(stored.scope, [Delete(EXAMPLES, stored.key)])


def _key(number: int) -> str:
    return f"{number:010d}"
