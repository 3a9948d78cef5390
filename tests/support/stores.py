"""Stores for tests. `any_store` and `backend_url` run a test on each back end."""

from contextlib import asynccontextmanager

import pytest

from memory.store import open_store


@asynccontextmanager
async def opened(data_dir, url=None):
    store = await open_store(data_dir, url)
    try:
        yield store
    finally:
        await store.close()


@pytest.fixture(params=["sqlite", "redis", "redis-cluster"])
def backend_url(request):
    fixture = {"redis": "redis_url", "redis-cluster": "cluster_url"}.get(request.param)
    return request.getfixturevalue(fixture) if fixture else None


@pytest.fixture
async def store(tmp_path):
    async with opened(tmp_path) as store:
        yield store


@pytest.fixture
async def any_store(tmp_path, backend_url):
    async with opened(tmp_path, backend_url) as store:
        yield store


@pytest.fixture
async def other_store(tmp_path, backend_url):
    """The data of `any_store`, as a second process sees it."""
    async with opened(tmp_path, backend_url) as store:
        yield store
