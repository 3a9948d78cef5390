"""Floods, slow models, refusals and jobs that always fail, through the whole bot on each back end."""

import asyncio
import threading

import pytest

from bot.turns import inbox
from bot.turns.agent_answer import Reasoner
from memory import queue
from tests.support.chat import until
from tests.support.model_server import say

pytestmark = pytest.mark.parametrize("backend_url", ["sqlite", "redis"], indirect=True)


@pytest.fixture
async def bot(make_chat, till, model_server, backend_url):
    chat = await make_chat(
        **till | {"rate_limit": 60}, encoder=None, model_server=model_server, redis_url=backend_url
    )

    async def post(text, user_id, **fields):
        return await chat.api.post("/v1/messages", json={"user_id": user_id, "text": text} | fields)

    chat.post = post
    return chat


async def test_a_flood_and_a_stuck_model_hold_up_no_other_user(bot, model_server, monkeypatch):
    monkeypatch.setattr(inbox, "MAX_QUEUED", 10)
    model_server.respond(lambda body: say("At last.").held(may_answer))
    may_answer = threading.Event()
    one_chat = [await bot.post("Why is that?", "eve", wait=0) for _ in range(12)]
    assert [answer.status_code for answer in one_chat] == [202] * 10 + [429] * 2
    assert "waiting" in one_chat[-1].text and one_chat[-1].headers["Retry-After"] == "5"
    many_chats = await asyncio.gather(*(bot.post("Why?", "eve", chat_id=str(n), wait=0) for n in range(80)))
    refused = [answer for answer in many_chats if answer.status_code == 429]
    assert len(refused) == 80 - 48 and all(1 <= int(one.headers["Retry-After"]) <= 60 for one in refused)
    await until(lambda: len(model_server.requests) == 49)

    assert (await bot.post("count", "ann")).json()["reply"] == "1"
    assert (await bot.post("a" * 32_001, "ann")).status_code == 422
    assert (await bot.post("a" * 2**20, "ann")).status_code == 413
    assert len(await bot.store.scan("api:ann", "turns")) == 1

    may_answer.set()
    for answer in (answer for answer in (*one_chat, *many_chats) if answer.status_code == 202):
        result = await bot.api.get(f"/v1/messages/{answer.json()['id']}", params={"wait": 30})
        assert result.json()["reply"] == "At last."


async def test_a_turn_that_always_fails_is_parked_and_the_chat_goes_on(bot, monkeypatch):
    monkeypatch.setattr(queue, "FIRST_BACKOFF", 0.001)
    monkeypatch.setattr(Reasoner, "answer", None)
    doomed, following = await bot.send("Why is that?"), await bot.send("count")
    assert (await bot.wait(following)).reply == "1"
    doomed = await bot.wait(doomed)
    assert doomed.status == "failed"
    await until(lambda: [outgoing.text for outgoing in bot.sent] == [doomed.reply, "1"])
    [parked] = (await bot.admin.get("/admin/api/jobs")).json()["items"]
    assert (parked["kind"], parked["attempts"]) == ("turn", 8)
