from agent.tools.approval import APPROVALS
from agent.tools.audit import AUDIT
from memory.ids import public_id
from memory.store import Clear, Enqueue, Put
from tests.support.chat import until
from tests.support.model_server import call, fail, say


async def shown(desk, turn):
    return (await desk.admin.get(f"/admin/api/turns/{turn.id}")).json()


async def test_turns_are_filtered_and_paged(desk):
    first, second = await desk.say("opening hours"), await desk.say("stock", user="bob")
    third = await desk.ask("Tell me of kettles", say("They boil water."))

    async def ids(**params):
        return [item["id"] for item in await desk.listed("turns", **params)]

    assert await ids() == [third.id, second.id, first.id]
    assert await ids(scope="test:bob") == [second.id]
    assert await ids(path="agent") == await ids(q="BOIL kettles") == [third.id]
    assert await ids(status="failed") == []
    cursor = (await desk.admin.get("/admin/api/turns?limit=2")).json()["next_cursor"]
    assert await ids(cursor=cursor) == [first.id]
    assert (await desk.admin.get("/admin/api/turns/none")).status_code == 404


async def test_a_timeline_is_in_order_and_forgets_what_was_deleted(desk):
    fact = await desk.tell("I am vegetarian")
    replies = call("shop_stock").using(100, 10), say("Soup.").using(200, 20)
    turn = await desk.ask("suggest a vegetarian dinner", *replies, chat="other", context={"pin": "4711"})
    detail = await shown(desk, turn)
    assert detail["route"]["intent"] is None and detail["route"]["reason"]
    assert [step["type"] for step in detail["steps"]] == ["model", "tool", "model"]
    assert detail["steps"][1]["result"] == "<b>Teapots</b>" and detail["usage"]["input_tokens"] == 300
    assert fact["text"] in [entry["text"] for entry in detail["recalled"]]
    assert "context" not in detail
    await desk.admin.delete(f"/admin/api/reflections/{fact['id']}")
    assert {"id": fact["id"]} in (await shown(desk, turn))["recalled"]


async def test_a_task_shows_its_plan_and_is_cancelled_once(desk):
    await desk.say("opening hours")
    turn = await desk.start_task("Sort out my broken teapot")
    [task] = await desk.listed("tasks")
    assert [step["status"] for step in task["plan"]["steps"]] == ["done", "pending"]
    steps = (await shown(desk, turn))["steps"]
    assert [step.get("role") or step["tool"] for step in steps if step.get("tool") != "plan.start"][:3] == [
        "chat",
        "planner",
        "shop.stock",
    ]
    assert (await desk.admin.post(f"/admin/api/turns/{turn.id}/cancel")).status_code == 202
    await until(lambda: desk.listed("turns", status="cancelled"))
    assert (await desk.admin.post(f"/admin/api/turns/{turn.id}/cancel")).status_code == 409
    assert await desk.listed("approvals") == []


async def test_a_failed_turn_tells_the_operator_why_and_not_the_user(desk):
    turn = await desk.ask("Tell me of kettles", fail(402, "The balance is empty"))
    [listed] = await desk.listed("turns", status="failed")
    assert "HTTP 402: The balance is empty" in listed["cause"] and "balance is empty" not in turn.reply
    assert (await shown(desk, turn))["cause"] == listed["cause"]


async def test_an_audit_row_names_its_approver_after_the_approval_has_expired(desk, model_server):
    turn = await desk.ask("my money back please", call("shop_refund"))
    model_server.script(say("Done."))
    await desk.approve(turn, user="olga", roles=("operator",))
    [record] = await desk.store.scan("test:ann", AUDIT)
    older = {name: value for name, value in record.value.items() if name != "decided_by"}
    await desk.store.commit("test:ann", [Put(AUDIT, "0", older)])
    assert [row["decided_by"] for row in await desk.listed("audit")] == ["test:olga olga"] * 2
    await desk.store.commit("test:ann", [Clear(APPROVALS)])
    assert [row["decided_by"] for row in await desk.listed("audit")] == ["test:olga olga", None]


async def test_a_parked_job_is_retried_or_dropped(desk):
    async def park():
        [job] = await until(lambda: desk.store.claim(["odd"], [], limit=1, lease=30))
        await desk.store.park(job, "it broke")
        return (await desk.listed("jobs"))[0]

    await desk.store.commit("test:ann", [Enqueue("odd", "odd", {"text": "half \ud83d"})])
    job = await park()
    assert (job["error"], job["payload"]) == ("it broke", '{"text":"half ?"}')
    assert (await desk.admin.post(f"/admin/api/jobs/{job['id']}/retry")).status_code == 204
    job = await park()
    assert (await desk.admin.delete(f"/admin/api/jobs/{job['id']}")).status_code == 204
    assert await desk.listed("jobs") == [] == await desk.store.claim(["odd"], [], limit=1, lease=30)
    for identifier in (job["id"], "none", public_id("test:ann", "none")):
        assert (await desk.admin.delete(f"/admin/api/jobs/{identifier}")).status_code == 404
