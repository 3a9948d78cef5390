"""The numbered versions of the learned examples and the taught intents."""

import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel

from bot.errors import Invalid, NotFound
from bot.learning.examples import CANDIDATES, EXAMPLES, StoredExample, of_everyone
from bot.skills.taught import Taught
from memory.origin import SYSTEM
from memory.store import Conflict, Delete, Expect, Operation, Put, Store

VERSIONS = "router-versions"
TAUGHT = "router-intents"  # By the number of the version that wrote it. A version writes one at most.
KEPT_VERSIONS = 50
MOST_EXAMPLES = 10_000

Labels = dict[str, str | None]  # By the example's key, oldest first.
Cause = Literal["approval", "rejection", "automatic", "rollback", "label", "edit", "deletion", "reset"]


class Version(BaseModel):
    """The examples that the router uses, by key and label. Their words stay in their users' scopes."""

    number: int = 0  # Version 0 is the empty set, and is not stored.
    created_at: float | None = None
    cause: Cause | None = None
    restores: int | None = None
    labels: list[tuple[str, str | None]] = []
    intents: dict[str, int] = {}  # The taught ones, each with the version that wrote it.
    intent: str | None = None  # The one that this version changed.


async def latest(store: Store, limit: int = KEPT_VERSIONS) -> list[Version]:
    """Newest first, ending with the empty set."""
    records = await store.scan(SYSTEM, VERSIONS, reverse=True, limit=limit)
    return [*(Version.model_validate(record.value) for record in records), Version()]


async def current(store: Store) -> Version:
    return (await latest(store, 1))[0]


async def examples_of(store: Store, version: Version) -> list[StoredExample]:
    """The version's examples with the labels that it gives them. Erased ones are left out."""
    stored = {one.key: one for one in await of_everyone(store, EXAMPLES)} if version.labels else {}
    return [_relabelled(stored[key], intent) for key, intent in version.labels if key in stored]


def _relabelled(stored: StoredExample, intent: str | None) -> StoredExample:
    """Its marks name the slots of the intent that it was stored with."""
    return stored if stored.example.intent == intent else stored.amended(intent=intent, marked=None)


async def taught_in(store: Store, version: Version, known: Mapping[int, Taught]) -> dict[int, Taught]:
    """By the version that wrote each. A record never changes, so those that are `known` are not read."""
    found = {}
    for number in version.intents.values():
        if number in known:
            found[number] = known[number]
        elif record := await store.get(SYSTEM, TAUGHT, _key(number)):
            found[number] = Taught.model_validate(record.value)
    return found


async def publish(
    store: Store, cause: Cause, change: Callable[[Version], Labels], always: bool = False
) -> Version:
    """Stores the labels that `change` gives as the next version, unless they are the current ones."""
    while True:
        old = await current(store)
        if (labels := change(old)) == dict(old.labels) and not always:
            return old
        with suppress(Conflict):  # Another process took the number.
            return await _append(store, old, Version(cause=cause, intents=old.intents), labels)


async def teach(
    store: Store, old: Version, cause: Cause, name: str, taught: Taught | None, withdrawn: Collection[str]
) -> Version:
    """The version after `old`. None forgets what was taught. Raises Conflict if `old` is not current."""
    new = Version(cause=cause, intent=name, intents=old.intents | {name: old.number + 1})
    if taught is None:
        del new.intents[name]
    writes = [Put(TAUGHT, _key(old.number + 1), taught.model_dump())] if taught else []
    labels = {key: intent for key, intent in old.labels if key not in withdrawn} if withdrawn else None
    return await _append(store, old, new, labels, *writes)


async def roll_back(store: Store, number: int) -> Version:
    """A rollback is a new version, so it can be rolled back too."""
    while True:
        kept = await latest(store)
        old, wanted = kept[0], next((version for version in kept if version.number == number), None)
        if wanted is None:
            raise NotFound(f"There is no version {number}. The last {KEPT_VERSIONS} are kept.")
        if (dict(wanted.labels), wanted.intents) == (dict(old.labels), old.intents):
            return old
        with suppress(Conflict):
            new = Version(cause="rollback", restores=number, intents=wanted.intents)
            return await _append(store, old, new, dict(wanted.labels))


async def copy_current(source: Store, target: Store) -> None:
    """With all that it lists, into a throwaway store that has no versions."""
    if (version := await current(source)).number:
        for stored in await examples_of(source, version):
            await target.commit(stored.scope, [stored.put(EXAMPLES)])
        taught = await taught_in(source, version, {})
        entries = [Put(TAUGHT, _key(number), one.model_dump()) for number, one in taught.items()]
        await target.commit(SYSTEM, [Put(VERSIONS, _key(version.number), version.model_dump()), *entries])


async def _append(
    store: Store, old: Version, new: Version, labels: Labels | None, *writes: Operation
) -> Version:
    """With no `labels`, the old ones stay."""
    new.number, new.created_at, new.labels = old.number + 1, time.time(), old.labels
    if labels is not None:
        existing = {one.key for one in await of_everyone(store, EXAMPLES)}
        new.labels = [(key, intent) for key, intent in labels.items() if key in existing]
    if len(new.labels) > MOST_EXAMPLES:
        raise Invalid(f"The learned set holds at most {MOST_EXAMPLES} examples. Reject some first.")
    key, dropped = _key(new.number), new.number - KEPT_VERSIONS
    put = Put(VERSIONS, key, new.model_dump(mode="json"))
    tidying = await _dropping(store, dropped, new) if dropped > 0 else []
    await store.commit(SYSTEM, [Expect(VERSIONS, key, 0), put, *writes, *tidying])
    if dropped > 0:
        await _drop_unlisted(store)
    return new


async def _dropping(store: Store, number: int, new: Version) -> list[Operation]:
    """Deletes a version, with the taught entries that no later one lists."""
    kept = [new, *await latest(store)]
    held = {one for version in kept if version.number <= number for one in version.intents.values()}
    held -= {one for version in kept if version.number > number for one in version.intents.values()}
    return [Delete(VERSIONS, _key(number)), *(Delete(TAUGHT, _key(one)) for one in held)]


async def _drop_unlisted(store: Store) -> None:
    """Deletes the examples that no kept version lists. One that is also a candidate is being approved."""
    listed = {key for version in await latest(store) for key, _ in version.labels}
    for stored in await of_everyone(store, EXAMPLES):
        if stored.key not in listed and not await store.get(stored.scope, CANDIDATES, stored.key):
            await store.commit(stored.scope, [Delete(EXAMPLES, stored.key)])


def _key(number: int) -> str:
    return f"{number:010d}"
