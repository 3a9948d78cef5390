"""Phrases that are easily given a wrong value."""

import pytest


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("number", "one point twenty five", 1.25),
        ("number", "one point two five", 1.25),
        ("number", "百分之零点五", 0.005),
        ("number", "二零二六", 2026),
        ("expression", "三加五再乘以二", "(3 + 5) * 2"),
        ("expression", "六除以二再除以三", "6 / 2 / 3"),
        ("expression", "15和27的积", "15 * 27"),
        ("expression", "八百的百分之十二点五", "800 * (12.5 / 100)"),
        ("expression", "一百打八五折", "100 * 0.85"),
        ("when", "从现在起十分钟后", "2026-03-10T09:15:00+01:00"),
        ("place", "深圳南山", "深圳"),
        ("place", "海淀區", "北京"),
        ("place", "美国纽约", "纽约"),
        ("place", "雪梨", "悉尼"),
        ("zone", "华盛顿州", "America/Los_Angeles"),
        ("items", "牛奶 鸡蛋跟高跟鞋", ["牛奶", "鸡蛋", "高跟鞋"]),
    ],
)
def test_values(slot, kind, text, value):
    assert slot(kind).value(text) == value


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("number", "a million and a half"),
        ("number", "one two three hundred"),
        ("number", "三七二十一"),
        ("expression", "五加百分之十"),
        ("expression", "负二的平方"),
        ("expression", "负二的四次方"),
        ("recurrence", "每隔两天早上八点"),
        ("place", "圣地亚哥"),
        ("items", "购物清单里的盐"),
    ],
)
def test_problems(slot, kind, text):
    assert slot(kind).problem(text)


@pytest.mark.parametrize(
    "text",
    [
        "腊月二十三号早上八点",
        "月底下午三点",
        "明后天早上八点",
        "今明两天早上八点",
        "27年5月1号上午九点",
        "下午三点出头",
    ],
)
def test_a_part_of_a_time_is_not_the_time(slot, text):
    assert {value for _, value in slot("when").found(text)} == {"problem"}


@pytest.mark.parametrize("text", ["20", "for 20", "for 15:00", "二十"])
def test_a_timers_bare_number_is_no_hour(slot, text):
    assert slot("when", bare_duration=True).problem(text)
    assert slot("when", bare_duration=True, morning=True).problem(text) is None


def test_a_morning_that_is_well_on_may_be_tomorrows(slot):
    assert slot("date", parts=True, now="2026-03-10T07:00").value("in the morning") == "2026-03-10"
    assert slot("date", parts=True).problem("in the morning")
    assert slot("date", parts=True).value("this morning") == "2026-03-10"
