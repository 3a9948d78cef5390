"""A turn that is cut off, by a restart or by its user."""

import asyncio
import threading

from memory.store import Put
from tests.support.chat import until
from tests.support.model_server import call, calls, say


async def test_a_resumed_turn_makes_the_stored_calls_whatever_the_model_would_say_now(rig):
    rig.add_pay()
    begun = rig.add_stall(risk="read")
    chat = await rig.start()
    rig.model.script(calls(call("desk_pay", amount=1), call("desk_stall"), call("desk_pay", amount=2)))
    turn = await chat.send("pay both")
    await until(begun.is_set)

    @rig.model.respond
    def otherwise(body):
        return say("Paid.") if body["messages"][-1]["role"] == "tool" else call("desk_pay", amount=99)

    await chat.restart()
    assert (await chat.wait(turn)).reply == "Paid."
    first, stalled, again, second = rig.done
    assert (first, second, stalled, len(rig.requests)) == (1, 2, again, 2)


async def test_a_restart_while_the_model_thinks_repeats_no_effect(rig):
    rig.add_pay()
    chat = await rig.start()
    pay = call("desk_pay", amount=1)
    rig.model.script(pay, say("Lost.").held(threading.Event()), pay, say("Paid."))
    turn = await chat.send("pay")
    await until(lambda: len(rig.requests) == 2)
    await chat.restart()
    assert ((await chat.wait(turn)).reply, rig.done) == ("Paid.", [1])


async def test_an_approved_effect_that_was_cut_off_is_reported_as_unknown_and_not_made_again(rig):
    begun = rig.add_stall(risk="high")
    chat = await rig.start()
    turn = await rig.ask(call("desk_stall"), call("desk_stall"), say("I cannot tell."))
    [waiting] = await rig.listed("approvals")
    await chat.assistant.approvals.answer(waiting["id"], True, chat.origin())
    await until(begun.is_set)
    assert [item["status"] for item in await rig.listed("audit")] == ["started"]
    await chat.restart()
    assert (await chat.wait(turn)).reply == "I cannot tell."
    assert [result["code"] for result in rig.results] == ["outcome_unknown"] * 2
    assert [item["status"] for item in await rig.listed("audit")] == ["unknown"]
    assert len(rig.done) == 1


async def test_cancelling_stops_later_calls_and_owns_up_to_earlier_ones(rig):
    rig.add_pay()
    begun = rig.add_stall()
    chat = await rig.start()
    rig.model.script(calls(call("desk_pay", amount=1), call("desk_stall"), call("desk_pay", amount=2)))
    turn = await chat.send("pay both")
    await until(begun.is_set)
    await chat.assistant.approvals.cancel(turn)
    turn = await chat.wait(turn)
    assert turn.status == "cancelled" and 2 not in rig.done
    assert "Desk pay: paid" in turn.reply and "Outcome unknown" in turn.reply


async def test_a_change_that_lands_just_as_the_turn_is_cancelled_is_reported(rig, monkeypatch):
    rig.add_shelf()
    chat = await rig.start()
    commit, landed = type(chat.store).commit, asyncio.Event()

    async def slow_to_confirm(store, scope, operations, **options):
        result = await commit(store, scope, operations, **options)
        if any(isinstance(write, Put) and write.collection == "skill:desk" for write in operations):
            landed.set()
            await asyncio.sleep(0.5)
        return result

    monkeypatch.setattr(type(chat.store), "commit", slow_to_confirm)
    rig.model.script(call("desk_keep", item="tea"), say("Kept.").held(threading.Event()))
    turn = await chat.send("keep tea")
    await until(landed.is_set)
    await chat.assistant.approvals.cancel(turn)
    turn = await chat.wait(turn)
    assert "Desk keep: kept" in turn.reply and turn.undoable
