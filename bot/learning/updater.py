"""Brings the learned examples and the confidence floors from the store to this process's router."""

import asyncio
import logging
from collections import deque
from collections.abc import Sequence
from functools import partial

from bot.config.settings import Settings
from bot.learning import versions
from bot.learning.examples import EXAMPLES, StoredExample
from bot.learning.precision import VERDICTS, confidence_floors, latest_verdicts
from bot.learning.trainer import Trainer
from bot.skills.catalog import Catalog
from bot.turns.routing import Routing, fit_in_thread
from memory.origin import SYSTEM
from memory.store import Revision, Store, StoreError, open_store

log = logging.getLogger(__name__)

POLL_SECONDS = 2.0
SCOPES_A_POLL = 200


class RouterUpdater:
    """Polls the store, so that every process routes by the same version and the same floors.

    A new version's exact messages apply at once, and its classifier when a refit has ended. That fit is
    made from users' words, so it is kept only in memory.
    """

    def __init__(self, store: Store, routing: Routing, trainer: Trainer) -> None:
        self._store, self._routing, self._trainer = store, routing, trainer
        self.version = 0
        self.learned: Sequence[StoredExample] = ()
        self._fit: tuple[Sequence[StoredExample], bytes] | None = None  # With the examples that it is of.
        self._versions_seen: int | None = None
        self._verdicts_seen: Revision | None = None
        # One example from each scope that gave any. If it is gone, that scope was erased.
        self._probes: deque[StoredExample] = deque()
        self._syncing, self._fitting, self._stale = asyncio.Lock(), asyncio.Lock(), asyncio.Event()

    @property
    def fitted(self) -> bytes | None:
        return self._fit[1] if self._fit else self._routing.trusted_fit

    @property
    def refitting(self) -> bool:
        return self._stale.is_set()

    async def start(self) -> None:
        """The first fit. It may take minutes, so counter-examples are put in force before it."""
        async with self._fitting:
            await self._poll()
            await self._routing.fit()
            async with self._syncing:
                if self.fitted:  # A version may have replaced the router that was fitted.
                    await asyncio.to_thread(self._routing.router.load, self.fitted)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._keep_fitted())
            while True:
                await asyncio.sleep(POLL_SECONDS)
                await self._poll()

    async def sync(self) -> None:
        """Take up what has changed in the store. It does not wait for a refit."""
        async with self._syncing:
            await self._sync_floors()
            revision = (await self._store.revision(SYSTEM, versions.VERSIONS)).changed
            if revision != self._versions_seen or await self._scope_was_erased():
                self._versions_seen = None  # So that the next poll tries again if this one fails.
                version = await versions.current(self._store)
                await self._adopt(await versions.examples_of(self._store, version))
                self._versions_seen, self.version = revision, version.number

    async def fit(self, learned: Sequence[StoredExample]) -> bytes | None:
        """A fit on these examples, or None with no encoder. Fits run one at a time, in a thread."""
        embedder = self._routing.embedder
        if embedder.encoder is None:
            return None
        async with self._fitting:
            return await fit_in_thread(partial(self._trainer.fit, learned=learned), embedder.encoder)

    async def refit(self) -> None:
        learned = self.learned
        fitted = await self.fit(learned) if learned else None
        async with self._syncing:
            if fitted and learned is self.learned:
                await asyncio.to_thread(self._routing.router.load, fitted)
                self._fit = (learned, fitted)

    async def _sync_floors(self) -> None:
        if (revision := await self._store.revision(SYSTEM, VERDICTS)) != self._verdicts_seen:
            verdicts, precision = await latest_verdicts(self._store), self._trainer.precision
            self._routing.floors = await asyncio.to_thread(confidence_floors, verdicts, precision)
            self._verdicts_seen = revision

    async def _adopt(self, learned: Sequence[StoredExample]) -> None:
        if list(learned) == list(self.learned):
            return
        if self._fit and not set(self._fit[0]) <= set(learned):
            self._fit = None  # An erased or withdrawn example must stop counting now, not after the refit.
        usable = await asyncio.to_thread(self._trainer.usable, learned)
        self._routing.router = await asyncio.to_thread(self._trainer.router, usable, self.fitted)
        self._routing.refused = {one.example.signature for one in usable if one.example.intent is None}
        self.learned = learned
        self._probes = deque({stored.scope: stored for stored in learned}.values())
        self._stale.set()

    async def _scope_was_erased(self) -> bool:
        for _ in range(min(SCOPES_A_POLL, len(self._probes))):
            self._probes.rotate()
            if not await self._store.get(self._probes[0].scope, EXAMPLES, self._probes[0].key):
                return True
        return False

    async def _poll(self) -> None:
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
                await asyncio.sleep(POLL_SECONDS)
                continue
            except Exception:
                log.exception("The router could not be fitted on the learned examples, and keeps its fit")
            if learned is self.learned:
                self._stale.clear()


async def fit_as_served(routing: Routing, settings: Settings, catalog: Catalog, precision: float) -> None:
    """Fit a command's router so that it decides as the running bot does. It makes no data folder."""
    await routing.fit()
    if not (settings.redis_url or (settings.data_dir / "offhand.db").is_file()):
        return
    try:
        store = await open_store(settings.data_dir, settings.redis_url)
        try:
            updater = RouterUpdater(store, routing, Trainer(catalog.intents, catalog.background, precision))
            await updater.sync()
            await updater.refit()
        finally:
            await store.close()
    except StoreError as error:
        log.warning("The learned examples and the spot checks are left out: %s", error)
