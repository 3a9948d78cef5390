import json

from tests.support.chat import until
from tests.support.memory import fact
from tests.support.model_server import say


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
