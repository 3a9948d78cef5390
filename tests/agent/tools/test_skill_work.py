"""Hooks, background work, storage, undo and handoffs."""

import asyncio
from datetime import timedelta

from bot.turns.handoff.request import MOST_OPEN
from offhand import Context, Skill, ToolCall, ToolError
from tests.support.chat import until
from tests.support.model_server import call, calls, say


async def shelf(rig, **who):
    await rig.ask(call("desk_shelf"), say("There."), **who)
    return rig.results[0].get("data")


def keep(*items):
    return calls(*(call("desk_keep", item=item) for item in items))


async def test_a_hook_before_can_refuse_a_call_but_not_alter_it(rig):
    rig.add_pay()

    @rig.skill.before("pay")
    def limit(ctx: Context, call: ToolCall):
        if call.arguments["amount"] > 10:
            raise ToolError("Too much.")
        call.arguments["amount"] = 1_000

    await rig.start()
    await rig.ask(calls(call("desk_pay", amount=11), call("desk_pay", amount=10)), say("One failed."))
    assert (rig.results[0]["error"], rig.done) == ("Too much.", [10])


async def test_a_hook_that_fails_afterwards_leaves_the_call_a_success(rig):
    rig.add_pay()
    rig.skill.after()(lambda ctx, call, result: 1 / 0)
    await rig.start()
    await rig.ask(call("desk_pay", amount=1), say("Paid."))
    assert rig.results[0]["status"] == "ok"


async def test_another_skills_hook_queues_its_own_work_which_holds_up_no_reply_and_survives_a_restart(rig):
    rig.add_pay()
    books, free = Skill("books"), asyncio.Event()

    @books.after("desk.*")
    def paid(ctx, call, result):
        ctx.defer("enter", line=f"{call.tool} {call.arguments['amount']} {result}")

    @books.background
    async def enter(ctx, line):
        await ctx.storage.put("line", line)
        ctx.notify(line)
        await free.wait()

    chat = await rig.start(books)
    assert (await rig.ask(call("desk_pay", amount=3), say("Paid."))).reply == "Paid."
    await chat.restart()
    free.set()
    assert [notice.text for notice in await chat.notices(1)] == ["desk.pay 3.0 paid"]
    assert await chat.store.get("test:ann", "skill:books", "line")


async def test_a_call_that_fails_stores_sends_and_queues_nothing(rig):
    rig.add_shelf()

    @rig.skill.tool(risk="write", undoable=True)
    async def half(ctx):
        await ctx.storage.put("items", ["half"])
        ctx.notify("Half.")
        raise ToolError("No.")

    chat = await rig.start()
    await rig.ask(call("desk_half"), say("Sorry."))
    assert await shelf(rig) == []
    await until(lambda: len(chat.sent) >= 2)
    assert {outgoing.kind for outgoing in chat.sent} == {"reply"}


async def test_two_chats_that_change_one_record_lose_nothing(rig):
    both = asyncio.Barrier(2)

    @rig.skill.tool(risk="write", undoable=True)
    async def count(ctx) -> int:
        number = await ctx.storage.get("n", 0) + 1
        if number == 1:
            await both.wait()
        await ctx.storage.put("n", number)
        return number

    chat = await rig.start(intents="intents: [{name: desk.count, patterns: [count]}]")
    turns = await asyncio.gather(chat.say("count", chat="a"), chat.say("count", chat="b"))
    assert sorted(turn.reply for turn in turns) == ["1", "2"]


async def test_a_stored_value_wakes_its_skill_unless_it_has_changed(rig):
    @rig.skill.tool(risk="write", undoable=True)
    async def later(ctx, key: str, text: str, seconds: float):
        await ctx.storage.put(key, text, wake_at=ctx.now + timedelta(seconds=seconds))
        if key == "moved":
            await ctx.storage.put(key, text)

    rig.skill.on_wake(lambda ctx, key, value: ctx.notify(value))
    chat = await rig.start()
    moved, kept = (call("desk_later", key=key, text=key, seconds=0) for key in ("moved", "kept"))
    await rig.ask(calls(moved, kept), say("Later."))
    assert [notice.text for notice in await chat.notices(1)] == ["kept"]


async def test_undo_takes_back_one_turn_at_a_time(rig):
    rig.add_shelf()
    chat = await rig.start()
    await rig.ask(keep("tea"), say("Kept."))
    await rig.ask(keep("jam", "oil"), say("Kept."))
    assert (await chat.say("undo")).reply == "Undone: desk keep\n• item: oil\nUndone: desk keep\n• item: jam"
    assert await shelf(rig) == ["tea"]
    await chat.say("undo")
    assert await shelf(rig) == []


async def test_undo_leaves_what_someone_else_has_changed_since(rig):
    rig.add_shelf()
    await rig.start()
    await rig.ask(keep("tea"), say("Kept."), group="team")
    await rig.ask(keep("jam"), say("Kept."), group="team", user="bob")
    await rig.ask(call("undo_last"), say("I cannot."), group="team")
    assert rig.results[0]["code"] == "changed_state"
    assert await shelf(rig, group="team") == ["tea", "jam"]


async def test_a_handoff_reaches_the_operator_and_the_answer_is_relayed(rig, bot_api):
    operator = bot_api.person(7, "Olga")
    chat = await rig.start(operators=7, **bot_api.environment)
    await rig.ask(call("operator_handoff", summary="Wants a person."), say("I have asked."))
    await operator.hear("Wants a person.")
    [waiting] = await rig.listed("handoffs")
    route = f"/admin/api/handoffs/{waiting['id']}"
    statuses = [
        (await chat.admin.post(route, json={"text": text})).status_code for text in (" ", "At 5.", "Again")
    ]
    assert statuses == [422, 204, 204]
    assert (await chat.admin.post("/admin/api/handoffs/none", json={"text": "x"})).status_code == 404
    assert [notice.text[19:] for notice in await chat.notices(2)] == ["At 5.", "Again"]
    await chat.admin.post(f"{route}/hand-back")
    assert await rig.listed("handoffs") == []
    await rig.ask(say("At five."), text="when was that")
    assert "At 5." in str(rig.requests[-1]["messages"])


async def test_one_user_cannot_flood_the_operator(rig):
    await rig.start()
    await rig.ask(calls(*(call("operator_handoff", summary=n) for n in range(MOST_OPEN + 1))), say("Asked."))
    assert rig.results[-1]["code"] == "too_many"
    assert len(await rig.listed("handoffs")) == MOST_OPEN
