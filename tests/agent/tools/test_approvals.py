import asyncio

import pytest

from bot.errors import AlreadyDone, Forbidden, NotFound
from tests.support.chat import until
from tests.support.model_server import call, calls, say

PAY = call("desk_pay", amount=70)


async def test_it_shows_the_exact_call_survives_a_restart_and_runs_once(rig):
    rig.add_pay(risk="high", preview=lambda ctx, amount: f"Pay {amount:.2f}")
    chat = await rig.start()
    turn = await rig.ask(PAY)
    assert turn.status == "waiting_approval" and rig.done == []
    assert turn.reply.endswith("Pay 70.00\n• amount: 70")
    assert (await rig.ask(say("Hello."), text="are you there")).reply == "Hello."

    await chat.restart()
    rig.model.script(say("Paid."))
    taps = await asyncio.gather(chat.approve(turn), chat.approve(turn), return_exceptions=True)
    assert sorted(type(tap).__name__ for tap in taps) == ["AlreadyDone", "Turn"]
    with pytest.raises(AlreadyDone, match="already approved"):
        await chat.approve(turn)
    assert ((await chat.wait(turn)).reply, rig.done) == ("Paid.", [70])
    assert [item["approval"] for item in await rig.listed("audit")] == [turn.approval]


async def test_it_is_bound_to_its_arguments_and_comes_one_at_a_time(rig):
    rig.add_pay(risk="high")
    chat = await rig.start()
    first = await rig.ask(calls(PAY, call("desk_pay", amount=700)), say("One of two."))
    second = await chat.approve(first)
    assert (second.status, rig.done) == ("waiting_approval", [70]) and "700" in second.reply
    with pytest.raises(AlreadyDone):
        await chat.approve(first)
    assert ((await chat.approve(second, False)).status, rig.done) == ("done", [70])


async def test_a_refusal_holds_when_the_model_asks_again(rig):
    rig.add_pay(risk="high")
    chat = await rig.start()
    turn = await chat.approve(await rig.ask(PAY, PAY, say("I did not pay.")), False)
    assert [result["status"] for result in rig.results] == ["denied", "denied"]
    assert (turn.status, rig.done) == ("done", [])


async def test_only_the_asker_approves(rig):
    rig.add_pay(risk="high")
    chat = await rig.start()
    turn = await rig.ask(PAY, group="team")
    with pytest.raises(Forbidden):
        await chat.approve(turn, user="bob", group="team", roles=("operator",))
    with pytest.raises(NotFound):
        await chat.approve(turn, user="eve")
    [waiting] = await rig.listed("approvals")
    response = await chat.admin.post(f"/admin/api/approvals/{waiting['id']}", json={"approve": True})
    assert (response.status_code, rig.done) == (403, [])


@pytest.mark.parametrize(
    "rule",
    [
        {"approval": lambda ctx, amount: amount > 50},
        {"approval": lambda ctx, **arguments: asyncio.sleep(0, arguments["amount"] > 50)},
        {"cost": lambda ctx, amount: amount / 10, "max_cost": 5},
        {"cost": lambda ctx, amount: float("nan") if amount > 50 else 0},
    ],
)
async def test_a_rule_by_argument_or_cost(rig, rule):
    rig.add_pay(**rule)
    await rig.start()
    turn = await rig.ask(calls(call("desk_pay", amount=50), PAY))
    assert (turn.status, rig.done) == ("waiting_approval", [50])
    assert len(await rig.listed("approvals")) == 1


async def test_a_rule_that_fails_lets_nothing_through(rig):
    rig.add_pay(approval=lambda ctx: 1 / 0)
    await rig.start()
    await rig.ask(PAY, say("Sorry."))
    assert (rig.results[0]["status"], rig.done) == ("error", [])


async def test_it_expires(rig):
    rig.add_pay(risk="high")
    chat = await rig.start(approval_seconds=0.3)
    rig.model.script(PAY)
    sent = await chat.send("pay")
    await until(lambda: any("did not come in time" in outgoing.text for outgoing in chat.sent))
    turn = await chat.wait(sent)
    with pytest.raises(AlreadyDone):
        await chat.approve(turn)
    assert (turn.status, rig.done) == ("expired", [])


async def test_cancelling_withdraws_it(rig):
    rig.add_pay(risk="high")
    chat = await rig.start()
    turn = await rig.ask(PAY)
    assert await chat.assistant.approvals.stop(chat.origin()) == 1
    with pytest.raises(AlreadyDone):
        await chat.approve(turn)
    assert ((await chat.wait(turn)).status, rig.done) == ("cancelled", [])


async def test_an_operator_is_told_and_alone_may_approve_over_http(rig, bot_api):
    rig.add_pay(risk="high", approver="operator")
    operator = bot_api.person(7, "Olga")
    chat = await rig.start(operators=7, **bot_api.environment)
    rig.model.script(PAY, say("Paid."))
    result = (await chat.api.post("/v1/messages", json={"user_id": "al", "text": "pay"})).json()
    identifier = result["approval"]["id"]
    own = await chat.api.post(f"/v1/approvals/{identifier}", json={"user_id": "al", "approve": True})
    assert own.status_code == 403
    await operator.hear("Desk pay")

    answers = [
        await chat.admin.post(f"/admin/api/approvals/{identifier}", json={"approve": True}) for _ in "12"
    ]
    assert (answers[0].json()["reply"], answers[1].status_code, rig.done) == ("Paid.", 409, [70])
    assert (await rig.listed("approvals", status="approved"))[0]["decided_by"] == "admin"


async def test_the_askers_yes_does_not_stand_for_an_operators(rig):
    limit = [100]
    rig.add_pay(approval=lambda ctx, amount: amount > limit[0], approver="operator")
    chat = await rig.start()
    turn = await rig.ask(PAY, say("Paid."), quoted="Please pay 70.")
    limit[0] = 10
    turn = await chat.approve(turn)
    assert "operator's approval" in turn.reply and rig.done == []
    await chat.approve(turn, user="boss", roles=("operator",))
    assert rig.done == [70]


async def test_an_approved_call_runs_though_its_source_has_left_the_history(rig, monkeypatch):
    rig.add_pay(risk="high", sourced="to")
    chat = await rig.start()
    await rig.ask(say("Noted."), text="the account is B-2")
    turn = await rig.ask(call("desk_pay", amount=1, to="B-2"), say("Hello."), say("Paid."))
    monkeypatch.setattr("bot.turns.brief.EXCHANGES", 1)
    await chat.say("hello")
    await chat.approve(turn)
    assert rig.done == [1]


async def test_the_direct_path_asks_too(rig):
    rig.add_pay(risk="high")
    chat = await rig.start(intents='intents: [{name: desk.pay, patterns: ["pay {amount:number}"]}]')
    turn = await chat.say("pay 70")
    assert (turn.status, rig.done) == ("waiting_approval", [])
    assert ((await chat.approve(turn)).reply, rig.done, rig.requests) == ("paid", [70], [])
