import pytest

import languages
from bot.app import garbage_collector
from bot.skills import sources
from router.learned import training

garbage_collector.collect_seldom(starting=True)
pytest.register_assert_rewrite("tests.support")
pytest_plugins = [
    "tests.support.bot_api",
    "tests.support.browser",
    "tests.support.calendars",
    "tests.support.chat",
    "tests.support.command",
    "tests.support.encoder",
    "tests.support.household",
    "tests.support.llama",
    "tests.support.model_server",
    "tests.support.proxy",
    "tests.support.redis",
    "tests.support.server",
    "tests.support.stores",
    "tests.support.web_apis",
]


# Each further language would slow every fit of the router, so these are on where no setting names any.
# tests/languages turns them all on.
USUAL_LANGUAGES = ("en", "zh")
use_languages = languages.use
languages.use = lambda codes=None, folders=(): use_languages(
    USUAL_LANGUAGES if codes == [] else codes, folders
)
languages.use([])


def pytest_collection_finish():
    garbage_collector.freeze()


@pytest.fixture(autouse=True)
def usual_languages(monkeypatch):
    """A test's settings may choose others, which holds for the whole process."""
    monkeypatch.setenv("OFFHAND_LANGUAGES", ",".join(USUAL_LANGUAGES))  # For the processes that it starts.
    yield
    languages.use([])


@pytest.fixture
def few_examples(monkeypatch):
    """For tests that need fits of their own, which the thousands of shipped sentences would make slow."""
    read_shipped, generic = sources.read_shipped, training._generic

    def without_examples(*part):
        return {path: file for path, file in read_shipped(*part).items() if not sources.holds_examples(path)}

    monkeypatch.setattr(sources, "read_shipped", without_examples)
    monkeypatch.setattr(training, "_generic", lambda: generic()[::20])
