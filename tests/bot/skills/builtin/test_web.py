"""Weather and currency, against their loopback stand-ins."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from offhand import ToolError

PARIS = {"place": "Paris"}
VILLAGE = {"place": "Zermatt"}
MONEY = {"source": "usd", "target": "EUR"}


async def test_weather_now_and_tomorrow(user):
    assert await user.ask("weather in Paris", timezone="Europe/Paris") == (
        "Paris, France: 12 °C, partly cloudy, wind 16 km/h.\n"
        "Today: overcast, 8 to 16 °C, 10% chance of rain.\n"
        "Weather data by Open-Meteo.com"
    )
    reply = await user.ask("will it rain in Paris tomorrow", timezone="Europe/Paris")
    assert reply.endswith(": rain, 9 to 17 °C, 80% chance of rain.\nWeather data by Open-Meteo.com")
    reply = await user.ask("北京明天天气怎么样", timezone="Asia/Shanghai")
    assert reply.endswith("：雨，-6 到 2 °C，降水概率 80%。\n天气数据来自 Open-Meteo.com")
    assert "Texas, United States: 77 °F" in await user.ask("weather in Paris, Texas in fahrenheit")


async def test_weather_for_a_part_of_a_day(user):
    for text, shown in [
        ("weather in Paris tomorrow morning", ", morning: clear, 6 to 11 °C, 11% chance of rain."),
        ("will it rain tomorrow afternoon in Paris", ", afternoon: thunderstorms, 12 to 17 °C, 17% chance"),
        ("weather in Paris tomorrow night", ", night: clear, 0 to 23 °C"),
    ]:
        assert shown in await user.ask(text, timezone="Europe/Paris")
    assert "上午：晴，6 到 11 °C" in await user.ask("北京明天上午天气怎么样", timezone="Asia/Shanghai")


async def test_weather_for_several_days(user):
    for text, days in [
        ("5 day forecast for Paris", 5),
        ("weather in Paris next week", 7),
        ("北京未来三天天气", 3),
    ]:
        assert (await user.ask(text, timezone="Europe/Paris")).count("%") == days
    for days, first, last in [("weekend", (5, 6), 6), ("next week", (0,), 6)]:
        result = await user.call("weather.forecast", PARIS | {"days": days}, zone="Europe/Paris")
        weekdays = [date.fromisoformat(day["date"]).weekday() for day in (result["day"], *result["later"])]
        assert weekdays[0] in first
        assert weekdays[-1] == last


async def test_the_place_defaults_to_home(user, web_apis):
    assert "I live in" in await user.ask("what's the weather")
    assert web_apis.requests == []
    await user.call("profile.update", {"city": "Portland", "timezone": "America/New_York"})
    assert (await user.ask("weather")).startswith(
        "Portland, Maine, United States: 32 °F, partly cloudy, wind 10 mph"
    )


async def test_a_known_city_needs_no_search_and_a_region_gets_a_question(user, web_apis):
    for text in (
        "weather in Florida",
        "weather in Bavaria",
        "what's the weather in Japan",
        "weather in Texas tomorrow",
    ):
        assert (await user.ask(text, timezone="Europe/Paris")).startswith("Which city?")
    assert (await user.ask("广东天气怎么样")).startswith("哪个城市？")
    assert web_apis.requests == []
    for place, label in [("singapore", "Singapore"), ("Portland, ME", "Portland, Maine, United States")]:
        assert (await user.call("weather.forecast", {"place": place}))["place"] == label
    assert (await user.ask("北京天气怎么样")).startswith("北京, 中国：")
    assert {path for path, _ in web_apis.requests} == {"/v1/forecast"}


async def test_a_small_town_is_searched_for_even_at_home_beside_a_large_namesake(user):
    assert (await user.call("weather.forecast", VILLAGE))["place"] == "Zermatt, Valais, Switzerland"
    await user.call("profile.update", {"city": "Berlin", "timezone": "America/New_York"})
    assert (await user.ask("weather")).startswith("Berlin, New Hampshire")


async def test_today_is_the_places_own(user):
    zone = "Pacific/Pago_Pago"
    today = datetime.now(ZoneInfo(zone)).date()
    result = await user.call("weather.forecast", {"place": "Tokyo", "date": today.isoformat()}, zone=zone)
    assert result["day"]["date"] == datetime.now(ZoneInfo("Asia/Tokyo")).date().isoformat()


async def test_currency(user, web_apis):
    reply = await user.ask("1234.5 euros in dollars")
    assert reply.startswith("1,234.5 EUR = 1,543.13 USD, at the reference rate of Monday, March 9, 2026")
    assert web_apis.requests == [("/v2/rate/EUR/USD", {})]
    assert (await user.ask("100美元是多少人民币")).startswith("100 USD = 640 CNY（")
    assert (await user.call("currency.convert", {"source": "JPY", "target": "USD"}))["value"] == 0.006667


async def test_a_small_rate_keeps_its_digits(user):
    for source, value in [("IDR", 62.5), ("IRR", 0.4167), ("JPY", 6666.67)]:
        asked = {"source": source, "target": "USD", "amount": 1_000_000}
        assert (await user.call("currency.convert", asked))["value"] == value


async def test_what_cannot_be_answered(user, web_apis):
    far = (datetime.now(UTC).date() + timedelta(30)).isoformat()
    for tool, arguments, code in [
        ("weather.forecast", {"place": "Narnia&count=1"}, "unknown_place"),
        ("weather.forecast", PARIS | {"date": far}, "out_of_range"),
        ("weather.forecast", PARIS | {"date": "2020-01-01"}, "out_of_range"),
        ("currency.convert", MONEY | {"target": "XYZ"}, "no_rate"),
        ("currency.convert", MONEY | {"target": "KPW"}, "no_rate"),
        ("currency.convert", MONEY | {"target": "E/R"}, "unknown_currency"),
    ]:
        with pytest.raises(ToolError) as caught:
            await user.call(tool, arguments)
        assert (caught.value.code, caught.value.retryable) == (code, False)
    assert web_apis.requests[0][1]["name"] == "Narnia&count=1"


async def test_outages(user, web_apis):
    calls = [("weather.forecast", VILLAGE, "/v1/search"), ("weather.forecast", PARIS, "/v1/forecast")]
    for tool, arguments, path in [*calls, ("currency.convert", MONEY, "/v2")]:
        for status, body, code, retryable in [
            (429, {}, "busy", True),
            (503, "<html>", "unavailable", True),
            (None, None, "unavailable", True),
            (400, {"error": True}, "unavailable", False),
            (200, "<html>", "unavailable", False),
            (200, {"results": [{}], "daily": {}, "rate": -1, "date": "2026-03-09"}, "unavailable", False),
        ]:
            web_apis.fail(status, body, path)
            with pytest.raises(ToolError) as caught:
                await user.call(tool, arguments)
            assert (caught.value.code, caught.value.retryable) == (code, retryable)
    web_apis.fail(400)
    assert await user.ask("weather in Paris") == "I can't get the weather just now. Try again later."


async def test_a_question_about_one_condition_starts_with_yes_or_no(user):
    """Today is overcast and tomorrow rainy, and so on in turn. Paris is mild, and Beijing freezes."""
    answers = {
        "is it going to snow in Paris": "No.",
        "will it rain in Paris tomorrow": "Yes.",
        "is it raining in Paris": "No.",
        "is it sunny in Paris": "Yes.",
        "will it be sunny in Paris today": "No.",
        "do I need an umbrella tomorrow in Paris": "Yes.",
        "will it rain this week in Paris": "Yes, on some days.",
        "is it hot in Singapore": "Yes.",
        "巴黎会下雪吗": "不会。",
        "巴黎明天有雨吗": "有。",
        "巴黎明天要不要带伞": "需要。",
        "北京冷不冷": "冷。",
    }
    others = [
        "how cold is it in Paris",
        "is it hot or cold in Paris",
        "do I need a warm coat in Paris",
        "北京有多冷",
    ]
    for text, answer in (answers | dict.fromkeys(others)).items():
        first = (await user.ask(text, timezone="Europe/Paris")).splitlines()[0]
        assert first == answer if answer else "°C" in first, text
