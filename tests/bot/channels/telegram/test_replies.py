import asyncio
import json
import threading
import time
from dataclasses import replace

import pytest

from agent.plans.task import START_TOOL
from bot.channels.telegram import flood, preview
from bot.channels.telegram.chats import Place, origin_at
from bot.turns.active import ActiveTurn
from memory import queue
from memory.outgoing import Outgoing
from memory.queue import Later
from tests.support.bot_api_rules import flooded
from tests.support.bot_api_scripts import in_steps
from tests.support.chat import until
from tests.support.model_server import call, say

STORY = "Tell me about the old lighthouse keeper"


async def notify(bot, user, text, **details):
    origin = origin_at(Place(user), user)
    await bot.store.commit(origin.scope, [Outgoing(origin=origin, text=text, **details).enqueue()])


async def is_previewed(model, seat):
    model.script(in_steps("Once", threading.Event()))
    seat.say(f"{STORY} and his cat")
    await until(lambda: any(draft["text"] == "Once" for draft in seat.room.drafts))


async def test_a_group_sees_one_message_grow_and_a_429_is_waited_out(bot, bot_api, model, ann):
    seat, gates = ann.inside(bot_api.group(-5)), [threading.Event() for _ in range(3)]
    await seat.bring_bot()
    model.script(in_steps("One", gates[0], " two", gates[1], " three", gates[2], " four."))
    seat.say(f"@offhand_test_bot {STORY}")
    await until(lambda: seat.texts == ["One …"])
    gates[0].set()
    await until(lambda: seat.texts == ["One two …"])
    bot_api.fail("editMessageText", retry_after=2)
    gates[1].set()
    [refused] = await until(lambda: bot_api.called("editMessageText", 429))
    gates[2].set()
    await until(lambda: seat.texts == ["One two three four."])
    assert time.monotonic() - refused.at >= 2
    assert bot_api.refused == [("editMessageText", 429)]


async def test_drafts_and_typing_stay_within_their_limit(make_bot, bot_api, model, ann, monkeypatch):
    monkeypatch.setattr(preview, "DRAFT_GAP", 0)
    monkeypatch.setattr(preview, "TICK", 0.01)
    await make_bot(paced=True)
    gates = [threading.Event() for _ in range(40)]
    model.script(in_steps(*(piece for gate in gates for piece in ("on ", gate)), "and on."))
    ann.say(STORY)
    await until(lambda: ann.room.drafts)
    for gate in gates:
        await asyncio.sleep(0.08)
        gate.set()
    await ann.hear("and on.")
    assert bot_api.refused == []


async def test_a_429_for_a_draft_does_not_delay_the_answer(bot, bot_api, model, ann):
    bot_api.stubs["sendMessageDraft"] = (429, json.dumps(flooded(600).body).encode())
    model.script(in_steps("Once", gate := threading.Event(), " upon a time."))
    ann.say(STORY)
    await until(lambda: bot_api.called("sendMessageDraft", 429))
    gate.set()
    await ann.hear("Once upon a time.")
    assert len(bot_api.called("sendMessageDraft", 429)) == 1


async def test_only_a_chats_running_turn_is_watched(bot, bot_api, model, ann):
    """Were each queued turn watched too, a backlog would slow the work that clears it."""
    gates = threading.Event(), threading.Event()
    model.script(in_steps("Once", gates[0]), in_steps("Twice", gates[1]))
    ann.say(STORY)
    await until(lambda: ann.room.drafts)
    typed = len(bot_api.called("sendChatAction"))
    for text in (*["2+2"] * 6, STORY):
        ann.say(text)

    async def all_queued():
        return await bot.store.lane_depth("telegram:101", "turn:101") == 8

    await until(all_queued)
    await asyncio.sleep(4 * preview.TICK)
    assert len(bot_api.called("sendChatAction")) == typed
    gates[0].set()
    await until(lambda: ann.room.drafts[-1]["text"] == "Twice")
    gates[1].set()
    await ann.hear("Twice")


