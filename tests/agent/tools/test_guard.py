"""What the guard checks before a call, and what it makes of the result."""

from typing import Annotated

import pytest
from pydantic import AfterValidator

from agent.tools import guard
from agent.tools.observation import SHOWN, Call, Observation
from agent.tools.sources import supplied
from offhand import Skill, ToolError
from tests.support.model_server import call, calls, say


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(guard, "RETRY_PAUSES", (0, 0))


async def test_wrong_arguments_are_named_with_an_example_and_nothing_runs(rig):
    rig.add_pay(example={"amount": 5})
    await rig.start()
    wrong = [call("desk_pay", amount="lots"), call("desk_pay", amount=1, scope="other"), call("desk_pay")]
    await rig.ask(calls(*wrong), say("Sorry."))
    assert [result["error"].split(":")[0] for result in rig.results] == ["amount", "scope", "amount"]
    assert all('Example: {"amount": 5}' in result["next_action"] for result in rig.results)
    assert rig.done == []


async def test_arguments_that_are_not_one_sound_object_leave_the_next_request_valid(rig):
    rig.add_pay()
    await rig.start()
    texts = [
        "[1]",
        '{"amount": 1}{"amount": 2}',
        '{"amount": 1',
        "null",
        '{"amount": NaN}',
        '{"amount": 1e999}',
    ]
    texts += ['{"amount": 1, "to": "\\ud800"}', '{"amount": %s}' % ("[" * 199 + "]" * 199)]
    turn = await rig.ask(calls(*(call("desk_pay", text) for text in texts)), say("Sorry."))
    assert [result["code"] for result in rig.results] == ["invalid_arguments"] * len(texts)
    assert (turn.status, rig.done) == ("done", [])


async def test_null_stands_for_the_default_and_json_text_for_its_list(rig):
    @rig.skill.tool(risk="read")
    async def seek(ctx, words: list[str], limit: int = 5, note: str | None = "x", raw: str = ""):
        return [words, limit, note, raw]

    await rig.start()
    meant = call("desk_seek", words='["a"]', limit=None, note=None, raw="[1]")
    await rig.ask(calls(meant, call("desk_seek", words=None)), say("There."))
    assert rig.results[0]["data"] == [["a"], 5, None, "[1]"]
    assert rig.results[1]["code"] == "invalid_arguments"


async def test_a_validator_that_crashes_is_a_tool_error(rig):
    @rig.skill.tool(risk="read")
    async def odd(ctx, name: Annotated[str, AfterValidator(lambda name: {}[name])]): ...

    await rig.start()
    await rig.ask(call("desk_odd", name="x"), say("Sorry."))
    assert rig.results[0]["code"] == "crashed"


async def test_a_misspelt_name_gets_a_hint_and_the_mended_call_may_be_confirmed(rig):
    rig.add_pay()
    await rig.start()
    turn = await rig.ask(
        call("desk pya"), call("desk_pay", amount=1), say("Your payment has been processed.")
    )
    assert rig.results[0]["code"] == "unknown_tool" and "desk_pay" in rig.results[0]["next_action"]
    assert (turn.status, rig.done) == ("done", [1])


async def test_a_role_hides_a_tool_and_refuses_it(rig):
    rig.add_pay(roles="cashier")
    await rig.start()
    await rig.ask(call("desk_pay", amount=1), say("Sorry."))
    assert "desk_pay" not in str([body["tools"] for body in rig.requests])
    assert (rig.results[0]["code"], rig.done) == ("forbidden", [])
    await rig.ask(call("desk_pay", amount=2), say("Paid."), user="bob", roles=("cashier",))
    assert rig.done == [2]
    assert [item["status"] for item in await rig.listed("audit")] == ["ok", "error"]


async def test_a_sourced_argument_comes_from_the_user_or_a_result(rig):
    rig.add_pay(sourced="to")
    rig.add_look({"account": "B-2"})
    await rig.start()
    pay = [call("desk_pay", amount=n, to=to) for n, to in enumerate(["A-1", "B-2", "C-3"])]
    await rig.ask(calls(call("desk_look"), *pay), say("Two of three."), text="pay A-1 and the usual")
    assert rig.done == ["", 0, 1]
    assert rig.results[-1]["code"] == "unsourced"


@pytest.mark.parametrize(
    ("value", "text", "expected"),
    [
        ("A-10", "order a-10, please", True),
        ("A-10", "order A-100", False),
        ("A100", "订单A100退款", True),
        (1200.5, "send 1,200.50", True),
        (12.5, "12,50 euros", True),
        (12, "send 120", False),
        (["x1", "x2"], "x1 only", False),
    ],
)
def test_what_counts_as_supplied(value, text, expected):
    assert supplied(value, [text], []) is expected


def test_an_echo_vouches_for_nothing():
    echo = Call(tool="a.b", arguments={"id": "Z-9"}, observation=Observation(status="ok", data="no Z-9 here"))
    assert not supplied("Z-9", [], [echo])


