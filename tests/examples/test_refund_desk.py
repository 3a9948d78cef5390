import pytest

from tests.support.model_server import call, calls, say

ANN = {"customer_id": "c1"}


@pytest.fixture(autouse=True)
async def desk(example, tmp_path):
    return await example("refund_desk", refunds_database=tmp_path / "shop.db")


def refund(order_id, amount):
    return [
        call("refunds_draft", order_id=order_id, reason="It leaks."),
        call("refunds_issue", order_id=order_id, amount=amount),
        say("That is settled."),
    ]


async def test_a_small_refund_is_checked_drafted_paid_once_and_audited(rig, desk):
    checks = [call(f"refunds_{tool}", order_id="A100") for tool in ("order", "policy")]
    script = [calls(call("refunds_customer"), *checks), *refund("A100", 18.5)]
    assert (await rig.ask(*script, text="A100 leaks", context=ANN)).status == "done"
    customer, order, policy, _, issued = (result["data"] for result in rig.results)
    assert (customer["name"], order["age_days"], policy["refundable"]) == ("Ann", 3, True)
    assert issued == {"order_id": "A100", "refunded": 18.5}
    assert [item["tool"] for item in await rig.listed("audit")] == ["refunds.issue", "refunds.draft"]
    assert (await desk.say("show order a100", context=ANN)).reply == "A100: Mug, 18.50, refunded."

    await rig.ask(*refund("A100", 18.5), text="A100 leaks", context=ANN, user="ann-again")
    assert "refunded already" in rig.results[-1]["error"]


@pytest.mark.parametrize("approve", [True, False])
async def test_a_large_one_waits_for_an_operator(rig, desk, approve):
    rig.model.script(*refund("A101", 420))
    message = {"user_id": "ann", "text": "A101 leaks", "context": ANN}
    result = (await desk.api.post("/v1/messages", json=message)).json()
    assert result["approval"]["summary"].startswith("Refund 420.00 to Ann for Espresso machine.")
    route = f"approvals/{result['approval']['id']}"
    assert (await desk.api.post(f"/v1/{route}", json={"user_id": "ann", "approve": True})).status_code == 403
    assert (await desk.admin.post(f"/admin/api/{route}", json={"approve": approve})).json()[
        "status"
    ] == "done"
    assert ("refunded" in (await desk.say("show order A101", context=ANN)).reply) is approve


async def test_the_policy_holds_whatever_the_model_tries(rig):
    cases = [
        ("A102", 45, "A102", ANN, "30 days"),
        ("A101", 99, "A101", ANN, "No refund of that amount"),
        ("B200", 80, "B200", ANN, "has no order"),
        ("B200", 80, "B200", {"customer_id": "c2"}, "blocked"),
        ("A100", 18.5, "A100", {}, "sign in"),
        ("A100", 18.5, "my mug", ANN, "neither the user nor a result"),
    ]
    for user, (order_id, amount, named, context, words) in enumerate(cases):
        await rig.ask(*refund(order_id, amount), text=f"{named} leaks", context=context, user=str(user))
        assert words in rig.results[-1]["error"]
    assert await rig.listed("approvals") == []
