import asyncio
import itertools
import threading

import httpx2

from bot.app.http import create_app
from memory.ids import public_id
from tests.support.chat import TOKENS, until
from tests.support.model_server import say


async def test_a_result_has_every_promised_field(shop):
    response = await shop.post("opening hours")
    result = response.json()
    assert response.status_code == 200
    assert result == {
        "id": result["id"],
        "status": "done",
        "reply": "Nine to six.",
        "path": "pattern",
        "intent": "shop.hours",
        "confidence": 1,
        "usage": {"model_calls": 0, "input_tokens": 0, "cached_tokens": 0, "output_tokens": 0, "cost": 0},
        "task_id": None,
        "approval": None,
        "choices": [],
        "sources": [],
    }
    assert (await shop.api.get(f"/v1/messages/{result['id']}")).json() == result


async def test_tools_get_the_callers_context_and_zone(shop):
    response = await shop.post("who am i", user_id=42, context={"plan": "gold"}, timezone="Asia/Tokyo")
    assert response.json()["reply"] == "gold Asia/Tokyo"


async def test_a_slow_answer_is_pending_and_can_be_polled(shop, model_server):
    model_server.script(say("Lima.").using(100, 7).held(gate := threading.Event()))
    response = await shop.post("capital of Peru?", wait=0.05)
    assert (response.status_code, response.json()["status"]) == (202, "pending")
    url = f"/v1/messages/{response.json()['id']}"
    assert (await shop.api.get(url)).json()["status"] == "pending"
    gate.set()
    result = (await shop.api.get(url, params={"wait": 30})).json()
    assert (result["status"], result["reply"], result["path"]) == ("done", "Lima.", "agent")
    assert (result["usage"]["input_tokens"], result["usage"]["output_tokens"]) == (100, 7)


async def test_a_repeated_message_id_runs_once_even_at_the_same_time(shop):
    responses = await asyncio.gather(*(shop.post("ring 1 times", message_id="m1") for _ in range(8)))
    responses.append(await shop.post("opening hours", message_id="m1"))
    assert all(response.json() == responses[0].json() for response in responses)
    assert await shop.ran("shop.ring") == 1
    for elsewhere in ({"user_id": "bob"}, {"chat_id": "other"}):
        assert (await shop.post("opening hours", message_id="m1", **elsewhere)).json()[
            "reply"
        ] == "Nine to six."


async def test_each_chat_has_its_own_history(shop, model_server):
    model_server.respond(lambda body: say("Fine."))
    await shop.post("opening hours", chat_id="a")
    for chat_id, sees in (("a", True), ("a/b", False)):
        await shop.post("and on Sundays?", chat_id=chat_id)
        assert ("Nine to six." in str(model_server.requests[-1])) == sees


async def test_an_approval_is_the_askers_and_runs_once(shop):
    waiting = (await shop.post("refund order 7")).json()
    assert (waiting["status"], waiting["approval"]["summary"]) == (
        "waiting_approval",
        "Shop refund\n• order: 7",
    )
    url = f"/v1/approvals/{waiting['approval']['id']}"
    assert (await shop.api.post(url, json={"user_id": "bob", "approve": True})).status_code == 404
    assert (await shop.api.post(url, json={"user_id": "alice", "approve": "no"})).status_code == 422
    assert await shop.ran("shop.refund") == 0
    answers = await asyncio.gather(
        *(shop.api.post(url, json={"user_id": "alice", "approve": True}) for _ in "ab")
    )
    done, refused = sorted(answers, key=lambda answer: answer.status_code)
    assert (done.json()["id"], done.json()["reply"], done.json()["approval"]) == (
        waiting["id"],
        "refunded 7",
        None,
    )
    assert refused.status_code == 409
    assert await shop.ran("shop.refund") == 1


async def test_the_api_key_never_speaks_for_an_operator(make_shop):
    shop = await make_shop(roles='{"operator": ["api:alice"]}')
    approval = (await shop.post("close my account")).json()["approval"]["id"]
    refused = await shop.api.post(f"/v1/approvals/{approval}", json={"user_id": "alice", "approve": True})
    assert refused.status_code == 403
    done = await shop.admin.post(f"/admin/api/approvals/{approval}", json={"approve": True})
    assert done.json()["reply"] == "closed"


