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
        ("expression", {}, "2 + 3.", "2 + 3"),
        ("place", {}, "nice", "Nice"),
        ("place", {}, "Sunrise", "Sunrise"),
        ("when", {}, "by 5pm", "2026-03-10T17:00:00+01:00"),
        ("when", {}, "on thursday for six am", "2026-03-12T06:00:00+01:00"),
        ("when", {}, "five thirty am for wednesday", "2026-03-11T05:30:00+01:00"),
        ("items", {}, '"If I Stay", butter', ["If I Stay", "butter"]),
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
    ("kind", "options", "texts"),
    [
        ("when", {}, ["before 5pm", "until 5pm", "5点之前", "at 5pm unless it rains", "下午三点以后"]),
        ("when", {"bare_duration": True}, ["by 5 minutes", "5 minutes less", "两个五分钟"]),
        ("date", {}, ["3 days", "一周", "by friday", "到周五", "not tomorrow"]),
        ("number", {}, ["5k", "over 5", "五以上"]),
        ("expression", {}, ["2+3!", "of 5 + 3", "from 10 - 3", "3 times 4 of", "二加三次"]),
        ("place", {}, ["the airport", "at sunset", "university", "north of Paris", "北京和上海"]),
        ("zone", {}, ["my time", "mine"]),
        ("items", {}, ["milk but not eggs", "milk if we are out", "milk and remind me to call", "milk and"]),
        ("items", {}, ["milk to the shopping list", "the regulars", "牛奶不要鸡蛋", "牛奶然后提醒我"]),
        ("name", {}, ["Sam or Alex", "小明或小红"]),
    ],
)
def test_a_word_that_changes_the_value_is_never_dropped(slot, kind, options, texts):
    reader = slot(kind)
    reader.type = Slot("any", kind, options).reader
    assert [text for text in texts if (span := reader.parse(text)) and not span.problem] == []
