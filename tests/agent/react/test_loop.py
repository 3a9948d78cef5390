"""Gates, limits, poor output and a model that fails."""

import asyncio
import threading

import pytest

from agent import gates
from agent.tools.observation import Call, Observation
from offhand import ToolError
from tests.support.model_server import call, calls, fail, say

LOOK = call("desk_look")
INTENT = "intents: [{name: desk.look, patterns: [have a look]}]"

GATES = [
    ("invalid_arguments", False, "failure execution fix_arguments", "Correct the arguments"),
    ("busy", True, "failure tool retry", "Try once more"),
    ("failed", False, "failure tool another_tool", "Try another tool"),
    ("unknown_tool", False, "failure plan another_tool", "Try another tool"),
    (None, False, "criterion execution narrow", "ask for less"),
    ("outcome_unknown", False, "raised_risk tool escalate", "hand over to the operator"),
    ("forbidden", False, "raised_risk plan escalate", "hand over to the operator"),
    ("denied", False, "raised_risk plan stop", "it was not done"),
    ("unsourced", False, "missing_information information ask_user", "ask the user"),
    ("missing_information", False, "missing_information information ask_user", "ask the user"),
    ("changed_state", False, "changed_state information replan", "present state"),
]


async def test_each_gate_gives_its_advice_and_hands_the_turn_to_the_planner(rig, monkeypatch):
    monkeypatch.setattr("agent.tools.guard.RETRY_PAUSES", ())

    @rig.skill.tool(risk="read")
    async def meet(ctx, code: str | None, retryable: bool) -> str:
        if code:
            raise ToolError("No.", code=code, retryable=retryable)
        return "x" * 9_000

    rig.add_look()
    await rig.start(planner_model="planner")
    for user, (code, retryable, verdict, words) in enumerate(GATES):
        await rig.ask(LOOK, call("desk_meet", code=code, retryable=retryable), say("Well."), user=str(user))
        assert [body["model"] for body in rig.requests[-3:]] == ["main", "main", "planner"], code
        fine, met = rig.results
        assert "next_action" not in fine and words in met["next_action"], code
        seen = Observation(**met | {"data": "x" * 9_000})
        advice = gates.inspect(Call(tool="desk.meet", arguments={}, observation=seen), [])
        assert f"{advice.gate} {advice.cause} {advice.action}" == verdict


async def test_the_same_call_and_result_three_times_ends_with_what_was_found(rig):
    rig.add_look("42 boxes")
    await rig.start()
    turn = await rig.ask(LOOK, LOOK, LOOK)
    assert "already had this result" in rig.results[1]["next_action"]
    assert turn.status == "partial" and "same result" in turn.reply and turn.reply.count("42 boxes") == 1


async def test_the_same_call_with_new_results_is_progress(rig):
    @rig.skill.tool(risk="read")
    async def look(ctx) -> str:
        return ctx.call_id

    await rig.start()
    assert (await rig.ask(LOOK, LOOK, LOOK, LOOK, say("There."))).status == "done"


@pytest.mark.parametrize(
    ("setting", "words"), [({"max_steps": 2}, "steps"), ({"max_tokens": 1_500}, "tokens")]
)
async def test_a_limit_ends_the_turn_and_names_what_was_changed(rig, setting, words):
    rig.add_pay()
    await rig.start(**setting)
    turn = await rig.ask(*(call("desk_pay", amount=amount).using(900, 100) for amount in (1, 2, 3)))
    assert (turn.status, rig.done) == ("partial", [1, 2])
    assert f"limit of {words}" in turn.reply and turn.reply.count("Desk pay") == 2


async def test_the_time_limit(rig):
    await rig.start(max_seconds=0.3)
    turn = await rig.ask(say("Late.").held(threading.Event()))
    assert turn.status == "partial" and "time limit" in turn.reply


