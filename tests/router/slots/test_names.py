from zoneinfo import ZoneInfo

import pint
import pytest

from languages import enabled
from router.slots import slot_type
from router.slots.grammar import grammar
from router.slots.places import zone_of

# fmt: off
PLACES = {
    "paris": "Paris", "paris, texas": "Paris, Texas",
    "Paris France": "Paris, France", "austin tx": "Austin, Texas",
    "NYC": "New York City", "LA": "Los Angeles",
    "the UK": "United Kingdom", "USA": "United States", "nice": "Nice",
    "sao paulo": "São Paulo", "saint louis": "St. Louis", "washington dc": "Washington, DC", "Ohio": "Ohio",
    "北京市": "北京", "广东深圳": "深圳, 广东", "四川省": "四川", "倫敦": "倫敦", "日本": "日本",
}
ZONES = {
    "Tokyo": "Asia/Tokyo", "Tokyo time": "Asia/Tokyo", "Germany": "Europe/Berlin", "China": "Asia/Shanghai",
    "Paris, Texas": "America/Chicago",
    "london ontario": "America/Toronto", "California": "America/Los_Angeles",
    "europe/berlin": "Europe/Berlin", "UTC": "UTC", "UTC+8": "Etc/GMT-8", "GMT+5:30": "Asia/Kolkata",
    "pacific time": "America/Los_Angeles", "北京时间": "Asia/Shanghai", "紐約": "America/New_York",
}
CURRENCIES = {
    "dollars": "USD", "bucks": "USD", "€": "EUR", "pounds": "GBP", "Canadian dollars": "CAD", "chf": "CHF",
    "mexican pesos": "MXN", "swedish kronor": "SEK", "baht": "THB",
    "块": "CNY", "人民币": "CNY", "歐元": "EUR",
}
# fmt: on


@pytest.mark.parametrize(("text", "name"), PLACES.items())
def test_reads_places_and_its_own_values(slot, text, name):
    assert slot("place").value(text) == name
    assert slot("place").value(name) == name


@pytest.mark.parametrize("text", ["Springfield", "Cambridge", "Georgia", "Paris, Japan"])
def test_a_close_namesake_is_a_problem(slot, text):
    assert slot("place").problem(text)


def test_ordinary_words_are_not_found_as_places(slot):
    found = slot("place").found
    assert found("Nice, a reading of my mobile bill for us") == found("晚上海边很美") == []
    assert found("weather in Nice") == [("Nice", "Nice")]
    assert found("is it cold in new york city or boston") == [
        ("new york city", "New York City"),
        ("boston", "Boston"),
    ]
    assert found("boise weather") + found("rain in sarasota") == [
        ("boise", "Boise"),
        ("sarasota", "Sarasota"),
    ]
    assert found("明天杭州天气") == [("杭州", "杭州")]
    assert slot("place").parse("the president of Peru") is None


@pytest.mark.parametrize(("text", "name"), ZONES.items())
def test_reads_zones(slot, text, name):
    assert slot("zone").value(text) == name
    assert zone_of(text) == ZoneInfo(name)


@pytest.mark.parametrize("text", ["USA", "Australia", "美国", "CST", "UTC+99", "Springfield"])
def test_what_has_no_single_zone_is_a_problem(slot, text):
    assert slot("zone").problem(text)
    assert zone_of(text) is None


def test_finds_zones(slot):
    assert slot("zone").found("london and/or PST") == [
        ("london", "Europe/London"),
        ("PST", "America/Los_Angeles"),
    ]
    assert [zone_of(text) for text in ("", "Narnia", "Europe/Narnia")] == [None] * 3


def test_pint_knows_every_unit():
    units = pint.UnitRegistry()
    for language in enabled():
        for name in set(grammar(language).words["unit"].values()) - {"unclear"}:
            assert units.Quantity(name).magnitude > 0


@pytest.mark.parametrize(
    ("text", "size"), {"斤": "500 g", "两": "50 g", "里": "500 m", "亩": "666.667 m**2"}.items()
)
def test_market_units_have_their_sizes(slot, text, size):
    units = pint.UnitRegistry()
    assert float(units(slot("unit").value(text)) / units(size)) == pytest.approx(1, rel=1e-5)


def test_finds_units_but_not_the_words_like_them(slot):
    def units(text):
        return [value for _, value in slot("unit").found(text)]

    assert units("5 miles in km") == ["mile", "kilometer"]
    assert units("5 in in cm") == ["inch", "centimeter"]
    assert units("100f to °C") == ["degree_Fahrenheit", "degree_Celsius"]
    assert units("两斤等于几两") == ["500 gram", "50 gram"]
    assert units("2 tons in Mb") == ["problem", "problem"]
    assert units("it's a bit cold in here, i'm told") == units("家里没有米") == []


@pytest.mark.parametrize(("text", "code"), CURRENCIES.items())
def test_reads_currencies(slot, text, code):
    assert slot("currency").value(text) == code


def test_currencies_are_not_guessed(slot):
    assert all(slot("currency").problem(text) for text in ("pesos", "kronor", "crowns", "¥", "比索"))
    assert slot("currency").found("we all try, and i won a cup") == []
    assert slot("currency").found("$5 in TRY") == [("$", "USD"), ("TRY", "TRY")]


def test_a_choice_takes_synonyms_as_whole_words(slot):
    size = slot("choice", values={"large": ["big", "大杯"], "extra large": "XL"})
    assert size.found("a BIG or extra large, not bigger") == [
        ("BIG", "large"),
        ("extra large", "extra large"),
    ]
    assert (size.value("xl"), size.value("大杯"), size.parse("huge")) == ("extra large", "large", None)


def test_free_text_is_kept_as_typed(slot):
    assert slot("items").value("Milk, mac and cheese, and 1,5 l oil") == [
        "Milk",
        "mac and cheese",
        "1,5 l oil",
    ]
    assert slot("items").value("牛奶、鸡蛋和面包") == ["牛奶", "鸡蛋", "面包"]
    assert slot("items").problem("that")
    assert slot("name").value("Mary O'Neil") == "Mary O'Neil"
    assert slot("name").parse("back in an hour") is slot("text", max_words=2).parse("one two three") is None
    assert slot("text").found("anything") == []


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("colour", {}, "the types are choice, currency"),
        ("number", {"least": 1}, "its options are min, max, integer"),
        ("number", {"min": "low"}, "min must be a number"),
        ("when", {"repeats": "often"}, "true or false"),
        ("choice", {}, "needs `values`"),
        ("choice", {"values": {"a": ["x"], "b": ["x"]}}, "stands for both"),
    ],
)
def test_a_mistake_in_a_slot_is_explained(name, options, message):
    with pytest.raises(ValueError, match=message):
        slot_type(name, **options)
