"""A real llama.cpp server, for tests that are run on request. docs/models.md says how to start one."""

import json
import os

import pytest


@pytest.fixture
def llama_url():
    if not (url := os.environ.get("OFFHAND_TEST_LLAMA_URL")):
        pytest.skip("set OFFHAND_TEST_LLAMA_URL to run this against a llama.cpp server")
    return url


def dictated(answer):
    """Options that make the server write this JSON. A tiny model finds no fact by itself."""
    return {"grammar": f"root ::= {json.dumps(json.dumps(answer))}", "temperature": 0, "max_tokens": 400}
