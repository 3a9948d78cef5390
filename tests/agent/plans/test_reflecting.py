"""Each gate of a task, and each action."""

import pytest

from agent.journal import read_notes
from agent.plans.task import NOTE, Task
from tests.support.chat import until
from tests.support.model_server import call, calls, say
from tests.support.tasks import plan, remedy, step, verdict

NO_RICE = plan(step("a", "wish", item="tea"), step("b", "price", item="rice", after=["a"]))


async def reflections(shop, turn):
    task = Task.model_validate((await read_notes(shop.store, turn.origin.scope, turn.key))[NOTE])
    return [(one.gate, one.cause, one.action) for one in task.reflections]


@pytest.mark.parametrize(
    ("first", "gate", "mend", "last"),
    [
        (
            step("a", "price", item="rice"),
            "failure",
            remedy("fix_arguments", args={"item": "tea"}),
            ("price", "tea"),
        ),
        (step("a", "moody"), "failure", remedy("retry", "tool"), ("moody",)),
        (
            step("a", "price", item="moved"),
            "changed_state",
            remedy("another_tool", "information", tool="shop.total", args={"amounts": [1]}),
            ("total", [1]),
        ),
        (
            step("a", "price", item="oil", check={"field": "amount", "op": "<", "value": 5}),
            "criterion",
            remedy("narrow", "plan", args={"item": "jam"}),
            ("price", "jam"),
        ),
    ],
)
async def test_a_step_that_is_off_is_mended_and_run_again(shop, planning, first, gate, mend, last):
    planning.script(plan=plan(first), remedy=mend, check=verdict())
    turn = await shop.say("/plan shop")
    assert (turn.status, len(planning.ran), planning.ran[-1]) == ("done", 2, last)
    assert await reflections(shop, turn) == [(gate, mend["cause"], mend["action"])]


async def test_a_reference_to_a_part_that_is_not_there_is_mended_with_the_result_in_hand(shop, planning):
    planning.script(
        plan=plan(step("a", "price", item="tea"), step("b", "total", amounts=["{{a.cost}}"])),
        remedy=remedy("fix_arguments", args={"amounts": ["{{a.amount}}"]}),
        check=verdict(),
    )
    assert (await shop.say("/plan shop")).status == "done"
    assert 'there is no cost in {"amount":3}' in planning.asked["remedy"][0]
    assert planning.ran == [("price", "tea"), ("total", [3])]


async def test_missing_information_is_asked_of_the_user(shop, planning):
    planning.script(
        plan=plan(step("a", "price", item="tea"), step("b", "price", item="?")),
        remedy=remedy("ask_user", "information", "Which item?"),
    )
    turn = await shop.say("/plan shop")
    assert (turn.status, turn.reply.splitlines()[-1]) == ("partial", "Which item?")
    assert await reflections(shop, turn) == [("missing_information", "information", "ask_user")]


async def test_a_sub_goal_that_makes_no_progress_is_reviewed_and_can_be_stopped(shop, planning):
    planning.script(
        plan=plan(step("a", goal="find a bargain")),
        subgoal=[call("shop_price", item="tea")] * 3,
        remedy=remedy("stop", "plan", "There is none."),
    )
    turn = await shop.say("/plan shop")
    assert (turn.status, turn.reply.splitlines()[-1]) == (
        "partial",
        "I stopped before the end: There is none.",
    )
    assert await reflections(shop, turn) == [("no_progress", "plan", "stop")]


@pytest.mark.parametrize(
    ("item", "gate", "why"),
    [("slow", "raised_risk", "may have had its effect"), ("broken", "failure", "not safe to repeat")],
)
async def test_an_unsafe_call_is_never_retried_and_can_be_escalated(shop, planning, item, gate, why):
    planning.script(
        plan=plan(step("a", "order", item=item)),
        remedy=[remedy("retry"), remedy("escalate", "tool", "Was it ordered?")],
    )
    turn = await shop.say("/plan order it")
    assert (turn.status, planning.ran) == ("partial", [("order", item)])
    assert why in planning.asked["remedy"][1]
    assert await reflections(shop, turn) == [(gate, "tool", "escalate")]
    [handoff] = (await shop.admin.get("/admin/api/handoffs")).json()["items"]
    assert handoff["summary"].startswith("Was it ordered?")


async def test_a_denied_step_ends_the_task_with_no_model_call(shop, planning):
    planning.script(plan=plan(step("a", "pay", amount=5), step("b", "order", item="tea", after=["a"])))
    turn = await shop.approve(await shop.say("/plan buy"), False)
    assert (turn.status, turn.usage.model_calls, planning.ran) == ("partial", 1, [])
    assert await reflections(shop, turn) == [("raised_risk", "plan", "stop")]


async def test_the_same_advice_twice_ends_it_with_what_there_is(shop, planning):
    mends = [remedy("fix_arguments", args={"item": item}) for item in ("corn", "oats")]
    planning.script(plan=NO_RICE, remedy=mends)
    turn = await shop.say("/plan shop")
    assert (turn.status, planning.ran[-1]) == ("partial", ("price", "corn"))
    assert "Shop wish: kept" in turn.reply


