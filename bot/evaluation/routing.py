"""The router that `offhand route` and `offhand eval` ask."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from typing import NamedTuple

from bot.app.settings import SECTIONS
from bot.config.settings import Settings
from bot.learning.trainer import Trainer
from bot.learning.updater import RouterUpdater
from bot.skills.binding import bind
from bot.skills.catalog import Catalog
from bot.skills.packs import use_languages
from bot.skills.sources import own_skills, read_path
from bot.turns.faq.claims import FaqClaims
from bot.turns.faq.live import LiveFaq
from bot.turns.routing import Routing
from memory.encoder import Embedder, load_encoder
from memory.service import Memory
from memory.store import StoreError, open_store
from router import Decision, Router, Situation

log = logging.getLogger(__name__)

_FAQ_SECONDS = 3_600  # A command waits until all of a large FAQ is embedded.


class Fitted(NamedTuple):
    routing: Routing
    claims: FaqClaims | None

    async def decide(self, text: str, situation: Situation) -> Decision:
        return await (self.claims or self.routing).decide(self.routing.read(text, situation), situation)


@asynccontextmanager
async def fitted_routing(settings: Settings, path: Path | None, precision: float) -> AsyncIterator[Fitted]:
    """For the intents at `path`, or else as the running bot decides."""
    catalog = None if path else Catalog(settings)
    if catalog:
        catalog.warn_of_misspelt(settings.environment, SECTIONS)
        router = Router(catalog.intents, catalog.background, precision)
    elif path:
        use_languages(settings)
        files, skills = read_path(path).values(), own_skills(settings)
        intents = [bind(intent, intent, skills) for file in files for intent in file.intents]
        router = Router(intents, [text for file in files for text in file.background], precision)
    async with AsyncExitStack() as stack:
        embedder = stack.enter_context(closing(Embedder(load_encoder(settings.encoder))))
        routing, claims = Routing(router, embedder), None
        # A command makes no data folder.
        if catalog and (settings.redis_url or (settings.data_dir / "offhand.db").is_file()):
            try:
                store = await open_store(settings.data_dir, settings.redis_url)
                stack.push_async_callback(store.close)
                updater = RouterUpdater(store, routing, catalog, precision)
                await updater.sync()
                await updater.refit()
                faq = stack.enter_context(closing(LiveFaq(store, embedder, _FAQ_SECONDS)))
                await faq.current()
                claims = FaqClaims(faq, routing, Memory(store, embedder), precision, bool(settings.model))
            except StoreError as error:
                log.warning("What was taught, the FAQ and the spot checks are left out: %s", error)
        if claims is None:
            if catalog:
                routing.router = Trainer(catalog.intents, catalog.background, precision).router((), None)
            await routing.fit()
        yield Fitted(routing, claims)
