from functools import cache

import pytest

from bot.skills import sources
from router.learned import training
from router.text.lexicon import shipped_background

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


@pytest.fixture
def few_examples(monkeypatch):
    """For tests that need fits of their own, which the thousands of shipped sentences would make slow."""
    read_folder = sources.read_folder

    def without_examples(folder, **options):
        files = read_folder(folder, **options)
        return {path: file for path, file in files.items() if "examples." not in path.name}

    monkeypatch.setattr(sources, "read_folder", without_examples)
    monkeypatch.setattr(training, "shipped_background", lambda code: shipped_background(code)[::15])
