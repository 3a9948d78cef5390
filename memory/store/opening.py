"""Choosing the back end."""

from pathlib import Path

from memory.store.base import Store
from memory.store.sqlite.store import SqliteStore


async def open_store(data_dir: Path, redis_url: str | None) -> Store:
    """Redis if a URL is given, else SQLite in the data folder. Raises `StoreError` with the cause."""
    if redis_url:
        from memory.store.redis.store import RedisStore

        return await RedisStore.open(redis_url)
    return await SqliteStore.open(data_dir / "offhand.db")
