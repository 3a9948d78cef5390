import math

import pytest

# fmt: off
NUMBERS = {
    "1,5": 1.5, "1,500": 1500, "1.609": 1.609, "50.000": 50000, "250.000": 250000,
    "1.234,56": 1234.56, "1,234.56": 1234.56, "0,500": 0.5,
    "1 000 000": 10**6, ".5": 0.5, "-3": -3, "minus 3.5": -3.5, "twenty-one": 21, "two hundred and five": 205,
    "a hundred": 100, "nineteen hundred": 1900, "two and a half": 2.5, "three quarters": 0.75, "1 1/2": 1.5,
    "11⁄2": 1.5, "one point five million": 1_500_000, "half a dozen": 6, "a": 1, "一万五": 15000,
    "两千零五": 2005, "一百一": 110, "一千零十": 1010, "十五": 15, "三点五": 3.5, "四分之一": 0.25,
    "1.5万": 15000, "负五": -5, "兩萬": 20000, "一亿两千万": 120_000_000,
}
SUMS = {
    "15% of 80": 12, "20 percent off 50": 40, "twelve times seven": 84, "square root of 144": 12,
    "5 squared": 25, "2^10": 1024, "3 x 4": 12, "add 3 and 4": 7, "subtract 3 from 10": 7,
    "the sum of 3 and 4": 7, "half of 90": 45, "10/4": 2.5, "10-3": 7, "(2+3)*4": 20, "2 + 3 * 4": 14,
    "6 divided by 1/2": 12, "100/5/2": 10, "2^1/2": 1, "-2^2": -4, "10 - (4 - 1)": 7, "1,5 * 2": 3,
    "10 to the 3rd power": 1000, "subtract 1 + 2 from 10": 7, "divide 10 by 4": 2.5, "一百除以四": 25,
    "80的15%": 12, "80的百分之十五": 12, "2的10次方": 1024, "90的一半": 45, "根号144": 12, "3的5倍": 15,
}
LENGTHS = {
    "half an hour": 1800, "an hour and a half": 5400,
    "2 and a half hours": 9000, "1h30": 5400, "1h 30m": 5400,
    "one hour and ten minutes": 4200, "three quarters of an hour": 2700, "1,5 hours": 5400, "90 seconds": 90,
    "twenty five minutes": 1500, "a day and 2 hours": 93600, "两个半小时": 9000, "半小时": 1800, "一分半": 90,
    "一刻钟": 900, "一小时二十分钟": 4800, "5分30秒": 330, "三個鐘頭": 10800,
}
# fmt: on


@pytest.mark.parametrize(("text", "value"), NUMBERS.items())
def test_reads_numbers(slot, text, value):
    read = slot("number").value(text)
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize("text", ["five six", "1,2,3", "1/0", "9" * 50, "十几", "三四"])
def test_an_unclear_number_is_a_problem(slot, text):
    assert slot("number").problem(text)


def test_finds_numbers_but_not_parts_of_other_things(slot):
    found = slot("number").found
    assert found("between five and ten") == [("five", 5), ("ten", 10)]
    assert found("3-5 km") == [("3", 3), ("5", 5)]
    assert found("五千克") == [("五", 5)]
    assert found("someone at 12:30 on the 5th, mp3") == found("等一下星期三") == []


def test_a_number_keeps_its_limits(slot):
    die = slot("number", min="1", max=6, integer="true")
    assert die.value("six") == 6
    assert [die.problem(text) for text in ("0", "7", "2.5")] == [
        "the number must be at least 1",
        "the number must be at most 6",
        "the number must be whole",
    ]


@pytest.mark.parametrize(("text", "result"), SUMS.items())
def test_reads_sums(slot, text, result):
    assert eval(slot("expression").value(text), {"sqrt": math.sqrt}) == pytest.approx(result)


def test_a_sum_leaves_the_sentence_round_it(slot):
    assert slot("expression").found("what is 15% of 80") == [("15% of 80", "15 / 100 * 80")]
    assert slot("expression").found("帮我算17乘23等于多少") == [("17乘23", "17 * 23")]


@pytest.mark.parametrize(
    "text",
    ["2026-03-10", "10/03/2026", "555-1234", "800-555-1234", "5-10", "24/7", "-5", "15%", "5 plus", "add 2"],
)
def test_other_notations_are_not_sums(slot, text):
    assert slot("expression").parse(text) is None
    assert slot("expression").found(f"it is {text} now") == []


@pytest.mark.parametrize("text", ["50 plus 10%", "3除12"])
def test_a_sum_with_two_meanings_is_a_problem(slot, text):
    assert slot("expression").problem(text)


@pytest.mark.parametrize(("text", "seconds"), LENGTHS.items())
def test_reads_durations_whole(slot, text, seconds):
    assert slot("duration").value(text) == seconds
    assert slot("duration").found(f"{text}!") == [(text, seconds)]


@pytest.mark.parametrize("text", ["a few minutes", "2 months", "1:30", "0 minutes", "半天", "一个多小时"])
def test_an_inexact_duration_is_a_problem(slot, text):
    assert slot("duration").problem(text)


def test_a_range_is_not_its_upper_end(slot):
    assert slot("duration").found("5 to 10 minutes") == [("10 minutes", "problem")]


def test_a_dot_in_money_is_thousands_or_a_problem(slot):
    assert slot("money").value("50.000 euros") == {"amount": 50000, "currency": "EUR"}
    assert slot("money").found("pay $5k now") == [("$5k", {"amount": 5000, "currency": "USD"})]
    for text in ("1.500 euros", "12.345 euros", "2.500欧元"):
        assert "thousands or decimals" in slot("money").problem(text)