async def test_an_observation_is_structured_and_an_exception_stays_in_the_log(rig, caplog):
    @rig.skill.tool(risk="write")
    async def book(ctx):
        raise ToolError("Full.", code="full", retryable=True, suggestion="Try Monday.")

    rig.add_look(RuntimeError("key sk-123"))
    await rig.start()
    await rig.ask(calls(call("desk_book"), call("desk_look")), say("Sorry."))
    full, crashed = rig.results
    assert full.pop("next_action").startswith("Try Monday.")
    assert full.pop("audit_id") == (await rig.listed("audit"))[0]["audit_id"]
    assert full == {"status": "error", "error": "Full.", "code": "full", "retryable": True}
    assert crashed["code"] == "crashed"
    assert "sk-123" in caplog.text and "sk-123" not in str(rig.requests)


async def test_a_large_result_is_cut_and_says_so(rig):
    rig.add_look("x" * 50_000)
    await rig.start()
    await rig.ask(call("desk_look"), say("Long."))
    assert len(rig.results[0]["data"]) == SHOWN and "50000" in rig.results[0]["cut"]


@pytest.mark.parametrize(
    "result",
    [{"name": "caf\udce9", "ratio": float("nan"), "raw": b"\xff", "big": 10**40}, ToolError("caf\udce9")],
)
async def test_text_and_numbers_that_json_cannot_carry_do_not_break_the_turn(rig, result):
    rig.add_look(result)
    await rig.start()
    turn = await rig.ask(call("desk_look"), say("Odd."))
    assert turn.status == "done" and "caf" in str(rig.results)


@pytest.mark.parametrize(("repeatable", "attempts"), [(True, 3), (False, 1)])
async def test_only_what_is_safe_to_repeat_is_retried(rig, repeatable, attempts):
    @rig.skill.tool(risk="write", repeatable=repeatable)
    async def flaky(ctx) -> str:
        rig.done.append(ctx.call_id)
        if len(rig.done) < 3:
            raise ToolError("Busy.", retryable=True)
        return "fine"

    await rig.start()
    await rig.ask(call("desk_flaky"), say("Well."))
    assert rig.done == rig.done[:1] * attempts
    assert rig.results[0]["status"] == ("ok" if repeatable else "error")


@pytest.mark.parametrize(("risk", "code"), [("read", "timeout"), ("write", "outcome_unknown")])
async def test_a_timeout(rig, risk, code):
    rig.add_stall(risk=risk, timeout=0.05)
    await rig.start()
    await rig.ask(call("desk_stall"), say("Sorry."))
    assert (rig.results[0]["code"], len(rig.done)) == (code, 1)


@pytest.mark.parametrize(
    "error", [ConnectionError(), SystemExit(), ToolError("Lost.", code="outcome_unknown")]
)
async def test_an_effect_that_broke_off_is_not_made_again(rig, error):
    @rig.skill.tool(risk="write")
    def send(ctx, amount: float, to: str = "shop"):
        rig.done.append(amount)
        raise error

    await rig.start()
    await rig.ask(call("desk_send", amount=5), call("desk_send", amount="5.0", to="shop"), say("Unsure."))
    assert [result["status"] for result in rig.results] == ["unknown", "unknown"]
    assert rig.done == [5]


async def test_a_change_is_repeated_only_after_another_change(rig):
    rig.add_pay()
    await rig.start()
    await rig.ask(*(call("desk_pay", amount=amount) for amount in (1, 1, 2)), say("Paid."))
    await rig.ask(calls(*(call("desk_pay", amount=amount) for amount in (3, 4, 3))), say("Paid."))
    assert rig.done == [1, 2, 3, 4, 3]


async def test_the_audit_log_holds_effects_and_no_reads_and_comes_in_pages(rig):
    rig.add_pay()
    rig.add_look()
    chat = await rig.start()
    await rig.ask(
        calls(call("desk_look"), call("desk_pay", amount=1), call("desk_pay", amount=2)), say("Ok.")
    )
    await rig.ask(call("desk_pay", amount=3), say("Ok."), user="bob")
    first = (await chat.admin.get("/admin/api/audit?limit=2")).json()
    items = first["items"] + await rig.listed("audit", cursor=first["next_cursor"])
    assert [(item["speaker"], item["arguments"]["amount"]) for item in items] == [
        ("bob", 3),
        ("ann", 2),
        ("ann", 1),
    ]
    assert len(await rig.listed("audit", scope="test:bob")) == 1
    assert await rig.listed("audit", tool="desk.look") == []
    assert (await chat.admin.get("/admin/api/audit?cursor=?")).is_client_error
    assert (await chat.api.get("/admin/api/audit")).status_code in (401, 403)


async def test_nothing_is_stored_for_an_unnamed_user(rig):
    @rig.skill.tool(risk="read")
    async def count(ctx) -> None:
        await ctx.storage.put("n", 1)

    rig.add_shelf()
    chat = await rig.start()
    await rig.ask(calls(call("desk_count"), call("desk_keep", item="x")), say("No."), roles=("anonymous",))
    assert [result["code"] for result in rig.results] == ["forbidden", "forbidden"]
    assert await chat.store.scan("test:ann", "skill:desk") == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"risk": "low"}, "risk is one of"),
        ({"risk": "read", "sourced": "id"}, "has no parameter id"),
        ({"risk": "write", "approver": "operator"}, "would never be asked"),
    ],
)
def test_a_wrong_declaration_is_refused(options, message):
    def tool(ctx, name: str): ...

    with pytest.raises(ValueError, match=message):
        Skill("desk").tool(**options)(tool)
