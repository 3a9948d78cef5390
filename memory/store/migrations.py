"""Bringing data of an earlier format up to date, in a store or fresh from an export."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from memory.store.base import FORMAT_VERSION, Store
from memory.store.change import new_id

log = logging.getLogger(__name__)

# STEPS[n] turns format n into n + 1. A crash makes it run again, so it must be safe to repeat.
STEPS: dict[int, Callable[[Store], Awaitable[None]]] = {}

_ROLE = "migrator"
_LEASE = 30.0


async def migrate(store: Store) -> None:
    """One process does it, and the others wait."""
    owner = new_id()
    while await store.format() < FORMAT_VERSION:
        if not await store.lead(_ROLE, owner, _LEASE):
            await asyncio.sleep(0.2)
            continue
        renewing = asyncio.create_task(_renew(store, owner))
        try:
            while (found := await store.format()) < FORMAT_VERSION:
                log.warning("Migrating the store from format %d to %d", found, found + 1)
                await STEPS[found](store)
                await store.set_format(found + 1)
        finally:
            renewing.cancel()
            await store.lead(_ROLE, owner, 0)


async def _renew(store: Store, owner: str) -> None:
    while True:
        await asyncio.sleep(_LEASE / 3)
        await store.lead(_ROLE, owner, _LEASE)
