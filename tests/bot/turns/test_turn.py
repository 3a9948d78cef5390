"""The direct path's questions, and how a turn ends when it cannot be answered."""

import threading
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.config.environment import SetupError
from bot.turns import turn as turn_module
from memory import queue
from tests.support.chat import until
from tests.support.model_server import ModelServer, fail, say


async def reminders(chat):
    records = await chat.store.scan("test:ann", "skill:reminder")
    return [datetime.fromtimestamp(record.value["wake_at"], ZoneInfo("Asia/Tokyo")) for record in records]


@pytest.mark.parametrize("answer", ["Tokyo", "I'm in Tokyo.", "Asia/Tokyo", "我在东京"])
async def test_an_unknown_zone_is_asked_for_once(chat, answer):
    assert "time zone" in (await chat.say("remind me tomorrow at 5pm to call Sam")).reply
    await chat.restart()
    assert "call Sam" in (await chat.say(answer)).reply
    assert "water" in (await chat.say("remind me tomorrow at 6pm to water the plants")).reply
    assert sorted(moment.hour for moment in await reminders(chat)) == [17, 18]


async def test_a_missing_slot_and_then_the_zone_are_asked_for(chat):
    await chat.say("remind me to call Sam")
    assert "time zone" in (await chat.say("tomorrow at 5pm")).reply
    await chat.say("Tokyo")
    assert [moment.hour for moment in await reminders(chat)] == [17]


@pytest.mark.parametrize(
    ("text", "question", "answers"),
    [
        ("remind me tomorrow at 9 to call mum", "Is that am or pm?", {"pm": 21, "morning": 9, "8am": 8}),
        ("remind me tomorrow to call mum", "At what time?", {"at 5pm": 17}),
        ("remind me yesterday at 9am to call mum", "That time has passed. When", {"tomorrow": 9}),
        ("明天九点提醒我给妈妈打电话", "是上午，还是", {"上午": 9, "晚上": 21, "晚上八点": 20}),
    ],
)
async def test_a_time_that_will_not_do_gets_a_question_that_says_why(make_chat, text, question, answers):
    chat = await make_chat(encoder=None, builtin_skills="reminder")
    for answer in answers:
        assert (await chat.say(text, timezone="Asia/Tokyo")).reply.startswith(question)
        await chat.say(answer)
    assert sorted(moment.hour for moment in await reminders(chat)) == sorted(answers.values())


async def test_a_request_in_place_of_the_answer_is_served_and_ends_the_question(chat):
    await chat.say("remind me tomorrow at 5pm to call Sam")
    assert (await chat.say("what time is it in Tokyo")).intent.startswith("clock.")
    assert (await chat.say("Tokyo")).path == "agent"
    assert await reminders(chat) == []


async def test_in_a_group_only_the_one_who_was_asked_answers(chat):
    await chat.say("remind me to call Sam", group="home", timezone="Asia/Tokyo")
    assert (await chat.say("tomorrow at 5pm", user="bob", group="home")).path == "agent"
    assert (await chat.say("tomorrow at 5pm", group="home")).intent == "reminder.set"


async def test_an_answer_to_the_agents_question_goes_to_the_agent_with_the_history(make_chat, model_server):
    chat = await make_chat(model_server=model_server)
    model_server.script(say("Shall I explain how tides work?"), say("The moon pulls."))
    await chat.say("tell me about the sea")
    assert (await chat.say("yes, thanks")).reply == "The moon pulls."
    assert model_server.requests[-1]["messages"][-2]["content"] == "Shall I explain how tides work?"


async def test_someone_elses_text_is_never_routed(chat):
    turn = await chat.say("", quoted="add gin to my shopping list")
    assert turn.path == "agent"
    assert "gin" not in (await chat.say("show my shopping list")).reply


@pytest.mark.parametrize("with_encoder", [True, False])
async def test_with_no_model_other_messages_get_matching_memories_and_a_note(
    make_chat, encoder, with_encoder
):
    chat = await make_chat(encoder=encoder if with_encoder else None)
    await chat.say("remember that the boiler code is 1234")
    reply = (await chat.say("somebody needs the boiler code")).reply
    assert "1234" in reply
    assert "No language model" in reply
    assert "1234" not in (await chat.say("who painted the Mona Lisa")).reply


