from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from router.situation import Situation
from router.slots import slot_type


class Reader:
    """A slot type in one situation: by default Tuesday 10 March 2026, 09:05 in Berlin."""

    def __init__(self, name, now="2026-03-10T09:05", zone="Europe/Berlin", **options):
        self.type = slot_type(name, **options)
        moment = datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(zone or "UTC"))
        self.situation = Situation(moment, ZoneInfo(zone) if zone else None)

    @staticmethod
    def language(text):
        return "zh" if any("一" <= char <= "鿿" for char in text) else "en"

    def parse(self, text):
        return self.type.parse(text, self.language(text), self.situation)

    def value(self, text):
        span = self.parse(text)
        assert span is not None
        assert (span.start, span.end, span.problem) == (0, len(text), None)
        return span.value

    def problem(self, text):
        return self.parse(text).problem

    def found(self, text):
        """Each span's text and value, or "problem"."""
        spans = self.type.find(text, self.language(text), self.situation)
        return [(text[span.start : span.end], "problem" if span.problem else span.value) for span in spans]


@pytest.fixture
def slot():
    return Reader