async def test_a_replan_names_what_failed_and_keeps_the_finished_steps(shop, planning):
    new = [NO_RICE["steps"][0], step("c", "price", item="jam")]
    planning.script(
        plan=[NO_RICE, plan(*new), plan(*new, failed="rice is sold")],
        remedy=remedy("replan", "plan", "They sell no rice."),
        check=verdict(),
    )
    assert (await shop.say("/plan shop")).status == "done"
    assert "They sell no rice." in planning.asked["plan"][1]
    assert "failed: Field required" in planning.asked["plan"][2]
    assert planning.ran == [("wish", "tea"), ("price", "rice"), ("price", "jam")]


@pytest.mark.parametrize("approve", [True, False])
@pytest.mark.parametrize(
    "script",
    [
        {"plan": plan(step("c", "order", item="jam"), failed="no rice"), "remedy": remedy("replan")},
        {"remedy": remedy("another_tool", tool="shop.order", args={"item": "jam"})},
    ],
)
async def test_adding_a_risky_action_needs_approval(shop, planning, script, approve):
    planning.script(plan=NO_RICE, check=verdict())
    planning.script(**script)
    turn = await shop.say("/plan shop")
    assert turn.status == "waiting_approval"
    assert "- tool: shop.order\n      args:\n          item: jam" in turn.reply
    assert ("order", "jam") not in planning.ran
    turn = await shop.approve(turn, approve)
    assert (turn.status, planning.ran.count(("order", "jam"))) == (("done", 1) if approve else ("partial", 0))


async def test_a_replan_cannot_widen_a_look_up_into_a_change_unasked(shop, planning):
    wider = plan(step("b", "wish", item="rice"), failed="no rice")
    planning.script(plan=[plan(step("a", "price", item="rice")), wider], remedy=remedy("replan"))
    assert (await shop.say("/plan price rice")).status == "waiting_approval"
    assert planning.ran == [("price", "rice")]


def looking(item, **more):
    return plan(step(item, "price", item=item), **more)


async def test_a_poor_score_leads_to_a_replan_and_is_kept_as_a_lesson(shop, planning):
    poor = verdict("Tea is 3.", 4, problem="Jam was left out", advice="Price every item named")
    planning.script(
        plan=[looking("tea"), looking("jam", failed="both priced")], check=[poor, verdict("3 and 4.")]
    )
    turn = await shop.say("/plan price tea and jam")
    assert (turn.status, turn.reply) == ("done", "3 and 4.")
    assert "Jam was left out Price every item named" in planning.asked["plan"][1]

    async def lessons():
        return (await shop.admin.get("/admin/api/reflections", params={"kind": "lesson"})).json()["items"]

    assert "Price every item named" in (await until(lessons))[0]["text"]


@pytest.mark.parametrize(
    ("advice", "checks", "why"), [("abc", 3, "two new plans"), ("aab", 2, "same problem")]
)
async def test_replans_are_bounded_and_the_best_result_is_marked_partial(shop, planning, advice, checks, why):
    planning.script(
        plan=[looking("tea"), looking("jam", failed="x"), looking("oil", failed="y")],
        check=[
            verdict(f"Scored {score}.", score, advice=word)
            for score, word in zip((5, 2, 3), advice, strict=True)
        ],
    )
    turn = await shop.say("/plan shop")
    assert (turn.status, len(planning.asked["check"])) == ("partial", checks)
    assert turn.reply.startswith("Scored 5.")
    assert why in turn.reply


async def test_the_final_reply_cannot_claim_what_no_step_did(shop, planning):
    planning.script(
        plan=looking("tea"), check=[verdict("I've set a reminder for you."), verdict("Tea is 3.")]
    )
    assert (await shop.say("/plan price tea and remind me")).reply == "Tea is 3."


async def test_a_setting_adds_the_final_check_to_chat_turns_that_used_several_tools(
    make_shop, planning, model_server
):
    shop = await make_shop(final_check=True)
    model_server.script(call("shop_price", item="oil"), say("9"))
    assert (await shop.say("oil?")).usage.model_calls == 2
    model_server.script(
        calls(call("shop_price", item="tea"), call("shop_price", item="jam")), say("3"), say("3 and 4")
    )
    planning.script(chat_check=[{"score": 3, "problem": "Jam is left out."}, {"score": 9}])
    turn = await shop.say("tea and jam?")
    assert (turn.reply, turn.usage.model_calls) == ("3 and 4", 5)
    assert any(
        "Jam is left out." in str(body) and body["model"] == "planner" for body in model_server.requests
    )


async def test_a_replan_cannot_repeat_a_change_that_fell_short_of_its_check(shop, planning):
    tea = step("a", "order", item="tea", check={"op": "==", "value": "delivered"})
    again = plan(step("c", "order", item="tea"), failed="delivery")
    planning.script(
        plan=[plan(tea, step("b", "order", item="jam")), again, looking("oil", failed="delivery")],
        remedy=remedy("replan"),
        check=verdict(),
    )
    await shop.say("/plan order both")
    assert "must not be done again" in planning.asked["plan"][2]
    assert planning.ran.count(("order", "tea")) == 1


async def test_after_one_denial_no_other_step_is_put_to_the_user(shop, planning):
    planning.script(plan=plan(step("a", "pay", amount=1), step("b", "pay", amount=2)))
    turn = await shop.approve(await shop.say("/plan pay both"), False)
    assert (turn.status, planning.ran) == ("partial", [])
