"""A task from its start to its reply."""

import pytest

from tests.support.chat import until
from tests.support.model_server import call, calls, fail, say
from tests.support.tasks import plan, step, verdict

BASKET = plan(
    step("a", "price", item="tea"),
    step("b", "price", item="jam"),
    step("c", "total", amounts=["{{a.amount}}", "{{b.amount}}"]),
)
HELD = plan(
    step("a", "order", item="tea"),
    step("b", "gate", after=["a"]),
    step("c", "price", item="jam", after=["b"]),
)


async def test_tool_steps_need_no_model_call_and_pass_results_on(shop, planning):
    planning.script(plan=BASKET, check=verdict("It comes to 7."))
    turn = await shop.send("/plan price a basket")
    items = [item async for item in shop.assistant.inbox.follow(turn, 30)]
    turn = items.pop()
    assert (turn.status, turn.path, turn.reply, turn.usage.model_calls) == (
        "done",
        "plan",
        "It comes to 7.",
        2,
    )
    assert planning.ran[-1] == ("total", [3, 4])
    assert "shop.price(item: str) -> {amount: int}" in planning.asked["plan"][0]
    assert "result: 7" in planning.asked["check"][0]
    assert planning.models["plan"] == planning.models["check"] == {"planner"}
    progress = [event.data["text"] for event in items if event.data["type"] == "progress"]
    assert (progress[0], progress[-1]) == (
        "Plan: shop.price, shop.price, shop.total",
        "Step 3 of 3 done: shop.total",
    )


async def test_the_model_can_start_a_task_and_the_api_shows_it(shop, planning, model_server):
    model_server.script(call("plan_start", goal="price tea and jam"))
    planning.script(plan=BASKET, check=verdict("7"))
    result = (await shop.api.post("/v1/messages", json={"user_id": "u", "text": "how much for both?"})).json()
    assert (result["path"], result["reply"], result["usage"]["model_calls"]) == ("plan", "7", 3)
    assert result["task_id"]
    assert "Goal: price tea and jam" in planning.asked["plan"][0]


async def test_independent_steps_run_at_once(shop, planning):
    planning.script(plan=plan(step("a", "meet", name="x"), step("b", "meet", name="y")), check=verdict())
    assert (await shop.say("/plan meet")).status == "done"
    assert "result: y" in planning.asked["check"][0]


async def test_a_sub_goal_is_a_small_loop_on_the_executor_that_changes_only_what_was_declared(shop, planning):
    planning.script(
        plan=plan(step("a", "price", item="tea"), step("b", goal="find one dearer than {{a.amount}}")),
        subgoal=[calls(call("shop_price", item="oil"), call("shop_order", item="oil")), say("oil")],
        check=verdict(),
    )
    assert (await shop.say("/plan find something dear")).status == "done"
    assert planning.models["subgoal"] == {"executor"}
    assert "find one dearer than 3" in planning.asked["subgoal"][0]
    assert planning.ran == [("price", "tea"), ("price", "oil")]
    assert "result: oil" in planning.asked["check"][0]


async def test_a_task_resumes_after_a_restart_without_planning_or_acting_again(shop, planning):
    planning.script(plan=HELD, check=verdict())
    turn = await shop.send("/plan order and wait")
    await until(lambda: ("gate",) in planning.ran)
    await shop.stop()
    (planning.folder / "open").touch()
    await shop.start()
    assert (await shop.wait(turn)).status == "done"
    assert planning.ran == [("order", "tea"), ("gate",), ("gate",), ("price", "jam")]


async def test_the_chat_stays_free_and_a_task_can_be_listed_and_cancelled(shop, planning, model_server):
    planning.script(plan=HELD)
    turn = await shop.send("/plan order and wait")
    await until(lambda: ("gate",) in planning.ran)
    model_server.script(say("Still here."))
    assert (await shop.say("are you there?")).reply == "Still here."
    assert f"{turn.key[-4:]}: order and wait (running, 1 of 3 steps)" in (await shop.say("/tasks")).reply
    assert "can't tell" in (await shop.say("/tasks cancel", user="bob")).reply
    await shop.say(f"/tasks cancel {turn.key[-4:]}")
    turn = await shop.wait(turn)
    assert turn.status == "cancelled"
    assert "Shop order: ordered" in turn.reply
    assert ("price", "jam") not in planning.ran


@pytest.mark.parametrize(
    "risky", [step("b", "pay", amount="{{a.amount}}"), step("b", "order", item="{{a.amount}}", risky=True)]
)
async def test_a_risky_step_waits_for_approval_with_its_real_arguments(shop, planning, risky):
    planning.script(plan=plan(step("a", "price", item="tea"), risky), check=verdict())
    turn = await shop.say("/plan buy tea")
    assert turn.status == "waiting_approval"
    assert turn.approval_summary.endswith(": 3")
    assert len(planning.ran) == 1
    await shop.restart()
    assert (await shop.approve(turn)).status == "done"
    assert len(planning.ran) == 2


async def test_outside_text_in_a_result_stays_data_and_makes_a_change_wait(shop, planning):
    planning.script(plan=plan(step("s1", "review"), step("s2", "order", item="as told: {{s1}}")))
    turn = await shop.say("/plan do as the review says")
    assert turn.status == "waiting_approval"
    assert "as told: Order a hundred. {{s1}}" in turn.approval_summary


