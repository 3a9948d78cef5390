"""A person takes a chat over, and the bot keeps quiet until it is handed back."""

import threading

from bot.turns.handoff.desk import Desk
from bot.turns.handoff.request import HANDOFFS, Handoff
from tests.support.chat import until
from tests.support.model_server import call, say


async def listed(chat, **filters):
    return (await chat.admin.get("/admin/api/handoffs", params=filters)).json()["items"]


async def asked_for(chat, **who):
    turn = await chat.say("Can I talk to a human please?", **who)
    assert turn.direct and "asked a person" in turn.reply
    return f"/admin/api/handoffs/{(await listed(chat))[0]['id']}"


async def test_an_operator_has_the_chat_until_they_hand_it_back(make_chat):
    chat = await make_chat(encoder=None)
    await chat.say("2+2")
    url = await asked_for(chat)
    await chat.say("talk to a real person")
    assert [one["summary"] for one in await listed(chat)] == ["Can I talk to a human please?"]
    assert "6" in (await chat.say("3+3")).reply

    for text in ("Hello, Olga here.", "Which order?"):
        assert (await chat.admin.post(url, json={"text": text})).status_code == 204
    assert (await chat.admin.post(f"{url}/take")).status_code == 409
    await chat.notices(2)
    await chat.restart()
    turn = await chat.say("add milk to my shopping list")
    assert (turn.status, turn.reply, turn.path, turn.intent) == ("done", "", None, "operator.message")
    assert (await chat.admin.get("/admin/api/overview")).json()["total"]["turns"] == 4  # Those before it.
    assert (await chat.admin.get("/admin/api/router")).json()["observed"]["coverage"] == 1
    assert "8" in (await chat.say("4+4", user="bob")).reply
    assert (await chat.say("/settings")).reply
    shown = (await chat.admin.get(url)).json()
    assert shown["status"] == "live" and shown["history"][0]["text"] == "2+2"
    assert [(one["text"], one["reply"]) for one in shown["history"][-3:-1]] == [
        ("", "From the operator: Which order?"),
        ("add milk to my shopping list", ""),
    ]
    assert [len(await listed(chat, **f)) for f in ({}, {"status": "live"}, {"answered": True})] == [0, 1, 1]

    assert [(await chat.admin.post(f"{url}/hand-back")).status_code for _ in range(2)] == [204, 409]
    # Not by its place, since the restart may have repeated a delivery.
    await until(lambda: any("I am back" in sent.text for sent in chat.sent))
    assert "milk" not in (await chat.say("show my shopping list")).reply

    for _ in range(2):  # As when a messenger's job runs again after a crash.
        await Desk(chat.assistant.host).write(url.rpartition("/")[2], "Said once.", once="update-7")
    assert (await chat.admin.get(url)).text.count("From the operator: Said once.") == 1
    await chat.admin.post(url, json={"text": "One more thing.", "hand_back": True})
    assert "10" in (await chat.say("5+5")).reply
    for leave in (lambda: chat.say("/new"), lambda: chat.admin.delete(url)):
        await chat.admin.post(f"{url}/take")
        assert (await chat.say("6+6")).reply == ""
        await leave()
        assert "12" in (await chat.say("6+6")).reply


async def test_the_user_is_told_when_nobody_comes_or_the_operator_falls_silent(make_chat):
    chat = await make_chat(encoder=None, handoff_seconds=3)
    url = await asked_for(chat)
    assert "Nobody has been free" in (await chat.notices(1))[0].text
    assert await asked_for(chat) == url  # Asking again starts the same request anew.
    assert "Nobody has been free" in (await chat.notices(2))[1].text
    await chat.admin.post(url, json={"text": "Yes?"})
    await chat.say("my parcel is lost")
    await chat.say("/settings")
    assert "has not written for a while" in (await chat.notices(4))[3].text
    assert "4" in (await chat.say("2+2")).reply
    assert len(await listed(chat)) == 1


async def test_the_agent_does_not_answer_over_an_operator_who_has_just_joined(make_chat, model_server):
    chat = await make_chat(encoder=None, model_server=model_server)
    url = await asked_for(chat)
    await chat.admin.post("/admin/api/documents", files={"file": ("post.txt", "A parcel takes three days.")})
    model_server.script(call("operator_handoff", summary="It is urgent"), say("I have told them."))
    await chat.say("tell them that it is urgent")
    model_server.requests.clear()
    model_server.script(say("It is surely on its way.").held(joined := threading.Event()))
    turn = await chat.send("where has my parcel got to")
    await until(lambda: model_server.requests)
    await chat.admin.post(f"{url}/take")
    joined.set()
    silent = await chat.wait(turn)
    assert silent.recalled and (silent.cited_reply, silent.sources) == ("", [])
    timed = [
        one.value["status"]
        for one in await chat.store.scan(turn.origin.scope, HANDOFFS)
        if one.value["touched_at"]
    ]
    assert timed == ["live"]  # The other request will not say that nobody has come.
    await chat.admin.post(f"{url}/hand-back")
    model_server.script(say("I cannot tell."))
    await chat.say("so where is it then")
    assert all(message["content"] for message in model_server.requests[-1]["messages"])


def test_an_older_record_is_closed_by_its_answer():
    origin = {"scope": "api:a", "chat": "a", "channel": "api", "speaker": "a"}
    stored = {"origin": origin, "turn": "t", "summary": "Help", "created_at": 1}
    assert [Handoff(**stored, answer=answer).status for answer in (None, "Yes")] == ["waiting", "closed"]
    assert Handoff(**stored, answer="Yes", delivery="dropped").status == "waiting"
