"""Profile, stats and small talk."""

import pytest

from memory.usage import Tally, count
from offhand import ToolError


async def test_profile_is_saved_and_shown(user):
    assert "haven't told me" in await user.ask("what is my name")
    assert await user.ask("my name is Ada") == "I'll call you Ada."
    assert await user.ask("I'm a nurse") == "I've saved your job as nurse."
    assert await user.ask("show my profile") == "Your name is Ada.\nYour job is nurse."
    assert await user.ask("我叫什么") == "你的名字是Ada。"
    assert (await user.ask("hello")).startswith("Hello, Ada!")
    assert (await user.ask("hello", user="bob")).startswith("Hello!")
    await user.call("profile.update", {"name": ""})
    assert await user.call("profile.show", {}) == {"known": {"job": "nurse"}}


async def test_a_mood_is_no_name_or_job(user_with_encoder):
    for text in ("I am tired", "I'm a bit late", "I am a mess", "call me a cab", "我是真累", "我叫了个车"):
        assert (await user_with_encoder.chat.say(text)).intent is None, text
    assert await user_with_encoder.call("profile.show", {}) == {"known": {}}


async def test_the_zone_follows_the_city_unless_it_was_chosen(user):
    assert "now Europe/Berlin" in await user.ask("I live in Berlin")
    assert "now Asia/Tokyo" in await user.ask("I moved to Tokyo")
    assert "now Europe/London" in await user.ask("my time zone is London")
    assert "still Europe/London" in await user.ask("I moved to Lima")
    with pytest.raises(ToolError, match="does not name one time zone"):
        await user.call("profile.update", {"name": "Ada", "timezone": "Mars/Olympus"})
    assert (await user.call("profile.show", {}))["known"] == {"city": "Lima", "timezone": "Europe/London"}


@pytest.mark.parametrize(
    ("tally", "english", "chinese"),
    [
        (Tally(model_calls=2, microdollars=1500), "1,200 tokens; $0.0015.", "0.0015 美元。"),
        (Tally(model_calls=2, unpriced_calls=2), "1,200 tokens; cost unknown", "费用未知"),
        (
            Tally(model_calls=2, microdollars=1500, unpriced_calls=1),
            "plus 1 model call of unknown",
            "价格未知",
        ),
    ],
)
async def test_stats_are_ones_own_and_say_when_a_price_is_unknown(user, tally, english, chinese):
    used = count("ann", tally + Tally(input_tokens=1200))
    await user.chat.store.commit(user.chat.origin(group="g").scope, [used])
    assert english in await user.ask("my usage", group="g")
    assert chinese in await user.ask("我的用量", group="g")
    assert " 0 tokens; $0." in await user.ask("my usage", user="bob", group="g")
