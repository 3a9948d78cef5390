"""What the admin API shows and does about Telegram's users."""

import pytest

from tests.support.chat import until
from tests.support.model_server import call, say


async def listed(bot, path, **params):
    return (await bot.admin.get(f"/admin/api/{path}", params=params)).json()["items"]


@pytest.mark.parametrize("status", ["waiting", "admitted", "revoked", "by themselves"])
async def test_a_name_is_found_exported_and_erased(make_bot, bot_api, ann, status):
    bot, eve = await make_bot(operators=101), bot_api.person(666, "Evelyn")
    eve.user["username"] = "evelyn_x"
    await eve.ask("hello")
    await ann.hear("Evelyn @evelyn_x")
    if status != "waiting":
        await bot.admin.post("/admin/api/users/666/admit")
        await eve.ask("2+2", "4")
    if status == "revoked":
        await bot.admin.post("/admin/api/users/666/revoke")
    await bot.settle(eve)
    for path in ("users", "scopes"):
        assert [one["scope"] for one in await listed(bot, path, q="@Evelyn_x")] == ["telegram:666"]
    url = "/admin/api/scopes/telegram:666"
    assert (await bot.admin.get(url)).json()["access"]["name"] == "Evelyn @evelyn_x"

    await (
        eve.ask("/forget everything now", "erased") if status == "by themselves" else bot.admin.delete(url)
    )
    await bot.settle(eve)
    await bot.settle(ann)
    assert [item async for item in bot.store.dump() if "evelyn" in repr(item).lower()] == []
    left = {"waiting": [], "by themselves": ["admitted"]}.get(status, [status])
    assert [one["status"] for one in await listed(bot, "users", q="666")] == left


async def test_a_user_whom_the_settings_allow_is_found_by_name(bot, bob):
    await bob.ask("2+2")
    assert [one["id"] for one in await listed(bot, "users", q="bob")] == [102]


@pytest.mark.parametrize("cause", ["blocked", "no longer"])
async def test_a_dropped_answer_reopens_its_handoff(make_bot, model, ann, eve, cause):
    bot = await make_bot(operators=101)
    await bot.admin.post("/admin/api/users/666/admit")
    model.script(call("operator_handoff", summary="A parcel is lost"), say("I have asked them."))
    await eve.ask("My parcel never came and I want a human to deal with it", "asked them")
    alert = await ann.hear("Reply to this message")
    if cause == "blocked":
        eve.block_bot()
    else:
        await bot.admin.post("/admin/api/users/666/revoke")
    ann.say("It ships today.", reply_to=alert)
    assert cause in (await ann.hear("did not reach Eve (telegram:666)"))["text"]
    [handoff] = await listed(bot, "handoffs")
    assert handoff["delivery"] == "dropped" and cause in handoff["cause"]
    assert "ships" not in str(await bot.store.scan("telegram:666", "history"))

    eve.add_bot()
    await bot.admin.post("/admin/api/users/666/admit")
    await bot.admin.post(url := f"/admin/api/handoffs/{handoff['id']}", json={"text": "It has shipped."})
    await eve.hear("It has shipped.")

    async def sent():
        return (await bot.admin.get(url)).json()["delivery"] == "sent"

    await until(sent)
    assert [(await bot.admin.delete(url)).status_code for _ in range(2)] == [204, 404]


async def test_an_operator_takes_a_chat_over_from_telegram(make_bot, ann, bob, eve):
    bot = await make_bot(operators="101,666")
    await bob.ask("17*23", "391")
    await bob.ask("talk to a human", "asked a person")
    await ann.tap(await ann.hear("needs a person"), "Take over")
    await bob.hear("A person has joined")
    taken = await ann.hear("You have the chat")
    assert "391" in taken["text"]
    ann.say("How can I help?", reply_to=taken)
    await bob.hear("From the operator: How can I help?")
    mistyped = bob.say("111+22")
    await ann.hear("111+22")
    bob.edit(mistyped, "111+222")
    relayed = await ann.hear("111+222")
    ann.say("See webcal://shop.example/hours.ics", reply_to=relayed)
    await bob.hear("See webcal://shop.example/hours.ics")

    # A second operator's button is too late, but their writing takes the chat over.
    await eve.tap(alert := await eve.hear("needs a person"), "Take over")
    bob.say("still there?")
    await ann.hear("still there?")
    eve.say("I will go on.", reply_to=alert)
    await eve.hear("You have the chat")
    await ann.hear("Eve (telegram:666) has taken over")
    await ann.tap(relayed, "Hand back")
    await bob.hear("I am back")
    await eve.hear("The bot has the chat")
    await bot.settle(bob)
    assert "333" not in str([one.value["reply"] for one in await bot.store.scan("telegram:102", "history")])
