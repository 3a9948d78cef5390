"""The whole path, in the real server process: routed or reasoned, reflected on, and recalled later."""

import json
import threading

import pytest

from tests.support.chat import until
from tests.support.model_server import call, say

FACT = "The user is allergic to peanuts."
STATEMENT = "I am allergic to peanuts. Work out what 17 guests pay at 23 each, and plan around that."
ERRAND = "We ran out of oat milk again, could you sort that out for the next shop and confirm?"
QUESTION = "Which snacks should I avoid, given my allergies?"


def results(body):
    return [message["content"] for message in body["messages"] if message["role"] == "tool"]


def about(body, text):
    """Whether a request is the agent's, for this message."""
    said = [message["content"] for message in body["messages"] if message["role"] == "user"]
    return body["model"] == "main" and text in said[-1]


@pytest.mark.parametrize("backend_url", ["sqlite", "redis"], indirect=True)
async def test_main_job(make_server, model_server, bot_api, backend_url):
    may_reflect, may_confirm = threading.Event(), threading.Event()

    @model_server.respond
    def model(body):
        if body["model"] == "reflector":
            facts = [{"text": FACT, "quote": "I am allergic to peanuts"}] if STATEMENT in str(body) else []
            return say({"facts": facts, "lessons": []}).held(may_reflect)
        if about(body, STATEMENT):
            return (
                say(f"The sum: {results(body)[0]}")
                if results(body)
                else call("calc_evaluate", expression="17*23")
            )
        if about(body, ERRAND):
            adding = call("list_add", items=["oat milk"], name="shopping")
            return say("Oat milk is on the list.").held(may_confirm) if results(body) else adding
        return say("Here is my advice.")

    def requests(text):
        return [body for body in model_server.requests if about(body, text)]

    server = await make_server(
        model_server=model_server,
        bot_api=bot_api,
        redis_url=backend_url,
        allowed_users="101,102",
        reflector_model="reflector",
    )
    ann, bob, eve = bot_api.person(101, "Ann"), bot_api.person(102, "Bob"), bot_api.person(666, "Eve")

    async def reflections():
        found = await server.admin.get("/admin/api/reflections", params={"kind": "fact"})
        return [(item["scope"], item["text"]) for item in found.json()["items"]]

    # A pattern and a paraphrase need no model, by either way in. Nor does a stranger.
    assert "42" in (await ann.ask("what is 6 * 7"))["text"]
    paraphrase = "show me how many messages i have sent"
    for text, path in (("my usage", "pattern"), (paraphrase, "embedding")):
        result = (await server.api.post("/v1/messages", json={"user_id": "cy", "text": text})).json()
        assert (result["path"], result["intent"]) == (path, "stats.show")
    assert "private bot" in (await eve.ask(QUESTION))["text"]
    assert model_server.requests == []

    # The agent uses a tool, and its reply does not wait for the reflection.
    assert "391" in (await ann.ask(STATEMENT))["text"]
    await until(lambda: any(body["model"] == "reflector" for body in model_server.requests))
    assert await reflections() == []
    may_reflect.set()
    assert await until(reflections) == [("telegram:101", FACT)]
    assert (await server.api.get("/admin/api/reflections")).status_code == 401

    # The process dies after the turn's effect and before its reply. A message comes while it is down.
    ann.say(ERRAND)
    errand = ann.update
    await until(lambda: len(requests(ERRAND)) == 2)
    server.kill()
    may_confirm.set()
    bot_api.repeat(errand)
    ann.say("show my shopping list")
    await server.start()
    assert (await ann.hear())["text"] == "Oat milk is on the list."
    assert (await ann.hear())["text"].count("oat milk") == 1
    assert [len(results(body)) for body in requests(ERRAND)] == [0, 1, 1]
    effects = (await server.admin.get("/admin/api/audit", params={"scope": "telegram:101"})).json()["items"]
    assert [effect["tool"] for effect in effects] == ["list.add"]

    # What was learned is in Ann's next relevant prompt, and not in Bob's.
    for person in (ann, bob):
        assert (await person.ask(QUESTION))["text"] == "Here is my advice."
    hers, his = map(json.dumps, requests(QUESTION))
    assert FACT in hers
    assert "peanut" not in his

    assert await server.stop() == 0
    assert len(ann.seen) == 5
    assert model_server.refused == []
    assert bot_api.environment["TELEGRAM_BOT_TOKEN"] not in server.log
