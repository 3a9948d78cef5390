import pytest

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
