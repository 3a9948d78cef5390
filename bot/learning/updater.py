"""Brings the intents, the learned examples and the confidence floors to this process's router."""

import asyncio
import logging
from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.learning import versions
from bot.learning.examples import EXAMPLES, StoredExample
from bot.learning.live import Draft, LiveCatalog
from bot.learning.precision import VERDICTS, confidence_floors, latest_verdicts
from bot.learning.trainer import Trainer
from bot.skills.catalog import Catalog
from bot.turns.routing import Routing, fit_in_thread
from memory.origin import SYSTEM
from memory.store import Revision, Store, StoreError
from router import Router

log = logging.getLogger(__name__)

POLL_SECONDS = 2.0
SCOPES_A_POLL = 200


class _Fit(NamedTuple):
    data: bytes
    trainer: Trainer
    learned: Sequence[StoredExample] = ()


class RouterUpdater:
    """Polls the store and the files, so that every process routes by the same intents and floors.

    Exact messages, patterns and replies apply at once, and the classifier when a refit has ended. A fit
    with learned examples is made from users' words, so it is kept only in memory.
    """

    def __init__(self, store: Store, routing: Routing, catalog: Catalog, precision: float) -> None:
        self._store, self._routing = store, routing
        self.live = LiveCatalog(catalog)
        self.trainer = Trainer(catalog.intents, catalog.background, precision)
        self.current = versions.Version()
        self.learned: Sequence[StoredExample] = ()
        self._trusted: _Fit | None = None
        self._fit: _Fit | None = None  # With learned examples.
        self._versions_seen: int | None = None
        self._verdicts_seen: Revision | None = None
        # One example from each scope that gave any. If it is gone, that scope was erased.
        self._probes: deque[StoredExample] = deque()
        self._refit: asyncio.Task[None] | None = None
        self._syncing, self._fitting, self._stale = asyncio.Lock(), asyncio.Lock(), asyncio.Event()

    @property
    def version(self) -> int:
        return self.current.number

    @property
    def trusted_fit(self) -> bytes | None:
        return self._trusted.data if self._trusted else None

    @property
    def fitted(self) -> bytes | None:
        return self._fit.data if self._fit else self.trusted_fit

    @property
    def refitting(self) -> bool:
        return self._stale.is_set() or self._fitting.locked()

    async def start(self) -> None:
        """The first fit. It may take minutes, so what was taught is put in force before it."""
        async with self._fitting:
            await self._poll()
            await self._fit_trusted()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._keep_fitted())
            while True:
                await asyncio.sleep(POLL_SECONDS)
                await self._poll()

    async def sync(self) -> None:
        """Take up what has changed in the store and the files. It does not wait for a refit."""
        async with self._syncing:
            await self._sync_floors()
            revision = (await self._store.revision(SYSTEM, versions.VERSIONS)).changed
            await asyncio.to_thread(self.live.reload)
            if revision != self._versions_seen or self.live.behind or await self._scope_was_erased():
                self._versions_seen = None  # So that the next poll tries again if this one fails.
                version = await versions.current(self._store)
                learned = await versions.examples_of(self._store, version)
                await self._adopt(await self.live.draft(self._store, version), learned)
                self._versions_seen, self.current = revision, version

    def router_for(self, trainer: Trainer, learned: Sequence[StoredExample]) -> Router:
        """With the latest fit, though that may be of other intents. It is slow."""
        if fit := self._fit or self._trusted:
            return trainer.router(learned, fit.data, trainer.changed_since(fit.trainer))
        return trainer.router(learned, None)

    async def fit(self, learned: Sequence[StoredExample]) -> bytes | None:
        """A fit on these examples, or None with no encoder. Fits run one at a time, in a thread."""
        async with self._fitting:
            return await self._fit_on(self.trainer, learned)

    async def refit(self) -> None:
        """Brings the fits up to date. The one that serves comes first."""
        async with self._fitting:
            trainer, learned, old = self.trainer, self.learned, self._fit
            current = old and old.learned == learned and trainer.fits_like(old.trainer)
            if learned and not current and (fitted := await self._fit_on(trainer, learned)):
                async with self._syncing:
                    if set(learned) <= set(self.learned):
                        self._fit = _Fit(fitted, trainer, learned)
                        await self._load()
            if not (self._trusted and self.trainer.fits_like(self._trusted.trainer)):
                await self._fit_trusted()

    async def _fit_on(self, trainer: Trainer, learned: Sequence[StoredExample]) -> bytes | None:
        encoder = self._routing.embedder.encoder
        return await fit_in_thread(partial(trainer.fit, learned=learned), encoder) if encoder else None

    async def _fit_trusted(self) -> None:
        trainer = self.trainer
        if fitted := await self._routing.fit(await asyncio.to_thread(trainer.router, (), None)):
            async with self._syncing:
                self._trusted = _Fit(fitted, trainer)
                await self._load()

    async def _load(self) -> None:
        if fit := self._fit or self._trusted:
            changed = self.trainer.changed_since(fit.trainer)
            await asyncio.to_thread(self._routing.router.load, fit.data, changed)

    async def _sync_floors(self) -> None:
        if (revision := await self._store.revision(SYSTEM, VERDICTS)) != self._verdicts_seen:
            verdicts, precision = await latest_verdicts(self._store), self.trainer.precision
            self._routing.floors = await asyncio.to_thread(confidence_floors, verdicts, precision)
            self._verdicts_seen = revision

    async def _adopt(self, draft: Draft | None, learned: Sequence[StoredExample]) -> None:
        trainer, catalog = self.trainer, draft.catalog if draft else None
        if catalog:
            trainer = await asyncio.to_thread(Trainer, catalog.intents, catalog.background, trainer.precision)
        if list(learned) != list(self.learned) or not trainer.fits_like(self.trainer):
            if self._fit and not set(self._fit.learned) <= set(learned):
                self._fit = None  # An erased or withdrawn example must stop counting before the refit.
            usable = await asyncio.to_thread(trainer.usable, learned)
            router = await asyncio.to_thread(self.router_for, trainer, usable)
            await asyncio.to_thread(self._routing.warm, router)
            self._routing.router, self.trainer, self.learned = router, trainer, learned
            self._routing.refused = {one.example.signature for one in usable if one.example.intent is None}
            self._probes = deque({stored.scope: stored for stored in learned}.values())
            self._stale.set()
            if self._refit:
                self._refit.cancel()  # It is out of date, and the next would have to wait for it.
        if draft:
            self.live.serve(draft)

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
            log.debug("What was taught cannot be read: %s", error)  # The worker reports an outage.
        except Exception:
            log.exception("What was taught could not be taken up")

    async def _keep_fitted(self) -> None:
        while await self._stale.wait():
            trainer, learned = self.trainer, self.learned
            try:
                async with asyncio.TaskGroup() as group:  # It ends quietly if only the refit is cancelled.
                    self._refit = group.create_task(self.refit())
            except Exception:
                log.exception("The router could not be fitted on the learned examples, and keeps its fit")
            if trainer is self.trainer and learned is self.learned:
                self._stale.clear()
