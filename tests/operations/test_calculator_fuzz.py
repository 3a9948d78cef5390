"""The slots, the text protocol and the splitter are fuzzed beside their own tests."""

import random

import pytest

from bot.skills.builtin.calc.functions import CONSTANTS, FUNCTIONS
from bot.skills.builtin.calc.skill import work_out
from offhand import ToolError

NUMBERS = [
    "0",
    "1",
    "2",
    "0.5",
    "170",
    "999",
    "1e308",
    "1e-999",
    "1e99999",
    "9" * 60,
    "1_0",
    "0x1f",
    "３",
    *CONSTANTS,
]
SIGNS = ["+", "-", "*", "/", "//", "%", "^", "**", "×", "÷"]
NOISE = [*"()[].,!#'\\\0\ud800²πe \n", "1j", "if", "lambda:", ":=", "not", *NUMBERS, *SIGNS, *FUNCTIONS]


def expression(chance, depth):
    if depth == 0 or chance.random() < 0.2:
        return chance.choice(["", "", "-"]) + chance.choice(NUMBERS)
    parts = [expression(chance, depth - 1) for _ in range(2)]
    if chance.random() < 0.4:
        return f"{chance.choice(list(FUNCTIONS))}({', '.join(parts[: chance.choice([1, 1, 1, 2])])})"
    return f"({chance.choice(SIGNS).join(parts)})"


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_any_text_gives_a_short_value_or_a_refusal():
    chance, values = random.Random(1), 0
    for _ in range(3000):
        text = expression(chance, 3)
        if chance.random() < 0.3:
            cut = chance.randrange(len(text))
            text = text[:cut] + chance.choice(NOISE) + text[cut + chance.randint(0, 2) :]
        try:
            assert len(str(work_out(text))) < 2000, text
            values += 1
        except ToolError as error:
            assert error.code, text
    assert values > 500
