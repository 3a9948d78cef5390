from functools import cache

import pytest

from bot.skills import sources

pytest.register_assert_rewrite("tests.support")
pytest_plugins = [
    "tests.support.bot_api",
    "tests.support.browser",
    "tests.support.chat",
    "tests.support.command",
    "tests.support.encoder",
    "tests.support.llama",
    "tests.support.model_server",
    "tests.support.proxy",
    "tests.support.redis",
    "tests.support.server",
    "tests.support.stores",
    "tests.support.web_apis",
]


@pytest.fixture(scope="session", autouse=True)
def parse_each_text_once():
    """Hundreds of tests start a bot, and each would parse the same thousands of examples."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "parse_intents", cache(sources.parse_intents))
        yield
