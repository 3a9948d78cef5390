"""The HTTP API's own routes."""

import threading

from standardwebhooks import Webhook

from tests.bot.channels.http.clients import SECRET, read_events
from tests.support.chat import until
from tests.support.model_server import call, delta, events, say


async def _send(stage, user, text, **fields):
    return (await stage.server.api.post("/v1/messages", json={"user_id": user, "text": text} | fields)).json()


async def events_arrive_as_the_turn_goes_and_resume_where_they_stopped(stage):
    api, gate, seen = stage.server.api, threading.Event(), []
    stage.find("e")
    stage.cue(
        "pedigree",
        call("desk_look_up", shelf="e").saying("Looking."),
        events(delta(content="You are"), gate, delta("stop", content="\nsomeone.")),
    )
    url = f"/v1/messages/{(await _send(stage, 'eva', 'Trace my pedigree', wait=0))['id']}/events"
    async with api.stream("GET", url) as response:
        assert response.headers["content-type"].startswith("text/event-stream")
        async for event in read_events(response):
            seen.append(event)
            if event["data"] == {"text": "You are"}:
                break
    assert [event["event"] for event in seen[-4:]] == ["text", "reset", "tool", "text"]
    assert seen[-2]["data"] == {"tool": "desk.look_up"}
    async with api.stream("GET", url, headers={"Last-Event-ID": seen[-1]["id"]}) as response:
        gate.set()
        rest = [event async for event in read_events(response)]
    assert [event["data"] for event in rest[:-1]] == [{"text": "\nsomeone."}]
    assert (rest[-1]["event"], rest[-1]["data"]["reply"]) == ("result", "You are\nsomeone.")


async def a_running_message_is_cancelled(stage):
    stage.cue("riddle", say("Late.").held(threading.Event()))
    running = await _send(stage, "cal", "Ponder this riddle", wait=0)
    await until(lambda: stage.asked("riddle"))
    result = await stage.server.api.post(f"/v1/messages/{running['id']}/cancel", params={"wait": 30})
    assert result.json()["status"] == "cancelled"


async def a_thumb_down_is_reflected_on(stage):
    result = await _send(stage, "fay", "Who first bred the peony?")
    rated = await stage.server.api.post(f"/v1/messages/{result['id']}/feedback", json={"good": False})
    assert rated.status_code == 204
    [asked] = await until(lambda: stage.asked("peony", "reflector"))
    assert "disliked" in asked["messages"][-1]["content"]


async def a_result_and_a_reminder_come_signed_and_are_retried(stage):
    def mine():
        return [request for request in stage.callbacks.got if b'"rex"' in request[0]]

    stage.callbacks.status_for = lambda body: 500 if b'"rex"' in body and len(mine()) == 1 else 204
    result = await _send(stage, "rex", "remind me in 2 seconds to walk", timezone="Europe/Oslo")
    await until(lambda: len(mine()) == 3, 60)
    failed, again, reminder = (Webhook(SECRET).verify(*request) for request in mine())
    assert failed == again
    assert again["data"] == result | {"user_id": "rex", "chat_id": "default"}
    assert len({headers["webhook-id"] for _, headers in mine()}) == 2
    outbox = (await stage.server.api.get("/v1/outbox", params={"user_id": "rex"})).json()["items"]
    assert (reminder["type"], [reminder["data"]]) == ("outbox.item", outbox)
    assert "walk" in reminder["data"]["text"]


async def the_schemas_examples_work(stage):
    api = stage.server.api
    schemas = (await api.get("/openapi.json")).json()["components"]["schemas"]
    for route, shape in (("messages", "NewMessage"), ("chat/completions", "ChatRequest")):
        assert "= 391" in (await api.post(f"/v1/{route}", json=schemas[shape]["examples"][0])).text
