import json
import random

import pytest

from bot.cli.route import Options, explain
from bot.config.environment import SetupError
from bot.config.settings import load_settings
from bot.learning import spot_checks
from bot.turns.routing import BELOW_FLOOR
from memory.origin import SYSTEM
from tests.support.chat import until
from tests.support.memory import exported
from tests.support.model_replies import say

PARIS = "what time is it in Paris"
SHOP = """
intents:
  - name: shop.hours
    reply: Nine to five.
    examples: [when do you open, what are your opening hours, when does the shop close,
      are you open on sunday, how late are you open, what time does the store open, is the shop open today]
  - name: shop.returns
    reply: Within a month.
    examples: [can i return this, what is your returns policy, how do i send an item back, i want a refund]
"""
LIKE_HOURS = ["when does the store close", "what time does the shop open", "is the store open today"]


async def audited(school):
    async def idle():
        return not await school.chat.store.lane_depth("test:ann", spot_checks.AUDIT)

    await until(idle)
    assert await school.chat.store.parked() == []


async def test_a_verdict_is_measured_makes_a_candidate_and_can_be_taken_back(make_school, model_server):
    school = await make_school(spot_check_share=1)
    coin, paris = await school.chat.say("flip a coin"), await school.chat.say(PARIS)
    item, _ = await school.checks()
    assert (item["text"], item["intent"], item["reply"]) == (PARIS, "clock.time", paris.reply)
    assert "Paris" in str(item["slots"])
    assert (await school.request("GET", ""))["measured"]["precision"] is None

    await school.judge("right", coin)
    await school.judge("wrong", paris)
    measured = (await school.judge("wrong", paris))["measured"]
    assert (measured["checked"], measured["precision"], round(measured["low"], 2)) == (2, 0.5, 0.09)
    (candidate,) = await school.candidates(kind="counter_example")
    assert (candidate["text"], candidate["corrected"], candidate["checked"]) == (PARIS, "clock.time", True)
    assert [one["judge"] for one in await school.checks(status="wrong")] == ["operator"]

    assert (await school.judge("waiting", paris))["measured"]["checked"] == 1
    assert (await school.candidates(), await school.checks()) == ([], [item])
    for body, status in [
        ({"ids": [paris.id, "nonsense"]}, 404),
        ({"status": "fine"}, 422),
        ({"ids": []}, 422),
    ]:
        await school.request(
            "POST", "/checks/judge", status, json={"ids": [paris.id], "status": "wrong"} | body
        )
    assert await school.checks() == [item]
    assert model_server.requests == []


async def test_a_share_of_the_routers_own_choices_is_drawn(make_school, monkeypatch):
    school = await make_school(spot_check_share=1)
    await school.chat.say("/help")
    await school.chat.say("flip a coin", roles=("anonymous",))
    await school.agent_answers("what is the hour according to the wristwatch")
    assert await school.checks() == []

    school = await make_school(spot_check_share=0.25)
    monkeypatch.setattr(spot_checks, "random", random.Random(0))
    for _ in range(60):
        await school.chat.say("flip a coin")
    assert 8 <= len(await school.checks()) <= 22
    with pytest.raises(SetupError, match="OFFHAND_AUDIT_SHARE"):
        await make_school(audit_share=5)


async def test_the_operator_is_told_what_no_threshold_or_model_will_mend(make_chat):
    chat = await make_chat(builtin_skills="chance", audit_share=1)
    ids = [(await chat.say("flip a coin")).id for _ in range(3)]
    for status, warned in {"wrong": True, "right": False}.items():
        await chat.admin.post("/admin/api/router/checks/judge", json={"ids": ids, "status": status})
        warnings = " ".join((await chat.admin.get("/admin/api/router")).json()["warnings"])
        assert "there is no model" in warnings
        assert ("Patterns were wrong in 3 of 3 checks" in warnings) == warned


