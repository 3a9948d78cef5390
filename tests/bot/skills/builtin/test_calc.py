from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.skills.builtin.calc.evaluation import Evaluation
from bot.skills.builtin.calc.skill import work_out
from offhand import ToolError


@pytest.mark.parametrize(
    ("expression", "value", "exact"),
    [
        ("0.1 + 0.2", "0.3", True),
        ("1 / 3 * 3", "1", True),
        ("2 / 3", "0.666666666667", False),
        ("2 ^ 100", "1267650600228229401496703205376", True),
        ("-2 ** 2", "-4", True),
        ("0 ** 0", "1", True),
        ("１２ × ３", "36", True),
        ("7 % 4 + 7 // 2", "6", True),
        ("sqrt(144)", "12", True),
        ("sqrt(2)", "1.41421356237", False),
        ("(-27) ** (1 / 3)", "-3", True),
        ("factorial(100)", "9.33262154439e+157", False),
        ("(1 + 0.05 / 365) ** 10950", "4.48122868852", False),
        ("round(2.5) + round(2.675, 2)", "5.68", True),
        ("sin(pi)", "0", False),
        ("cos(radians(60))", "0.5", False),
        ("log(8, 2)", "3", False),
        ("1 ** 10 ** 900", "1", True),
    ],
)
def test_values(expression, value, exact):
    assert work_out(expression) == {"value": value, "exact": exact}


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        ("9**9**9", "too_large"),
        ("0.5 ** 10 ** 900", "too_large"),
        ("(1 + 1e-99) ** 10 ** 900", "too_large"),
        ("factorial(10**9)", "too_large"),
        ("factorial(900)", "too_large"),
        ("1e999999999", "too_large"),
        ("round(1, 10**9)", "too_large"),
        ("exp(10**9)", "too_large"),
        ("1 / (2 - 2)", "division_by_zero"),
        ("0 ** -1", "division_by_zero"),
        ("sqrt(-1)", "undefined"),
        ("tan(pi / 2)", "undefined"),
        ("factorial(1.5)", "undefined"),
        ("-" * 900 + "1", "too_long"),
        ("1+" * 900 + "1", "too_long"),
        ("(" * 400 + "1" + ")" * 400, "unreadable"),
        ("len('abc')", "unreadable"),
        ("(1).real", "unreadable"),
        ("1,000 + 1", "unreadable"),
        ("True + 1", "unreadable"),
        ("sqrt(1, 2)", "unreadable"),
        ("2²", "unreadable"),
        ("", "unreadable"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(expression, code):
    with pytest.raises(ToolError) as caught:
        work_out(expression)
    assert caught.value.code == code


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.decimals(-1000, 1000, places=3), min_size=3, max_size=3))
def test_decimals_are_exact(numbers):
    a, b, c = map(Fraction, numbers)
    assert Evaluation("({}) + ({}) * ({})".format(*numbers)).value() == a + b * c


async def test_replies(user):
    assert await user.ask("what is 17*23") == "17 × 23 = 391"
    assert await user.ask("10 divided by 3") == "10 ÷ 3 ≈ 3.33333333333"
    assert (await user.ask("80的15%是多少")).endswith("= 12")
    assert "too large" in await user.ask("what is 9**9**9")
    assert "divides by zero" in await user.ask("what is 5 divided by 0")
