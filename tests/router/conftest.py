from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from router import Router, Situation, parse_intents
from router.cache import lessons

BERLIN = ZoneInfo("Europe/Berlin")


class Desk:
    """A router, driven as a turn drives it, at 09:05 on Tuesday 10 March 2026 in Berlin."""

    def __init__(self, text, encoder=None, precision=0.9):
        self.file = parse_intents(text, "intents.yaml")
        self.router = Router(self.file.intents, self.file.background, precision)
        self.encoder = encoder
        if encoder:
            self.router.load(self.router.fit(encoder, cache=lessons()))

    @staticmethod
    def situation(**changes):
        return Situation(**{"now": datetime(2026, 3, 10, 9, 5, tzinfo=BERLIN), "zone": BERLIN} | changes)

    def route(self, text, **changes):
        return self.router.decide(text, self.encoder, self.situation(**changes))

    def answer(self, question, text):
        return self.router.answer(question, self.router.read(text, self.situation()), self.situation())


@pytest.fixture(scope="session")
def make_desk():
    return Desk


@pytest.fixture(scope="session")
def sample_intents():
    return (Path(__file__).parent / "intents.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def desk(sample_intents):
    return Desk(sample_intents)
