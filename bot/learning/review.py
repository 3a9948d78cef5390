"""Approving and rejecting. A whole batch makes one version."""

from collections.abc import Callable, Mapping, Sequence

from bot.errors import NotFound
from bot.learning.examples import CANDIDATES, EXAMPLES, StoredExample, rewrite
from bot.learning.versions import Cause, Labels, Version, current, publish
from memory.ids import split_id
from memory.store import Delete, Store


async def find(store: Store, identifiers: Sequence[str]) -> list[StoredExample]:
    """All of them, or `NotFound`."""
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
    """The candidates go last, so after a crash they can be approved again."""
    marked = [held.amended(rejected=False, automatic=cause == "automatic") for held in chosen]
    added = {held.key: held.example.intent for held in marked if await rewrite(store, held, EXAMPLES)}

    def change(old: Version) -> Labels:
        return _without(old, added) | added if still_wanted(old) else dict(old.labels)

    try:
        return await publish(store, cause, change)
    finally:
        listed = dict((await current(store)).labels)
        for held in chosen:
            # A copy left among the examples would pass for withdrawn, and would never expire.
            if held.record and held.record.collection == CANDIDATES:
                spare = CANDIDATES if held.key in listed else EXAMPLES
                await store.commit(held.scope, [Delete(spare, held.key)])


async def reject(store: Store, chosen: Sequence[StoredExample]) -> Version:
    """A rejected candidate is kept until it expires, so that it is not proposed again."""
    for held in chosen:
        if held.record and held.record.collection == CANDIDATES:
            await rewrite(store, held.amended(rejected=True), CANDIDATES)
    keys = {held.key: None for held in chosen}
    return await publish(store, "rejection", lambda old: _without(old, keys))


def _without(version: Version, keys: Mapping[str, object]) -> Labels:
    return {key: intent for key, intent in version.labels if key not in keys}