async def test_a_turn_is_previewed_while_the_chats_task_plans(bot, model, ann):
    model.script(call(START_TOOL.name, goal="add one and one"), in_steps(threading.Event()))
    ann.say(STORY)
    await until(lambda: len(model.asked()) == 2)
    await is_previewed(model, ann)


async def test_a_turn_is_previewed_after_one_that_was_parked_with_no_reply(bot, model, ann, monkeypatch):
    monkeypatch.setattr(queue, "FIRST_BACKOFF", 0.001)
    with monkeypatch.context() as broken:
        broken.delattr(ActiveTurn, "open")
        ann.say("2+2")
        await until(bot.store.parked)
    await is_previewed(model, ann)


async def test_a_message_that_queued_for_long_is_soon_tried_again(bot, bot_api, ann):
    origin = origin_at(Place(101), 101)
    queued = replace(Outgoing(origin=origin, text="Late").enqueue(), due=time.time() - 600)
    bot_api.fail("sendMessage", 500)
    await bot.store.commit(origin.scope, [queued])
    await until(lambda: ann.texts == ["Late"], 20)
    assert bot_api.refused == [("sendMessage", 500)]


async def test_refused_formatting_goes_plain_and_a_retry_repeats_no_part(bot, bot_api, model, ann):
    bot_api.fail("sendMessage", 400, "Bad Request: can't parse entities")
    model.script(say("See **this** [page](https://a.example/x)."))
    answer = await ann.ask(STORY)
    assert (answer["text"], "entities" in answer) == ("See this page (https://a.example/x).", False)
    assert bot_api.called("sendMessage")[0].params["link_preview_options"] == {"is_disabled": True}

    paragraphs, passed = [letter * 3000 for letter in "abc"], threading.Event()
    passed.set()
    bot_api.fail("sendMessage", hold=passed)
    bot_api.fail("sendMessage", 500)
    model.script(say("\n\n".join(paragraphs)))
    await ann.ask(STORY, "ccc")
    assert ann.texts[1:] == paragraphs
    assert ["reply_markup" in message for message in ann.seen[1:]] == [False, False, True]


async def test_two_processes_share_the_flood_limits(make_bot, bot_api, ann):
    people = [bot_api.person(user) for user in range(200, 245)]
    allowed = ",".join(str(one.id) for one in (ann, *people))
    bot, _ = [await make_bot(paced=True, allowed_users=allowed, builtin_skills="none") for _ in "12"]
    for number in range(20):
        await notify(bot, ann.id, str(number))
    for person in people:
        await notify(bot, person.id, "hello")
    await until(lambda: all(person.seen for person in people) and len(ann.seen) >= flood.IN_A_CHAT[0])
    assert ann.texts == [str(number) for number in range(len(ann.seen))]
    assert len(ann.seen) < 20
    assert bot_api.refused == []


async def test_tidying_up_gives_way_to_a_backlog_of_answers(bot, monkeypatch):
    monkeypatch.setattr(flood, "IN_ALL", (1, 600))
    limits = flood.Flood(bot.store)
    await limits.take_provisional(1)
    answers = [asyncio.create_task(limits.take(chat)) for chat in range(2, 2 + flood.BACKLOG)]
    await until(lambda: limits._waiting == flood.BACKLOG)
    with pytest.raises(Later):
        await asyncio.wait_for(limits.take_provisional(1), 5)
    for answer in answers:
        answer.cancel()


async def test_stop_overtakes_the_queue_and_spares_what_follows(make_bot, model, ann):
    await make_bot(), await make_bot()
    model.script(in_steps("Once", threading.Event()), in_steps("Twice", threading.Event()))
    ann.say(STORY)
    await until(lambda: ann.room.drafts)
    for text in ("add milk to my shopping list", "/stop", "show my shopping list"):
        ann.say(text)
    await until(lambda: len(ann.seen) == 3)
    assert ann.texts[:2] == ["Stopped.", "Stopped."]
    assert "empty" in ann.texts[2]

    ann.say(STORY)
    await until(lambda: ann.room.drafts[-1]["text"] == "Twice")
    ann.stop_draft()
    await until(lambda: ann.texts[3:] == ["Stopped."])
    assert (await ann.ask("/stop"))["text"] == "Nothing is running."
