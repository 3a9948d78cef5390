from datetime import UTC, datetime

import pytest

from bot.config.settings import load_settings
from bot.evaluation.routing import fitted_routing
from bot.learning import versions
from memory.origin import SYSTEM
from router import Situation
from tests.support.memory import exported
from tests.support.model_replies import call

HOUR = "what is the hour according to the wristwatch"
COIN = "flick a doubloon"


async def teach(school):
    """Version 1 has Ann's example, and version 2 Bob's too."""
    await school.agent_answers(HOUR)
    await school.review("approve")
    await school.agent_answers(COIN, call("chance_number", low=0, high=1), user="bob")
    await school.review("approve")


@pytest.mark.parametrize("backend_url", ["sqlite", "redis"], indirect=True)
async def test_another_process_follows_approval_and_rollback(make_school, tmp_path, backend_url):
    school = await make_school(data_dir=tmp_path / "shared", redis_url=backend_url)
    other = await make_school(data_dir=tmp_path / "shared", redis_url=backend_url)
    await teach(school)
    await other.routes(COIN, "chance.coin")
    assert (await other.chat.say(HOUR, user="cy")).intent == "clock.time"
    await other.refitted()
    assert await other.intent_of("according to the wristwatch what is the hour") == "clock.time"

    back = await school.request("POST", "/versions/1/rollback")
    assert (back["number"], back["restores"], back["examples"]) == (3, 1, 1)
    await other.routes(COIN, None)
    assert await other.intent_of(HOUR) == "clock.time"
    assert [item["text"] for item in await school.candidates(status="withdrawn")] == [COIN]
    listed = (await school.request("GET", "/versions"))["items"]
    assert [(one["number"], one["examples"]) for one in listed] == [(3, 1), (2, 2), (1, 1), (0, 0)]


async def test_an_operator_relabels_and_withdraws(school):
    await school.agent_answers(HOUR)
    await school.review("approve", intent="clock.date")
    assert await school.intent_of(HOUR) == "clock.date"
    await school.review("reject", await school.candidates(status="approved"))
    assert await school.intent_of(HOUR) is None
    await school.request("POST", "/versions/1/rollback")
    assert await school.intent_of(HOUR) == "clock.date"
    await school.chat.restart()
    assert await school.intent_of(HOUR) == "clock.date"
    guess = await school.request("POST", "/try", json={"text": "let us toss some old coin"})
    assert guess["best"] == "chance.coin"  # It has a classifier before the refit ends.


async def test_erasing_reaches_every_version_and_leaves_the_cache_clean(make_school, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    school = await make_school()
    cached = {path: path.read_bytes() for path in tmp_path.glob("cache/offhand/*/*")}
    assert len(cached) >= 2
    await teach(school)
    await school.agent_answers(f"{HOUR} of gold")
    await school.refitted()
    assert school.updater.fitted != school.updater.trusted_fit

    await school.chat.say("/forget everything now")
    await school.routes(HOUR, None)
    assert await school.candidates() == []
    assert await school.intent_of(COIN) == "chance.coin"
    await school.request("POST", "/versions/1/rollback")
    assert await school.intent_of(HOUR) is None
    await school.request("POST", "/versions/2/rollback")
    await school.chat.admin.delete("/admin/api/scopes/test:bob")
    await school.routes(COIN, None)
    assert school.updater.fitted == school.updater.trusted_fit

    books = str((await exported(school.chat.store, SYSTEM))[versions.VERSIONS])
    assert not any(word in books for word in ("wristwatch", "doubloon", "test:"))
    assert cached == {path: path.read_bytes() for path in tmp_path.glob("cache/offhand/*/*")}


async def test_a_command_sees_the_same_set(school, encoder, monkeypatch):
    monkeypatch.setattr("bot.evaluation.routing.load_encoder", lambda _: encoder)  # Loaded once.
    await teach(school)
    await school.refitted()
    settings = load_settings(school.chat.environment)
    async with fitted_routing(settings, None, settings.precision) as fitted:
        assert (await fitted.decide(HOUR, Situation(datetime.now(UTC)))).intent == "clock.time"


async def test_old_versions_go_with_the_examples_that_only_they_held(school, monkeypatch):
    monkeypatch.setattr(versions, "KEPT_VERSIONS", 1)
    await teach(school)
    await school.review("reject", await school.candidates(status="approved", intent="clock.time"))
    assert await school.candidates(status="withdrawn") == []
    assert [item["text"] for item in await school.candidates(status="approved")] == [COIN]
    await school.request("POST", "/versions/2/rollback", 404)


async def test_the_estimate_and_bad_requests(school):
    quality = await school.request("GET", "")
    assert quality["calibrated"]
    assert quality["estimated"]["precision"] >= quality["asked_precision"]
    coverages = [point["coverage"] for point in quality["curve"]]
    assert coverages[0] < quality["estimated"]["coverage"] < coverages[-1] <= 1

    tried = await school.request("POST", "/try", json={"text": "add milk to my shopping list"})
    assert tried["tool"] == "list.add"
    assert await school.chat.store.scopes() in ([], [SYSTEM])

    await school.agent_answers(HOUR)
    (item,) = await school.candidates()
    await school.request("POST", "/candidates/approve", 404, json={"ids": [item["id"], "nonsense"]})
    await school.request("POST", "/candidates/approve", 422, json={"ids": [item["id"]], "intent": "no.such"})
    await school.request("POST", "/candidates/reject", 422, json={"ids": []})
    await school.request("POST", "/try", 422, json={"text": " "})
    await school.request("POST", "/try", 422, json={"text": "hi", "timezone": "Mars/Base"})
    assert await school.candidates() == [item]


async def test_a_restored_example_is_pending_again_and_out_of_the_router(school):
    await school.agent_answers(HOUR)
    items = await school.candidates()
    await school.review("approve")
    await school.review("restore", items)
    assert (await school.candidates(), await school.candidates(status="withdrawn")) == (items, [])
    assert await school.intent_of(HOUR) is None
