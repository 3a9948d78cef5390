"""A real llama.cpp server, for tests that are run on request. docs/models.md says how to start one."""

import os

import pytest


@pytest.fixture
def llama_url():
    if not (url := os.environ.get("OFFHAND_TEST_LLAMA_URL")):
        pytest.skip("set OFFHAND_TEST_LLAMA_URL to run this against a llama.cpp server")
    return url