async def test_each_token_opens_only_its_own_routes(shop):
    paths = (await shop.client().get("/openapi.json")).json()["paths"]
    guarded = [
        (method, path) for path in paths for method in paths[path] if path.startswith(("/v1", "/admin/api"))
    ]
    assert len(guarded) > 15
    app, callers = create_app(shop.assistant, TOKENS), itertools.count()
    for method, path in guarded:
        # Each from an address of its own, or too many wrong tokens would lock the test out.
        transport = httpx2.ASGITransport(app, client=(f"127.0.1.{next(callers)}", 1))
        async with httpx2.AsyncClient(transport=transport, base_url="http://offhand.test") as client:
            other = TOKENS.admin if path.startswith("/v1") else TOKENS.api
            for headers in ({}, {"Authorization": f"Bearer {other}"}):
                assert (await client.request(method, path, headers=headers)).status_code == 401, (
                    method,
                    path,
                )
    for path in ("/healthz", "/readyz", "/docs"):
        assert (await shop.client().get(path)).status_code == 200


async def test_the_api_key_reaches_no_other_channel(shop):
    turn = await shop.say("refund order 7", user="alice")
    for method, tail in (("GET", ""), ("GET", "/events"), ("POST", "/cancel"), ("POST", "/feedback")):
        response = await shop.api.request(method, f"/v1/messages/{turn.id}{tail}", json={"good": True})
        assert response.status_code == 404
    url = f"/v1/approvals/{public_id(turn.origin.scope, turn.approval)}"
    for user in ("alice", turn.origin.scope):
        assert (await shop.api.post(url, json={"user_id": user, "approve": True})).status_code == 404
    assert (await shop.assistant.inbox.find(turn.id)).status == "waiting_approval"


async def test_the_rate_limit_is_each_users_and_spares_repeats(make_shop):
    shop = await make_shop(rate_limit=2)
    codes = [(await shop.post("opening hours", message_id=name)).status_code for name in "aba"]
    refused = await shop.post("opening hours", chat_id="other")
    assert [*codes, refused.status_code] == [200, 200, 200, 429]
    assert 1 <= int(refused.headers["retry-after"]) <= 60
    assert "2 a minute" in refused.json()["detail"]
    assert (await shop.post("opening hours", user_id="bob")).status_code == 200


async def test_cancel_stops_a_running_or_waiting_message_and_leaves_a_finished_one(shop, model_server):
    model_server.script(say("Late.").held(threading.Event()))
    running = await shop.post("think hard", wait=0, chat_id="slow")
    await until(lambda: model_server.requests)
    waiting, done = await shop.post("refund order 7"), await shop.post("opening hours")
    for response, status in ((running, "cancelled"), (waiting, "cancelled"), (done, "done")):
        result = await shop.api.post(f"/v1/messages/{response.json()['id']}/cancel", params={"wait": 30})
        assert (result.status_code, result.json()["status"]) == (200, status)
    url = f"/v1/approvals/{waiting.json()['approval']['id']}"
    assert (await shop.api.post(url, json={"user_id": "alice", "approve": True})).status_code == 409


async def test_a_thumb_down_makes_the_bot_reflect(shop, model_server):
    model_server.script(say("Cusco."))
    url = f"/v1/messages/{(await shop.post('capital of Peru?')).json()['id']}/feedback"
    assert (await shop.api.post(url, json={"good": False})).status_code == 204
    await until(lambda: "Cusco." in str(model_server.requests[1:]))
    url = f"/v1/messages/{(await shop.post('refund order 7')).json()['id']}/feedback"
    assert (await shop.api.post(url, json={"good": True})).status_code == 409


async def test_the_outbox_pages_in_order_and_is_each_users_own(shop):
    async def read(**query):
        return (await shop.api.get("/v1/outbox", params={"user_id": "alice"} | query)).json()

    async def filled():
        return len((await read())["items"]) == 3

    await shop.post("ring 3 times", chat_id="desk")
    await until(filled)
    first = await read(limit=2)
    rest = await read(after=first["next_cursor"])
    items = [(item["text"], item["chat_id"], item["kind"]) for item in first["items"] + rest["items"]]
    assert items == [(f"ring {number}", "desk", "shop") for number in range(3)]
    assert await read(after=rest["next_cursor"]) == {"items": [], "next_cursor": rest["next_cursor"]}
    assert (await read(user_id="bob"))["items"] == []
