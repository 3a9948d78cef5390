"""Data of format 1 must work for ever. If this fails, add a migration; do not make the fixtures again."""

import gzip
from pathlib import Path

import pytest

from memory.store.factory import open_backend
from memory.transfer import check, import_store
from tests.support.chat import until
from tests.support.model_server import say

V1 = Path(__file__).parents[1] / "fixtures" / "v1"


@pytest.mark.parametrize(
    ("source", "backend_url"),
    [("file", "sqlite"), ("export", "sqlite"), ("export", "redis")],
    indirect=["backend_url"],
)
@pytest.mark.usefixtures("few_examples")
async def test_every_item_still_works(make_chat, model_server, tmp_path, source, backend_url):
    if source == "file":
        (tmp_path / "offhand.db").write_bytes(gzip.decompress((V1 / "offhand.db.gz").read_bytes()))
    else:
        store = await open_backend(tmp_path, backend_url)
        with (V1 / "export.jsonl.gz").open("rb") as file:
            await import_store(store, check(file))
        await store.close()
    model_server.respond(
        lambda body: say("Noted." if body["model"] == "main" else {"facts": [], "lessons": []})
    )
    chat = await make_chat(
        data_dir=tmp_path,
        redis_url=backend_url,
        skills=V1 / "shop",
        builtin_skills="profile,notes,list,reminder",
        model_server=model_server,
        reflector_model="reflector",
    )

    async def ask(text, **fields):
        return (await chat.api.post("/v1/messages", json={"user_id": "ann", "text": text} | fields)).json()

    async def prompt_for(text, **fields):
        await ask(text, **fields)
        return str([body for body in model_server.requests if body["model"] == "main"][-1]["messages"])

    async def outbox():
        return (await chat.api.get("/v1/outbox", params={"user_id": "ann"})).json()["items"]

    # The message that was queued runs first.
    listed = (await ask("show my shopping list"))["reply"]
    assert "oat milk" in listed and "bread" in listed
    assert "Ann" in (await ask("what is my name"))["reply"]
    assert "blue pot" in (await ask("search my notes for spare key"))["reply"]

    [fired] = await until(outbox)
    assert "water the ferns" in fired["text"]
    reminders = (await ask("show my reminders"))["reply"]
    assert "water the ferns" in reminders and "8:30" in reminders

    assert "Pack dried mango." in await prompt_for("Why did you suggest that fruit earlier?")
    recalled = await prompt_for("Which snacks should I avoid, given my allergies?", chat_id="new")
    assert "The user is allergic to peanuts." in recalled

    # Its message id is still known, and gives the turn that waits.
    waiting = await ask(
        "again", message_id="The kettle from order 42 arrived broken, and I want my money back."
    )
    approved = await chat.api.post(
        f"/v1/approvals/{waiting['approval']['id']}", json={"user_id": "ann", "approve": True}
    )
    assert approved.json()["status"] == "done"
    assert any("Refunded order 42." in str(body["messages"][-1]) for body in model_server.requests)
    assert await chat.store.parked() == []
