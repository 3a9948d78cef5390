"""Approving and rejecting candidates. Each batch makes one version of the learned set."""

import time
from collections.abc import Callable, Container, Sequence

from bot.errors import NotFound
from bot.learning.examples import CANDIDATE_SECONDS, CANDIDATES, EXAMPLES, StoredExample, rewrite
from bot.learning.versions import Cause, Labels, Version, current, publish
from memory.ids import split_id
from memory.store import Delete, Store


async def find(store: Store, identifiers: Sequence[str]) -> list[StoredExample]:
    """The candidates or examples with these ids. Raises `NotFound` if any is missing."""
    found = []
    for identifier in dict.fromkeys(identifiers):
        record = None
        if place := split_id(identifier):
            scope, key = place
            record = await store.get(scope, CANDIDATES, key) or await store.get(scope, EXAMPLES, key)
        if record is None:
            raise NotFound(f"There is no candidate {identifier[:200]}. It may have expired or been erased.")
        found.append(StoredExample.of(record))
    return found


async def approve(
    store: Store,
    chosen: Sequence[StoredExample],
    cause: Cause = "approval",
    still_wanted: Callable[[Version], bool] = lambda _: True,
) -> Version:
    """Copies candidates to the examples, and publishes a version that lists them.

    The candidates are deleted last, so that after a crash they can be approved again.
    """
    marked = [stored.amended(rejected=False, automatic=cause == "automatic") for stored in chosen]
    added = {stored.key: stored.example.intent for stored in marked if await rewrite(store, stored, EXAMPLES)}

    def change(old: Version) -> Labels:
        return _without(old, added) | added if still_wanted(old) else dict(old.labels)

    try:
        return await publish(store, cause, change)
    finally:
        listed = dict((await current(store)).labels)
        for stored in chosen:
            # If publishing failed, the copy goes instead. It would look withdrawn, and would never expire.
            if stored.record and stored.record.collection == CANDIDATES:
                spare = CANDIDATES if stored.key in listed else EXAMPLES
                await store.commit(stored.scope, [Delete(spare, stored.key)])


async def reject(store: Store, chosen: Sequence[StoredExample]) -> Version:
    """Withdraws approved examples, and marks candidates, which stay so that they are not proposed again."""
    for stored in chosen:
        if stored.record and stored.record.collection == CANDIDATES:
            await rewrite(store, stored.amended(rejected=True), CANDIDATES)
    return await publish(store, "rejection", lambda old: _without(old, {stored.key for stored in chosen}))


async def restore(store: Store, chosen: Sequence[StoredExample]) -> Version:
    """Undoes an approval or a rejection: they are pending candidates again."""
    for stored in chosen:
        # An old example would otherwise expire the moment that it became a candidate.
        expired = time.time() - stored.example.created_at > CANDIDATE_SECONDS
        pending = stored.amended(created_at=time.time()) if expired else stored
        await rewrite(store, pending.amended(rejected=False, automatic=False), CANDIDATES)
    version = await publish(store, "rejection", lambda old: _without(old, {stored.key for stored in chosen}))
    for stored in chosen:
        await store.commit(stored.scope, [Delete(EXAMPLES, stored.key)])
    return version


def _without(version: Version, keys: Container[str]) -> Labels:
    return {key: intent for key, intent in version.labels if key not in keys}
