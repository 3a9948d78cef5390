"""The day's spending, for each speaker and for the whole bot, and the caps on it."""

import asyncio
import logging
from dataclasses import replace

from agent.model.config import Caps
from agent.model.errors import CapReached
from memory.ids import new_key
from memory.origin import SYSTEM, VISITOR, Origin
from memory.store import Add, Store, StoreError
from memory.usage import Tally, count, count_purpose, today, used

log = logging.getLogger(__name__)

WHOLE_BOT = "all"  # The speaker under which the SYSTEM scope counts everyone.
_SHARES_KEPT = 2 * 86_400
_PAUSES = (0, 0.5, 2, 8, 30)


def _shares(origin: Origin) -> dict[str, float]:
    """A visitor escapes a user's cap with a new identity, so visitors get only a part of the bot's caps."""
    return {"visitors": 0.5, f"visitors from {origin.network}": 0.1} if VISITOR in origin.roles else {}


class Ledger:
    """Writes go on beside the reply. A speaker's next call waits for theirs, so it sees its own spending."""

    def __init__(self, store: Store, caps: Caps) -> None:
        self._store = store
        self._caps = caps
        self._writes: dict[asyncio.Task[None], tuple[str, str]] = {}

    async def check(self, origin: Origin) -> None:
        if own := [task for task, who in self._writes.items() if who == (origin.scope, origin.speaker)]:
            await asyncio.wait(own, timeout=2)
        caps = self._caps
        await self._within(origin.scope, origin.speaker, caps.user_daily_tokens, caps.user_daily_cost, True)
        await self._within(SYSTEM, WHOLE_BOT, caps.daily_tokens, caps.daily_cost, False)
        for name, share in _shares(origin).items():
            await self._within(SYSTEM, name, caps.daily_tokens * share, caps.daily_cost * share, False)

    def record(self, origin: Origin, tally: Tally, purpose: str) -> None:
        additions = {
            origin.scope: [count(origin.speaker, tally)],
            SYSTEM: [count(WHOLE_BOT, tally), count_purpose(purpose, tally)],
        }
        additions[SYSTEM] += (replace(count(name, tally), ttl=_SHARES_KEPT) for name in _shares(origin))
        for scope, own in additions.items():
            task = asyncio.create_task(self._write(scope, own))
            self._writes[task] = (origin.scope, origin.speaker)
            task.add_done_callback(self._writes.pop)

    async def close(self) -> None:
        if self._writes:
            _, late = await asyncio.wait(list(self._writes), timeout=5)
            for task in late:
                task.cancel()

    async def _within(self, scope: str, speaker: str, tokens: float, dollars: float, personal: bool) -> None:
        if not (tokens or dollars):
            return
        spent = await used(self._store, scope, speaker, today())
        prefix = "OFFHAND_USER_DAILY" if personal else "OFFHAND_DAILY"
        if tokens and spent.tokens >= tokens:
            raise CapReached(f"{prefix}_TOKENS", personal=personal)
        if dollars and spent.microdollars >= dollars * 1_000_000:
            raise CapReached(f"{prefix}_COST", personal=personal)

    async def _write(self, scope: str, additions: list[Add]) -> None:
        key = f"usage:{new_key()}"  # A commit that failed may have landed.
        for pause in _PAUSES:
            if pause:
                await asyncio.sleep(pause)
            try:
                await self._store.commit(scope, additions, key=key)
                return
            except StoreError as error:
                cause = error
        log.error("A model call's usage could not be recorded: %s", cause)
