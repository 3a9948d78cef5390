"""Choosing the back end, and seeing that its data is fit to use."""

from pathlib import Path

from memory.store.base import Store
from memory.store.errors import StoreError
from memory.store.migrations import migrate
from memory.store.sqlite.store import SqliteStore

IMPORTING = ("", "import", "")  # The scope, collection and key of a record that stands until an import ends.


async def open_store(data_dir: Path, redis_url: str | None) -> Store:
    """Redis if a URL is given, else SQLite in the data folder. Raises `StoreError` with the cause."""
    store = await open_backend(data_dir, redis_url)
    try:
        if await store.get(*IMPORTING):
            raise StoreError("An import into this store has not finished. If it was cut off, run it again.")
        await migrate(store)
    except BaseException:
        await store.close()
        raise
    return store


async def open_backend(data_dir: Path, redis_url: str | None) -> Store:
    if redis_url:
        from memory.store.redis.store import RedisStore

        return await RedisStore.open(redis_url)
    return await SqliteStore.open(data_dir / "offhand.db")
