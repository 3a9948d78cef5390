"""The learned set, for a command that runs no assistant."""

import logging

from bot.config.settings import Settings
from bot.learning.follower import Follower
from bot.learning.trainer import Trainer
from bot.skills.catalog import Catalog
from bot.turns.routing import Routing
from memory.store import StoreError, open_store

log = logging.getLogger(__name__)


async def fit_as_served(routing: Routing, settings: Settings, catalog: Catalog, precision: float) -> None:
    """In place of `routing.fit()`. It makes no data folder."""
    await routing.fit()
    if not (settings.redis_url or (settings.data_dir / "offhand.db").is_file()):
        return
    try:
        store = await open_store(settings.data_dir, settings.redis_url)
        try:
            follower = Follower(store, routing, Trainer(catalog.intents, catalog.background, precision))
            await follower.sync()
            await follower.refit()
        finally:
            await store.close()
    except StoreError as error:
        log.warning("The learned examples are left out: %s", error)
