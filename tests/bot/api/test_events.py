import json
import threading

import httpx2

from tests.support.chat import TOKENS
from tests.support.model_server import call, delta, events, say


async def read(response):
    event = {}
    async for line in response.aiter_lines():
        if line:
            name, _, value = line.partition(": ")
            event[name] = json.loads(value) if name == "data" else value
        else:
            yield event
            event = {}


async def test_events_arrive_as_the_turn_goes_and_resume_where_they_stopped(shop, listen, model_server):
    gate = threading.Event()
    model_server.script(
        call("shop_whoami").saying("Looking."),
        events(delta(content="You are"), gate, delta("stop", content="\nsomeone."), "data: [DONE]\n\n"),
    )
    url = f"{await listen(shop)}/v1/messages/{(await shop.post('tell me of me', wait=0)).json()['id']}/events"
    async with httpx2.AsyncClient(headers={"Authorization": f"Bearer {TOKENS.api}"}, timeout=30) as client:
        seen = []
        async with client.stream("GET", url) as response:
            assert response.headers["content-type"].startswith("text/event-stream")
            async for event in read(response):
                seen.append(event)
                if event["data"] == {"text": "You are"}:
                    break
        assert [event["event"] for event in seen[-4:]] == ["text", "reset", "tool", "text"]
        assert seen[-2]["data"] == {"tool": "shop.whoami"}
        async with client.stream("GET", url, headers={"Last-Event-ID": seen[-1]["id"]}) as response:
            gate.set()
            rest = [event async for event in read(response)]
    assert [event["data"] for event in rest[:-1]] == [{"text": "\nsomeone."}]
    assert (rest[-1]["event"], rest[-1]["data"]["reply"]) == ("result", "You are\nsomeone.")


async def test_a_finished_message_gives_its_result_and_a_bad_cursor_is_refused(shop, model_server):
    model_server.script(say("Lima."))
    result = (await shop.post("capital of Peru?")).json()
    url = f"/v1/messages/{result['id']}/events"
    assert [event async for event in read(await shop.api.get(url))] == [{"event": "result", "data": result}]
    refused = await shop.api.get(url, headers={"Last-Event-ID": "yesterday"})
    assert refused.status_code == 422 and "Last-Event-ID" in refused.json()["detail"]
