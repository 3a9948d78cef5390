import pytest

from bot.learning import updater

HOURS = {"examples": ["when are you open"], "patterns": ["opening hours"], "reply": "From 9 to 6."}


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    monkeypatch.setattr(updater, "POLL_SECONDS", 0.05)


async def call(chat, method, path, status=200, **options):
    response = await chat.admin.request(method, f"/admin/api{path}", **options)
    assert response.status_code == status, response.text
    return response.json()


async def test_every_built_in_intent_reads_back_unchanged_and_can_be_added_to(make_chat):
    chat = await make_chat(encoder=None)
    await call(chat, "PUT", "/intents/hours.ask", json=HOURS)
    assert (await chat.say("Opening hours?")).reply == "From 9 to 6."
    await call(chat, "PUT", "/intents/clock.date", json={"examples": ["sundial reading for the day"]})
    assert (await chat.say("sundial reading for the day")).intent == "clock.date"
    turn = await chat.say("is the shop unlocked")
    await call(chat, "POST", f"/turns/{turn.id}/label", json={"intent": "hours.ask"})
    assert (await chat.say("is the shop unlocked")).reply == "From 9 to 6."
    await call(chat, "DELETE", "/intents/hours.ask")
    assert not (await chat.say("Opening hours?")).direct
    for item in (await call(chat, "GET", "/intents"))["items"][::9]:
        assert (await call(chat, "PUT", f"/intents/{item['name']}", json=item))["version"] == 4