async def test_reads_run_together_and_a_change_waits_for_them(rig):
    three = asyncio.Barrier(3)

    @rig.skill.tool(risk="read", timeout=10)
    async def look(ctx, at: int) -> int:
        await three.wait()
        rig.done.append("read")
        return at

    rig.add_pay()
    await rig.start()
    reads = [call("desk_look", at=at) for at in range(6)]
    await rig.ask(calls(*reads[:3], call("desk_pay", amount=1), *reads[3:]), say("Ok."))
    assert rig.done == ["read"] * 3 + [1] + ["read"] * 3
    assert [result["data"] for result in rig.results] == [0, 1, 2, "paid", 3, 4, 5]


async def test_calls_that_were_cut_off_are_not_run_and_are_tried_once_more(rig):
    rig.add_pay()
    await rig.start()
    cut = call("desk_pay", amount=1_000).cut_off()
    assert (await rig.ask(cut, call("desk_pay", amount=2), say("Paid."))).status == "done"
    assert "ran out of room" in rig.requests[1]["messages"][-1]["content"]
    turn = await rig.ask(cut, cut)
    assert (turn.status, rig.done) == ("partial", [2]) and "length limit" in turn.reply


async def test_text_that_is_empty_or_cut_off(rig):
    await rig.start()
    assert (await rig.ask(say(" "), say("Here."))).reply == "Here."
    assert "no answer" in (await rig.ask(say(""), say(""))).reply
    turn = await rig.ask(say("It begins").cut_off())
    assert turn.status == "partial" and turn.reply.startswith("It begins")


async def test_a_copy_of_the_context_block_is_not_sent(rig):
    await rig.start()
    turn = await rig.ask(say("<context>\nNow: Friday"), say("<context>Now</context>\nUse a `<context>` tag."))
    assert turn.reply == "Use a `<context>` tag."


async def test_a_false_claim_never_becomes_the_reply(rig):
    @rig.skill.tool(risk="write")
    async def remind(ctx, when: str):
        if when == "never":
            raise ToolError("No such time.")

    await rig.start()
    claim, text = say("Reminder set for 5pm."), "remind me at 5pm"
    for first in ([], [call("desk_remind", when="never")]):
        turn = await rig.ask(*first, claim, claim, text=text)
        assert turn.status == "partial" and "Reminder set" not in turn.reply
    turn = await rig.ask(claim, call("desk_remind", when="17:00"), claim, text=text)
    assert (turn.status, turn.reply) == ("done", "Reminder set for 5pm.")


async def test_a_direct_failure_goes_to_the_agent_which_is_told_of_it(rig):
    rig.add_look(ToolError("The door is locked."))
    await rig.start(intents=INTENT)
    turn = await rig.ask(say("It is locked."), text="have a look")
    assert (turn.path, turn.reply, len(rig.done)) == ("agent", "It is locked.", 1)
    assert "The door is locked." in rig.requests[0]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("failure", "words"),
    [
        (fail(500, "cause-1", retry_after=0), "can't reach"),
        (fail(429, "cause-1", code="insufficient_quota"), "out of credit"),
        (fail(401, "cause-1"), "refused its key"),
    ],
)
async def test_a_failing_model_gives_the_user_plain_words_and_the_operator_the_cause(
    rig, caplog, failure, words
):
    rig.add_pay()
    await rig.start()
    rig.model.respond(lambda body: failure if body["messages"][-1]["role"] == "tool" else None)
    turn = await rig.ask(call("desk_pay", amount=1))
    assert turn.status == "failed" and words in turn.reply and "Desk pay: paid" in turn.reply
    assert "cause-1" in caplog.text and "cause-1" not in turn.reply
    assert (await rig.ask(say("Back."))).reply == "Back."


async def test_at_a_cap_the_direct_path_still_answers(rig):
    rig.add_look()
    chat = await rig.start(intents=INTENT, user_daily_tokens=100)
    await rig.ask(say("Dear.").using(200, 1))
    assert "Today's limit" in (await chat.say("and more")).reply
    assert (await chat.say("have a look")).reply == "seen"
    assert len(rig.requests) == 1