async def test_export_and_erasure_cover_all_of_a_check_but_its_count(make_school):
    school = await make_school(spot_check_share=1)
    await school.judge("wrong", turn := await school.chat.say(PARIS))
    own = await exported(school.chat.store, "test:ann")
    assert own[spot_checks.CHECKS][turn.key]["status"] == "wrong"
    await school.chat.admin.delete("/admin/api/scopes/test:ann")
    assert await school.checks(status="wrong") == await school.candidates() == []
    assert (await school.request("GET", ""))["measured"]["wrong"] == 1
    books = str(await exported(school.chat.store, SYSTEM))
    assert "Paris" not in books
    assert "test:ann" not in books


@pytest.mark.parametrize("backend_url", ["sqlite", "redis"], indirect=True)
async def test_mistakes_raise_the_threshold_in_every_process(
    make_school, model_server, tmp_path, backend_url, capsys
):
    (intents := tmp_path / "shop.yaml").write_text(SHOP)
    settings = {"data_dir": tmp_path / "shared", "redis_url": backend_url, "spot_check_share": 1}
    settings |= {"skills": intents, "builtin_skills": "none", "precision": 0.8}
    school, other = await make_school(**settings), await make_school(**settings)
    turns = [await school.chat.say(text) for text in LIKE_HOURS * 2]
    assert {turn.path for turn in turns} == {"embedding"}
    text = min(turns, key=lambda turn: turn.confidence).message.text
    found = await school.judge("wrong", *turns)
    assert found["floor_by_intent"]["shop.hours"] > min(turn.confidence for turn in turns)
    assert found["measured_by_intent"]["shop.hours"]["wrong"] == len(turns)
    assert len(await school.candidates(kind="counter_example")) == len(LIKE_HOURS)
    await other.routes(text, None)
    assert await other.intent_of("when do you open") == "shop.hours"
    if backend_url is None:
        await explain(load_settings(school.chat.environment), text, Options(True, None, None, None, None))
        assert json.loads(capsys.readouterr().out)["reason"] == BELOW_FLOOR

    model_server.script(say("At five."))
    assert (withheld := await other.chat.say(text, user="bob")).path == "agent"
    (item,) = await school.checks()
    assert (item["source"], item["intent"], item["reply"]) == ("withheld", "shop.hours", None)
    assert (await school.judge("right", withheld))["measured"]["checked"] == len(turns)
    assert (await school.judge("right", *turns))["floor"] == 0
    await other.routes(text, "shop.hours")


async def test_a_model_judges_after_the_reply_and_an_operator_overrules_it(make_school, model_server):
    school = await make_school(audit_share=1)
    model_server.script(say({"reason": "They meant Paris, Texas.", "verdict": "Wrong"}))
    turn = await school.chat.say(PARIS)
    assert (turn.direct, turn.usage.model_calls) == (True, 0)
    await audited(school)
    (item,) = await school.checks(status="wrong")
    assert (item["judge"], item["reason"]) == ("model", "They meant Paris, Texas.")
    assert [one["text"] for one in await school.candidates()] == [PARIS]
    (request,) = model_server.requests
    assert PARIS in str(request)
    assert turn.reply not in str(request)
    assert (await school.judge("right", turn))["measured"]["wrong"] == 0
    assert await school.candidates() == []


async def test_what_the_model_cannot_settle_waits_for_the_operator(make_school, model_server):
    school = await make_school(audit_share=1, user_daily_tokens=1_000)
    model_server.script(say({"verdict": "unsure"}).using(10, 10), say("It looks fine!").using(2_000, 10))
    for text in ("add my password is hunter22 to my shopping list", "flip a coin", PARIS):
        assert (await school.chat.say(text)).direct
        await audited(school)
    assert len(model_server.requests) == 2  # The third met the cap.
    assert "hunter22" not in str(model_server.requests)
    assert len(await school.checks()) == 3
    assert (await school.request("GET", ""))["measured"]["checked"] == 0
