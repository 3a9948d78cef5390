"""Keeping this process's router on the current version."""

import asyncio
import logging
from collections import deque
from collections.abc import Sequence

from bot.learning import versions
from bot.learning.examples import EXAMPLES, StoredExample, with_vectors
from bot.learning.trainer import Trainer
from bot.turns.router_cache import trusted_encode
from bot.turns.routing import Routing
from memory.origin import SYSTEM
from memory.store import Store, StoreError

log = logging.getLogger(__name__)

LOOK_SECONDS = 2.0
SCOPES_A_LOOK = 200


class Follower:
    """A version's words apply at once, and its fit when that is ready. The fit is never written anywhere."""

    def __init__(self, store: Store, routing: Routing, trainer: Trainer) -> None:
        self._store, self._routing, self._trainer = store, routing, trainer
        self.version = 0
        self.learned: Sequence[StoredExample] = ()
        self._fit: tuple[Sequence[StoredExample], bytes] | None = None
        self._revision: int | None = None
        self._witnesses: deque[StoredExample] = deque()  # One a scope: erasure takes all of a scope.
        self._syncing, self._fitting, self._stale = asyncio.Lock(), asyncio.Lock(), asyncio.Event()

    @property
    def fitted(self) -> bytes | None:
        return self._fit[1] if self._fit else self._routing.trusted_fit

    @property
    def refitting(self) -> bool:
        return self._stale.is_set()

    async def start(self) -> None:
        """Counter-examples apply before the first fit, which may take long."""
        await self._look()
        async with self._syncing:
            await self._routing.fit()
            if self.learned and self.fitted:
                await asyncio.to_thread(self._routing.router.load, self.fitted)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._keep_fitted())
            while True:
                await asyncio.sleep(LOOK_SECONDS)
                await self._look()

    async def sync(self) -> None:
        async with self._syncing:
            revision = (await self._store.revision(SYSTEM, versions.VERSIONS)).changed
            if revision != self._revision or await self._someone_left():
                self._revision = None  # A failure is tried again.
                version = await versions.current(self._store)
                await self._adopt(await versions.examples_of(self._store, version))
                self._revision, self.version = revision, version.number

    async def fit(self, learned: Sequence[StoredExample]) -> bytes | None:
        """One at a time, in a thread. None with no encoder."""
        embedder = self._routing.embedder
        if embedder.encoder is None:
            return None
        async with self._fitting:
            learned = await with_vectors(self._store, embedder, learned)
            return await asyncio.to_thread(self._trainer.fit, trusted_encode(embedder.encoder), learned)

    async def refit(self) -> None:
        learned = self.learned
        fitted = await self.fit(learned) if learned else None
        async with self._syncing:
            if fitted and learned is self.learned:
                await asyncio.to_thread(self._routing.router.load, fitted)
                self._fit = (learned, fitted)

    async def _adopt(self, learned: Sequence[StoredExample]) -> None:
        if list(learned) == list(self.learned):
            return
        if self._fit and not set(self._fit[0]) <= set(learned):
            self._fit = None  # What was erased or taken back must not wait for the next fit.
        usable = await asyncio.to_thread(self._trainer.usable, learned)
        self._routing.router = await asyncio.to_thread(self._trainer.router, usable, self.fitted)
        self._routing.refused = {held.example.signature for held in usable if held.example.intent is None}
        self.learned = learned
        self._witnesses = deque({held.scope: held for held in learned}.values())
        self._stale.set()

    async def _someone_left(self) -> bool:
        for _ in range(min(SCOPES_A_LOOK, len(self._witnesses))):
            self._witnesses.rotate()
            if not await self._store.get(self._witnesses[0].scope, EXAMPLES, self._witnesses[0].key):
                return True
        return False

    async def _look(self) -> None:
        try:
            await self.sync()
        except StoreError as error:
            log.debug("The learned examples cannot be read: %s", error)  # The worker reports an outage.
        except Exception:
            log.exception("The learned examples could not be taken up")

    async def _keep_fitted(self) -> None:
        while await self._stale.wait():
            learned = self.learned
            try:
                await self.refit()
            except StoreError:
                await asyncio.sleep(LOOK_SECONDS)
                continue
            except Exception:
                log.exception("The router could not be fitted on the learned examples, and keeps its fit")
            if learned is self.learned:
                self._stale.clear()
