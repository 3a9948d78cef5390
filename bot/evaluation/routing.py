"""The router that `offhand route` and `offhand eval` ask."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.app.settings import SECTIONS
from bot.config.settings import Settings
from bot.learning.updater import fit_as_served
from bot.skills.binding import bind
from bot.skills.catalog import Catalog
from bot.skills.packs import use_languages
from bot.skills.sources import own_skills, read_path
from bot.turns.routing import Routing
from memory.encoder import Embedder, load_encoder
from router import Router


@asynccontextmanager
async def fitted_routing(settings: Settings, path: Path | None, precision: float) -> AsyncIterator[Routing]:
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
    with closing(Embedder(load_encoder(settings.encoder))) as embedder:
        routing = Routing(router, embedder)
        await (fit_as_served(routing, settings, catalog, precision) if catalog else routing.fit())
        yield routing
