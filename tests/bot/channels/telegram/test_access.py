import re

import pytest

from bot.channels import locations
from bot.config.environment import SetupError
from tests.support.bot_api import buttons
from tests.support.model_server import say


def code_in(text):
    return re.search(r"https://t\.me/offhand_test_bot\?start=([\w-]{1,64})\b-*", text)[0].partition("=")[2]


async def test_the_first_link_makes_one_owner_who_admits_and_revokes(make_bot, model, ann, bob, eve, capsys):
    bot = await make_bot(allowed_users=None)
    code = code_in(printed := capsys.readouterr().out)
    assert f"\n  https://t.me/offhand_test_bot?start={code}\n====" in printed
    assert "You are my owner" in (await ann.ask(f"/start {code}"))["text"]
    assert "private bot" in (await eve.ask(f"/start {code}"))["text"]
    await ann.tap(await ann.hear("Eve (666)"), "Refuse")
    eve.say("tell me a story")

    assert "your Telegram id is 102" in (await bob.ask("tell me a story"))["text"]
    knock = await ann.hear("Bob (102)")
    assert await ann.tap(knock, "Let in") == "They are in."
    await bob.hear("let in")
    assert "4" in (await bob.ask("2+2"))["text"]
    assert "Only the owner" in (await bob.ask("/revoke 101"))["text"]
    assert "101 Ann: owner\n102 Bob: admitted\n666 Eve: revoked" in (await ann.ask("/users"))["text"]
    assert "cannot be revoked" in (await ann.ask("/revoke 101"))["text"]
    assert "Give a Telegram id" in (await ann.ask("/revoke Bob"))["text"]
    await ann.ask("/revoke 102", "no longer")
    bob.say("2+2")
    await bot.settle(bob)

    assert len(bob.seen) == 4
    assert len(eve.seen) == 1  # A refusal is not repeated within a minute.
    assert not any(map(buttons, ann.seen))
    assert model.requests == []
    await bot.restart()
    assert "start=" not in capsys.readouterr().out


async def test_an_invitation_works_once(make_bot, bot_api, ann, eve):
    await make_bot(operators="101")
    code, cy = code_in((await ann.ask("/invite"))["text"]), bot_api.person(103, "Cy")
    await ann.ask(f"/start {code}", "Hello")  # Trying one's own link does not use it up.
    assert "Hello" in (await cy.ask(f"/start {code}"))["text"]
    assert "private bot" in (await eve.ask(f"/start {code}"))["text"]


async def test_the_admin_api_lists_admits_revokes_and_invites(bot, bot_api, eve):
    admin = bot.admin
    await eve.ask("hello")
    listed = (await admin.get("/admin/api/users")).json()["items"]
    assert [(one["id"], one["status"]) for one in listed] == [
        (666, "waiting"),
        (101, "allowed"),
        (102, "allowed"),
    ]
    assert (await bot.api.post("/admin/api/users/666/admit")).status_code == 401
    assert (await admin.post("/admin/api/users/666/admit")).json()["status"] == "admitted"
    await eve.hear("let in")
    assert (await admin.post("/admin/api/users/666/revoke")).json()["status"] == "revoked"
    assert "OFFHAND_ALLOWED_USERS" in (await admin.post("/admin/api/users/101/revoke")).json()["detail"]
    assert (await admin.post("/admin/api/users/0/admit")).status_code == 422
    code = code_in((await admin.post("/admin/api/invitations")).json()["link"])
    eve.say(f"/start {code}")
    await bot.settle(eve)
    assert len(eve.seen) == 2
    assert "Hello" in (await bot_api.person(103).ask(f"/start {code}"))["text"]


async def test_open_mode_needs_caps(make_bot):
    with pytest.raises(SetupError, match="OFFHAND_TELEGRAM_OPEN: needs OFFHAND_RATE_LIMIT"):
        await make_bot(telegram_open="true")


async def test_start_learns_the_zone_from_a_city_or_a_location(make_bot, bot_api, model, ann):
    await make_bot(builtin_skills="profile")
    assert "time zone" in (await ann.ask("/start"))["text"]
    assert "Europe/Lisbon" in (await ann.ask("Porto"))["text"]
    assert "Which time zone" not in (await ann.ask("/start"))["text"]
    li = bot_api.person(102, "Li", "zh-hans")
    assert "你在哪个时区" in (await li.ask("/start"))["text"]
    assert (
        "你的时区是Asia/Shanghai" in (await li.ask(location={"latitude": 31.2, "longitude": 121.5}))["text"]
    )
    assert model.requests == []

    model.script(say("That is Tokyo."))
    await ann.ask(location={"latitude": 35.68, "longitude": 139.7})
    assert "A shared location: 35.6800, 139.7000" in str(model.asked()[0])
    assert "Europe/Lisbon" in (await ann.ask("what is my time zone"))["text"]


async def test_the_weather_is_for_the_place_given_at_start_or_just_shared(
    make_bot, bot_api, web_apis, ann, bob, monkeypatch
):
    settings = {"builtin_skills": "profile,weather", "allowed_users": "101,102,103,104", "encoder": None}
    await make_bot(**settings, **web_apis.environment, model=None, reflector_model=None)
    cy, di = bot_api.person(103), bot_api.person(104)
    for seat in (ann, bob, cy, di):
        await seat.ask("/start", "time zone")
    await ann.ask("I'm in berlin", "Berlin")
    await ann.ask("weather", "Berlin, Germany")
    await ann.ask(location={"latitude": 45.52, "longitude": -122.68}, words="near Portland, OR")
    await ann.ask("weather here", "Portland, OR")
    await ann.ask("weather in Tokyo", "Tokyo")
    await ann.ask("what is my city", "Berlin")

    monkeypatch.setattr(locations, "KEPT", 0.001)
    await bob.ask(location={"latitude": 43.66, "longitude": -70.26}, words="York")
    await bob.ask("weather", "Portland, Maine")
    for seat, no_city in ((cy, "Germany"), (di, "Europe/Berlin")):
        await seat.ask(no_city, "Berlin")
        await seat.ask("weather", "For where?")