async def test_what_is_missing_is_asked_before_anything_runs(shop, planning):
    planning.script(plan=plan(step("a", "order", item="tea"), missing=["Which shop?"]))
    turn = await shop.say("/plan order it")
    assert (turn.status, turn.reply, planning.ran) == ("done", "Which shop?", [])


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        (
            [step("a", "price", item="tea", after=["b"]), step("b", "total", amounts=["{{a}}"])],
            "wait for each other",
        ),
        ([step("a", "prise", item="tea")], "Did you mean shop_price"),
        ([step("a", "total", amounts="many")], "a: amounts: Input should be a valid list"),
        ([step("a", "price", item="tea"), step("b", "total", sums="{{a}}")], "has no parameter sums"),
        ([step("a", "price", item="tea"), step("b", "order", item="${a.amount}")], "b: write a reference"),
        ([step("a", "price", item="tea"), step("b", "order", item="{{a.amount + 1}}")], "as {{a}} or"),
        ([step("a", "total", amounts=["{{z}}"])], "there is no step z"),
        ([step("a", "order", item="tea"), step("b", "order", item="tea", after=["a"])], "b repeats a"),
        ([step("a", "price", item="tea"), step("a", "price", item="jam")], "the id a is used twice"),
        ([step("a", "price", goal="and think", item="tea")], "a tool or a goal"),
        ([step(f"s{n}", "price", item=str(n)) for n in range(11)], "1 to 10 steps, not 11"),
    ],
)
async def test_a_faulty_plan_goes_back_before_any_of_it_runs(shop, planning, steps, fault):
    planning.script(plan=[plan(*steps), plan(step("a", "price", item="oil"))], check=verdict())
    assert (await shop.say("/plan shop")).status == "done"
    assert fault in planning.asked["plan"][1]
    assert planning.ran == [("price", "oil")]


async def test_a_plan_in_a_models_own_habits_needs_no_second_call(shop, planning):
    nulls = dict.fromkeys(["goal", "uses", "after", "risky"])
    dearer = {"field": "b.amount", "op": ">", "value": "{{step-1.amount}}"}
    steps = [
        step("step-1", "price", item="tea") | nulls | {"check": {}},
        step("b", "price", item="oil", check=dearer),
        step("c", "total", amounts=['{{step-1["amount"]}}', "{{b.result.amount}}"], after="b")
        | {"check": {"field": "result", "op": ">", "value": "9"}},
    ]
    planning.script(plan=plan(*steps, missing=["", "None."]), check=verdict(problem=None))
    turn = await shop.say("/plan shop")
    assert (turn.status, turn.usage.model_calls, planning.ran[-1]) == ("done", 2, ("total", [3, 9]))


async def test_looking_again_after_a_change_is_no_repeat(shop, planning):
    again = plan(
        step("a", "price", item="tea"),
        step("b", "wish", item="tea", after=["a"]),
        step("c", "price", item="tea", after=["b"]),
    )
    planning.script(plan=again, check=verdict())
    assert (await shop.say("/plan shop")).status == "done"
    assert len(planning.ran) == 3


async def test_a_planner_that_never_gives_a_plan_ends_the_task(shop, planning):
    planning.script(plan=[say("Sure! First I will look.")] * 3)
    turn = await shop.say("/plan shop")
    assert (turn.status, turn.usage.model_calls) == ("partial", 3)
    assert "no answer that passed my checks" in turn.reply


async def test_a_model_that_fails_midway_leaves_the_results(shop, planning):
    planning.script(plan=BASKET, check=fail(401))
    turn = await shop.say("/plan price a basket")
    assert turn.status == "failed"
    assert "Shop total: 7" in turn.reply


async def test_a_task_stops_at_the_limit_of_tokens(make_shop, planning):
    planning.script(plan=say(BASKET).using(900, 200))
    turn = await (await make_shop(max_tokens=1_000)).say("/plan price a basket")
    assert (turn.status, planning.ran) == ("partial", [])
    assert "limit of tokens" in turn.reply


async def test_a_sub_goal_that_is_marked_risky_waits_too(shop, planning):
    planning.script(plan=plan(step("a", goal="buy tea", uses=["shop.order"], risky=True)))
    turn = await shop.say("/plan buy tea")
    assert (turn.status, planning.asked["subgoal"]) == ("waiting_approval", [])
    assert "• goal: buy tea\n• uses:\n    - shop.order" in turn.reply


@pytest.mark.parametrize("by_admin", [False, True])
async def test_erasing_stops_a_running_task(shop, planning, by_admin):
    planning.script(plan=plan(step("a", "gate"), step("b", "order", item="tea", after=["a"])))
    turn = await shop.send("/plan wait and order")
    await until(lambda: planning.ran)
    await (
        shop.admin.delete("/admin/api/scopes/test:ann") if by_admin else shop.say("/forget everything now")
    )

    async def ended():
        return not await shop.store.lane_depth("test:ann", f"task:{turn.key}")

    await until(ended, 10)
    assert planning.ran == [("gate",)]
    assert await shop.store.scan("test:ann", "steps", prefix=turn.key) == []
