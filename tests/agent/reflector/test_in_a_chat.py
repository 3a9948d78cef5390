import json
import threading

import pytest

from tests.support.chat import until
from tests.support.memory import fact, texts
from tests.support.model_server import call, say


async def test_a_fact_reaches_a_later_chat_until_it_is_rejected(make_chat, model_server):
    def answer(body):
        reflecting = "long-term memory" in body["messages"][0]["content"]
        return say(fact("The user is vegetarian.", "I'm vegetarian") if reflecting else "Very well.")

    async def facts():
        return (await chat.admin.get("/admin/api/reflections?kind=fact")).json()["items"]

    async def prompt_in(name):
        await chat.say("suggest a dinner", chat=name)
        return json.dumps(model_server.requests[-1]["messages"])

    model_server.respond(answer)
    chat = await make_chat(model_server=model_server, builtin_skills="none")
    turn = await chat.say("I'm vegetarian, so what should I take to a barbecue?")
    [item] = await until(facts)
    assert item["source"]["turn"] == turn.id
    assert "The user is vegetarian." in await prompt_in("second")
    await chat.admin.patch(f"/admin/api/reflections/{item['id']}", json={"status": "rejected"})
    assert "vegetarian" not in await prompt_in("third")


@pytest.mark.parametrize("reflected_first", [True, False])
async def test_an_undone_change_is_not_recalled_as_done(make_chat, model_server, reflected_first):
    message = "I'm vegetarian, and the guests want lasagne sheets bought for Sunday, so see to that"
    learned = fact("The user is vegetarian.", "I'm vegetarian")
    learned["facts"] += fact("Lasagne sheets are to be bought.", "lasagne sheets bought", kind="note")[
        "facts"
    ]
    go = threading.Event()
    model_server.respond(
        lambda body: say(learned).held(go) if "long-term memory" in body["messages"][0]["content"] else None
    )
    model_server.script(call("notes_remember", text="buy lasagne sheets"), say("Lasagne sheets are noted."))
    chat = await make_chat(model_server=model_server, builtin_skills="notes")
    memory, scope = chat.assistant.host.memory, chat.origin().scope
    await chat.say(message)
    await until(lambda: texts(memory, "episode", scope=scope))
    if reflected_first:
        go.set()
        await until(lambda: texts(memory, "fact", scope=scope))
    assert (await chat.say("/undo")).status == "done"
    go.set()
    await until(lambda: texts(memory, "fact", scope=scope))
    assert await texts(memory, scope=scope) == ["The user is vegetarian."]
