import re
from datetime import UTC, datetime, timedelta

import pytest

import languages
from offhand import ToolError


async def test_with_no_zone_the_clock_says_that_it_gives_utc(user):
    assert re.fullmatch(r"It's \d+:\d\d [AP]M UTC\. .*I live in.*", await user.ask("what time is it"))
    assert "UTC" in await user.ask("今天几号")
    await user.ask("I live in Berlin")
    assert re.fullmatch(r"It's \d\d:\d\d\.", await user.ask("what time is it"))
    assert re.fullmatch(r"It's \w+day, \d+ \w+ \d{4}\.", await user.ask("what is the date"))


async def test_time_elsewhere(user):
    told = datetime.fromisoformat((await user.call("clock.time", {"place": "Kathmandu"}))["time"])
    assert told.strftime("%z") == "+0545"
    assert abs(told - datetime.now(UTC)).total_seconds() < 30
    assert (await user.ask("what time is it in Tokyo")).endswith("day in Tokyo.")
    assert (await user.ask("what time is it in UTC")).endswith("day in UTC.")
    assert (await user.ask("东京现在几点")).startswith("东京现在是")
    assert "can't tell which time zone" in await user.ask("what time is it in the United States")


async def test_converting_a_time_follows_the_rules_of_its_day(user):
    # The United States has changed its clocks by then, and Europe has not.
    arguments = {"at": "2027-03-20T09:00", "source": "New York", "place": "Berlin"}
    assert (await user.call("clock.time", arguments))["time"] == "2027-03-20T14:00:00+01:00"
    assert (await user.call("clock.time", {"at": "2027-03-20"}))["weekday"] == "Saturday"
    reply = await user.ask("what is 11:30pm in Beijing in Tokyo", timezone="Europe/Berlin")
    assert reply == "23:30 in Beijing is 00:30 the next day in Tokyo."
    assert "第二天 00:30" in await user.ask("北京的晚上11点半是东京几点", timezone="Europe/Berlin")
    with pytest.raises(ToolError, match="not an ISO time"):
        await user.call("clock.time", {"at": "teatime"})


@pytest.mark.parametrize("text", ["convert 9am JST to UTC", "convert 9am Tokyo to UTC"])
async def test_a_time_to_convert_may_carry_a_zone_or_a_city(user, text):
    assert "00:00 in UTC" in await user.ask(text, timezone="Asia/Tokyo")


async def test_days_that_have_passed(user):
    assert await user.ask("what day was July 4 1976") == "That was Sunday, July 4, 1976."
    assert "星期三" in await user.ask("2020年1月1日是星期几")
    before = datetime.now(UTC)
    reply = await user.ask("what was yesterday's date", timezone="UTC")
    assert any(f"{now - timedelta(days=1):%A}" in reply for now in (before, datetime.now(UTC)))


async def test_chance_keeps_to_its_range_and_varies(user):
    drawn = await user.call("chance.number", {"low": 3, "high": 1, "count": 100})
    assert set(drawn["numbers"]) == {1, 2, 3}
    with pytest.raises(ToolError):
        await user.call("chance.number", {"count": 10**9})
    assert await user.ask("flip a coin") in ("Heads.", "Tails.")
    assert await user.ask("抛硬币") in ("正面。", "反面。")
    first, second, total = map(int, re.findall(r"\d+", await user.ask("roll 2 dice")))
    assert first + second == total <= 12
    assert await user.ask("pick a number between 7 and 7") == "7 (from 7 to 7)."
    assert await user.ask("pick one: fish and chips or pizza") in ("I pick fish and chips.", "I pick pizza.")
    assert await user.ask("随机选一个：茶、咖啡") in ("我选茶。", "我选咖啡。")
    assert "at least two" in await user.ask("pick one: tea")


async def test_differences_and_zones(user):
    assert "tell me where you are" in await user.ask("how many hours ahead is Tokyo")
    reply = await user.ask("time difference between Tokyo and Mumbai")
    assert reply.endswith(" in Mumbai, 3 hours 30 minutes behind Tokyo.")
    await user.ask("I live in Seoul")
    assert (await user.ask("time difference with Tokyo")).endswith(" in Tokyo, the same as for you.")
    assert (await user.ask("how far ahead is Brisbane")).endswith(", 1 hour ahead of you.")
    reply = await user.ask("when it is 11pm in Mumbai what time is it here")
    assert reply == "11:00 PM in Mumbai is 2:30 AM your time the next day."
    assert await user.ask("3pm UTC in Tokyo") == "That's 12:00 AM in Tokyo."
    assert await user.ask("3pm in UTC") == "3:00 PM your time is 6:00 AM in UTC."
    assert (await user.ask("what time zone is Osaka in")).startswith(
        "Osaka keeps Asia/Tokyo time, now UTC+09:00."
    )
    assert re.fullmatch(r"It's \w+day, .* at [\d:]+ [AP]M\.", await user.ask("the date and time"))


@pytest.mark.parametrize(
    ("language", "text", "options"),
    [
        ("es", "pan y queso o sopa", {"pan y queso", "sopa"}),
        ("fr", "or blanc ou argent", {"or blanc", "argent"}),
        ("en", "five o clock or Oulu", {"five o clock", "Oulu"}),
        ("en", "чай или кофе", {"чай", "кофе"}),
    ],
)
async def test_options_are_divided_by_the_users_own_words(user, language, text, options):
    languages.use()
    assert (await user.call("chance.pick", {"options": text}, language=language))["picked"] in options
