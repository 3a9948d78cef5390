"""Spans as a tagger cuts them, which may be a word too wide or too narrow."""

import pytest

from router.intents.model import Slot


@pytest.mark.parametrize(
    ("kind", "options", "text", "value"),
    [
        ("place", {}, "in Paris,", "Paris"),
        ("place", {}, "北京的", "北京"),
        ("currency", {}, "into Brazilian reais", "BRL"),
        ("number", {"money": True}, "5k", 5000),
        ("money", {}, "$1.5m", {"amount": 1_500_000, "currency": "USD"}),
        ("unit", {}, "英吋", "inch"),
        ("expression", {}, "19 take away 7", "19 - 7"),
        ("when", {}, "20 minutes", "2026-03-10T09:25:00+01:00"),
        ("when", {}, "in like 20 minutes to", "2026-03-10T09:25:00+01:00"),
        ("when", {}, "俩小时后", "2026-03-10T11:05:00+01:00"),
        ("when", {}, "6:50am for tomorrow", "2026-03-11T06:50:00+01:00"),
        ("when", {"morning": True}, "for 0630", "2026-03-11T06:30:00+01:00"),
        ("when", {"morning": True}, "for morning 6 am", "2026-03-11T06:00:00+01:00"),
        ("when", {"bare_duration": True}, "until 3pm", "2026-03-10T15:00:00+01:00"),
    ],
)
def test_a_loose_span_is_read(slot, kind, options, text, value):
    reader = slot(kind)
    reader.type = Slot("any", kind, options).reader
    assert reader.value(text) == value


@pytest.mark.parametrize(
    ("kind", "text"), [("when", "before 5pm"), ("when", "until 5pm"), ("when", "5点之前"), ("number", "5k")]
)
def test_a_word_that_changes_the_value_is_never_dropped(slot, kind, text):
    reader = slot(kind)
    reader.type = Slot("any", kind).reader
    assert reader.parse(text) is None
