import json

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from bot.channels import callbacks
from bot.turns.commands import memory as memory_commands
from memory.store import Put
from tests.bot.channels.http.clients import SECRET, receiving_callbacks
from tests.support.chat import until


@pytest.fixture
def receiver():
    with receiving_callbacks() as server:
        yield server


async def test_results_and_notices_are_signed_with_the_kept_secret(make_shop, receiver):
    shop = await make_shop(callback_url=receiver.url)
    result = (await shop.post("ring 1 times", user_id="张三")).json()
    await until(lambda: len(receiver.got) == 2)
    secret = (shop.assistant.host.settings.data_dir / "callback_secret").read_text().strip()
    notice, reply = (Webhook(secret).verify(*request) for request in receiver.got)
    outbox = (await shop.api.get("/v1/outbox", params={"user_id": "张三"})).json()
    assert (notice["type"], [notice["data"]]) == ("outbox.item", outbox["items"])
    assert (reply["type"], reply["data"]) == (
        "message.result",
        result | {"user_id": "张三", "chat_id": "default"},
    )
    with pytest.raises(WebhookVerificationError):
        Webhook(SECRET).verify(*receiver.got[0])


async def test_a_callback_carries_an_export(make_shop, receiver):
    shop = await make_shop(callback_url=receiver.url, callback_secret=SECRET)
    await shop.post("/memory export", user_id="ann")
    [request] = await until(lambda: receiver.got)
    assert json.loads(Webhook(SECRET).verify(*request)["data"]["reply"])["scope"] == "api:ann"


async def test_an_erasure_waits_for_an_export_by_callback(make_shop, receiver, monkeypatch):
    monkeypatch.setattr(callbacks, "LONGEST_PAUSE", 0.2)
    shop = await make_shop(callback_url=receiver.url, callback_secret=SECRET)
    await shop.assistant.host.store.commit("api:ann", [Put("diary", "today", {"text": "saw a quokka"})])
    receiver.statuses += [500] * 3
    await shop.post("/memory export", user_id="ann")
    assert "erased" in (await shop.post("/forget everything now", user_id="ann")).json()["reply"]
    assert b"quokka" in receiver.got[3][0]

    # But not for a receiver that stays down.
    monkeypatch.setattr(memory_commands, "CALLBACK_WAIT", 0.1)
    receiver.statuses += [500] * 10_000
    await shop.post("/memory export", user_id="ann")
    assert "erased" in (await shop.post("/forget everything now", user_id="ann")).json()["reply"]


async def test_a_failed_callback_is_retried_under_its_id_and_in_order(
    make_shop, receiver, monkeypatch, caplog
):
    monkeypatch.setattr(callbacks, "LONGEST_PAUSE", 0.05)
    receiver.statuses += [500, 0, 302]
    shop = await make_shop(callback_url=receiver.url, callback_secret=SECRET)
    for text in ("opening hours", "who am i"):
        await shop.post(text)
    await until(lambda: len(receiver.got) == 5)
    intents = [Webhook(SECRET).verify(*request)["data"]["intent"] for request in receiver.got]
    ids = [headers["webhook-id"] for _, headers in receiver.got]
    assert intents == ["shop.hours"] * 4 + ["shop.whoami"]
    assert len(set(ids[:4])) == 1 and ids[4] != ids[0]
    assert "HTTP 500" in caplog.text and "hush" not in caplog.text


async def test_a_callback_that_is_given_up_lets_the_next_one_go(make_shop, receiver, monkeypatch):
    monkeypatch.setattr(callbacks, "PATIENCE", 0)
    receiver.statuses += [500] * 3
    shop = await make_shop(callback_url=receiver.url, callback_secret=SECRET)
    for text in ("opening hours", "who am i"):
        await shop.post(text)
    await until(lambda: len(receiver.got) == 4)
    assert b"shop.whoami" in receiver.got[-1][0]


def test_a_secrets_padding_does_not_matter():
    assert {callbacks.signing_key(secret) for secret in (SECRET, SECRET[:-1], SECRET + "=")} == {b"k" * 32}
