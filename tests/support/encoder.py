"""A pytest plugin with the real default encoder, from the user's cache (prepared on first use)."""

import pytest

from memory.encoder import DEFAULT_MODEL, Embedder, load_encoder


@pytest.fixture(scope="session")
def encoder():
    said = []
    loaded = load_encoder(DEFAULT_MODEL, say=said.append)
    if loaded is None:
        pytest.fail("\n".join(said), pytrace=False)
    return loaded


@pytest.fixture
def embedder(encoder):
    embedder = Embedder(encoder)
    yield embedder
    embedder.close()