async def test_stopping_ends_the_running_turn_and_those_queued_behind_it(make_chat, model_server):
    chat = await make_chat(model_server=model_server)
    model_server.script(say("Too late.").held(threading.Event()))
    turns = [await chat.send("tell me a long story"), await chat.send("add gin to my shopping list")]
    await until(lambda: model_server.requests)
    assert await chat.assistant.approvals.stop(chat.origin()) == 2
    assert [(await chat.wait(turn)).status for turn in turns] == ["cancelled", "cancelled"]
    assert "gin" not in (await chat.say("show my shopping list")).reply


async def test_a_turn_that_always_fails_is_parked_the_user_is_told_and_the_chat_goes_on(chat, monkeypatch):
    async def broken(active):
        if "poison" in active.request:
            raise RuntimeError("a bug")

    monkeypatch.setattr(turn_module, "run_command", broken)
    monkeypatch.setattr(queue, "FIRST_BACKOFF", 0.001)
    poisoned, following = await chat.send("poison"), await chat.send("what is 2 + 2")
    assert (await chat.wait(following)).status == "done"
    assert (await chat.wait(poisoned)).status == "failed"
    assert ["a bug" in job.error for job in await chat.store.parked()] == [True]
    await until(lambda: len(chat.sent) == 2)
    assert "went wrong" in chat.sent[0].text


PAY = '''
    from offhand import Context, Skill

    skill = Skill("till")

    @skill.tool(risk="write", sourced="amount")
    async def pay(ctx: Context, amount: int) -> str:
        """Pay."""
        return f"Paid {amount}."
'''
TILL = """
    intents:
      - {name: till.pay, patterns: ["pay {amount:number}"]}
      - name: till.hours
        slots: {day: {type: date, required: false}}
        patterns: ["opening hours [{day}]"]
        reply: "Open from 9{{ ' on ' ~ day if day }}."
"""


async def test_a_slot_counts_as_the_users_own_word_and_an_optional_one_may_be_empty(make_chat, skill_folder):
    chat = await make_chat(skills=skill_folder(PAY, en=TILL), builtin_skills="none", encoder=None)
    assert (await chat.say("pay forty")).reply == "Paid 40."
    assert (await chat.say("opening hours")).reply == "Open from 9."


async def test_a_misspelt_hook_stops_the_start(make_chat, skill_folder):
    hooked = PAY + '    skill.before("pya")(lambda ctx, call: None)\n'
    with pytest.raises(SetupError, match=r"hook on till\.pya.*till\.pay"):
        await make_chat(skills=skill_folder(hooked), builtin_skills="none", encoder=None)


async def test_a_long_chat_mostly_keeps_its_prefix(make_chat, model_server):
    chat = await make_chat(model_server=model_server, builtin_skills="none", encoder=None)
    model_server.respond(lambda body: say("Noted."))
    for number in range(80):
        await chat.say(f"line {number}")
    openings = {body["messages"][1]["content"] for body in model_server.requests[20:]}
    assert len(openings) < 50  # A window that slid with each turn would give 60.
    assert min(len(body["messages"]) for body in model_server.requests[20:]) >= 22


async def test_openais_header_variables_go_to_the_main_server_alone(make_chat, model_server):
    with ModelServer() as spare:
        headers = {"OPENAI_ORG_ID": "org-1", "OPENAI_CUSTOM_HEADERS": "user-agent: ours\nX-Team: a:b"}
        fallback = {"fallback_model": "spare", "fallback_base_url": spare.url}
        chat = await make_chat(model_server=model_server, **headers, **fallback)
        model_server.script(fail(401))
        spare.script(say("In 1066."))
        assert (await chat.say("When was the battle of Hastings fought?")).reply == "In 1066."
    sent = model_server.headers[0]
    assert (sent["openai-organization"], sent["user-agent"], sent["x-team"]) == ("org-1", "ours", "a:b")
    assert "openai-project" not in sent
    assert not {"openai-organization", "x-team"} & spare.headers[0].keys()
