from types import SimpleNamespace

import pytest

from bot.skills.builtin.units.skill import convert
from offhand import ToolError
from router.slots.grammar import grammar


def converted(amount, source, target, language="en", zone=None):
    return "{given} = {equals}".format(
        **convert(SimpleNamespace(language=language, timezone=zone), source, target, amount)
    )


@pytest.mark.parametrize(
    ("amount", "source", "target", "text"),
    [
        (5, "mile", "km", "5 miles = 8.04672 kilometers"),
        (32, "F", "C", "32 degrees Fahrenheit = 0 degrees Celsius"),
        (-40, "celsius", "degF", "-40 degrees Celsius = -40 degrees Fahrenheit"),
        (1, "cup", "ounce", "1 cup = 8 fluid ounces"),
        (16, "oz", "ml", "16 fluid ounces = 473.176 milliliters"),
        (16, "oz", "pound", "16 ounces = 1 pound"),
        (1, "year", "second", "1 year = 31,557,600 seconds"),
        (1, "m**2", "square feet", "1 square meter = 10.7639 square feet"),
        (36, "km/h", "m/s", "36 kilometers per hour = 10 meters per second"),
        (0, "mile", "km", "0 miles = 0 kilometers"),
    ],
)
def test_conversions(amount, source, target, text):
    assert converted(amount, source, target) == text


@pytest.mark.parametrize(
    ("amount", "source", "target", "code"),
    [
        (1, "kg", "mile", "incompatible"),
        (1, "fl oz", "gram", "incompatible"),
        (-300, "celsius", "kelvin", "too_cold"),
        (1, "smoots", "meter", "unknown_unit"),
        (1, "", "meter", "unknown_unit"),
        (1, "m**9**9**9", "meter", "unknown_unit"),
        (1e308, "mile", "mm", "too_large"),
    ],
)
def test_refusals(amount, source, target, code):
    with pytest.raises(ToolError) as caught:
        converted(amount, source, target)
    assert caught.value.code == code


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_unit_that_the_router_reads_converts(language):
    for unit in set(grammar(language).words["unit"].values()) - {"unclear"}:
        given, equals = converted(2, unit, unit, language).split(" = ")
        assert given == equals
        assert "2" in given


async def test_replies(user):
    assert await user.ask("how many ounces in a cup") == "1 cup = 8 fluid ounces"
    assert await user.ask("3斤是多少克") == "3斤 = 1,500克"
    assert "different things" in await user.ask("convert 2 cups to grams")


async def test_a_ping_is_an_area(user):
    assert "99.17" in await user.ask("30坪是多少平方米")


@pytest.mark.parametrize(
    ("zone", "source", "target", "text"),
    [
        ("America/Chicago", "pint", "ml", "1 pint = 473.176 milliliters"),
        ("Europe/London", "pint", "ml", "1 imperial pint = 568.261 milliliters"),
        ("Europe/London", "us pint", "ml", "1 pint = 473.176 milliliters"),
        ("Europe/London", "US_pint", "ml", "1 pint = 473.176 milliliters"),
        ("Europe/Dublin", "pint", "ounce", "1 imperial pint = 20 imperial fluid ounces"),
        ("Europe/London", "gallon", "uk gallon", "1 gallon = 0.832674 imperial gallons"),
    ],
)
def test_pints_and_gallons_are_those_of_the_region(zone, source, target, text):
    assert converted(1, source, target, zone=zone) == text
