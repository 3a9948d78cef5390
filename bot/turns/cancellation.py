"""Cancelling is a stored flag, so it reaches a turn wherever and whenever that runs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.turns.record import RETENTION, Turn
from memory.store import Emit, Operation, Put, Store, StoreError

CANCELS = "cancels"
_QUICK = 0.05  # A turn that ends sooner is not worth watching.


class Cancelled(Exception):
    pass


def cancel_flag(turn: Turn) -> list[Operation]:
    return [Put(CANCELS, turn.key, {}, ttl=RETENTION), Emit(_topic(turn), {})]


@asynccontextmanager
async def cancellable(store: Store, turn: Turn, already: bool) -> AsyncIterator[None]:
    """Raises `Cancelled` from the block as soon as the turn's flag is set, or at once if it `already` is."""
    if already:
        raise Cancelled
    loop = asyncio.get_running_loop()
    watchers: list[asyncio.Task[None]] = []

    async def watch() -> None:
        while True:
            try:
                if await store.events(turn.origin.scope, _topic(turn), after=None, timeout=30):
                    return scope.reschedule(loop.time())
            except StoreError:
                await asyncio.sleep(1)

    timer = loop.call_later(_QUICK, lambda: watchers.append(asyncio.create_task(watch())))
    try:
        async with asyncio.timeout(None) as scope:
            yield
    except TimeoutError:
        if scope.expired():
            raise Cancelled from None
        raise
    finally:
        timer.cancel()
        for watcher in watchers:
            watcher.cancel()


def _topic(turn: Turn) -> str:
    return f"cancel:{turn.key}"
