import pytest

import languages
from tests.conftest import use_languages


@pytest.fixture(autouse=True)
def all_languages(monkeypatch, usual_languages):
    monkeypatch.setattr(languages, "use", use_languages)
    languages.use()
