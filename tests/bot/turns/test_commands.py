import json
import threading

import pytest

from bot.turns.commands.table import COMMANDS
from tests.support.chat import until
from tests.support.model_server import say


@pytest.fixture
async def chat(make_chat, model_server):
    model_server.respond(lambda body: say({}) if body["model"] == "reflector" else None)
    return await make_chat(model_server=model_server, reflector_model="reflector")


def last_prompt(model_server):
    return json.dumps([body for body in model_server.requests if body["model"] == "main"][-1]["messages"])


async def test_every_command_answers_in_both_languages_with_no_model_call(chat, model_server):
    replies = []
    for opening in ("hello", "你好"):
        await chat.say(opening)
        turns = [await chat.say(f"/{name}") for name in COMMANDS]
        replies.append([turn.reply for turn in turns])
    assert all(english != chinese for english, chinese in zip(*replies, strict=True))
    assert model_server.requests == []


async def test_a_path_is_no_command(chat, model_server):
    model_server.script(say("A file."))
    assert (await chat.say("/etc/hosts is what?")).reply == "A file."


async def test_a_command_of_a_skill_that_is_off_says_so(make_chat):
    chat = await make_chat(builtin_skills="calc", encoder=None)
    assert (await chat.say("/reminders")).reply == "That is turned off on this bot."


async def test_new_hides_the_earlier_chat_from_the_model(chat, model_server):
    model_server.script(say("Yes."), say("What is?"))
    await chat.say("what is 17 * 23")
    await chat.say("is that a prime?")
    assert "391" in last_prompt(model_server)
    await chat.say("/new")
    await chat.say("is that a square?")
    assert "391" not in last_prompt(model_server)


async def test_why_explains_the_last_answer(chat, model_server):
    await chat.say("what is 17 * 23")
    assert "directly, as calc.evaluate" in (await chat.say("/why")).reply
    await chat.say("remember that the spare key is under the pot")
    model_server.script(say("Under the pot."))
    await chat.say("I am locked out, so where did we hide the spare key again?", chat="other")
    why = (await chat.say("/why", chat="other")).reply
    assert "went to the agent, because" in why
    assert "Recalled: the spare key is under the pot" in why


async def test_not_what_i_meant_undoes_the_answer_and_gives_the_message_to_the_agent(chat, model_server):
    first = await chat.say("add milk to my shopping list")
    model_server.script(say("Which list then?"))
    turn = await chat.say("that's not what I meant")
    assert (turn.path, turn.corrects) == ("agent", first.key)
    assert turn.reply.startswith("Undone: I took milk")
    assert turn.reply.endswith("Which list then?")
    assert last_prompt(model_server).endswith('add milk to my shopping list"}]')
    assert "milk" not in (await chat.say("show my shopping list")).reply


async def test_not_what_i_meant_after_the_agent_goes_to_the_agent_as_it_is(chat, model_server):
    model_server.script(say("A poem."), say("Sorry."))
    await chat.say("write me something")
    turn = await chat.say("not what I meant")
    assert (turn.reply, turn.corrects) == ("Sorry.", None)


async def test_a_button_undoes_its_own_turn_and_only_for_its_speaker(chat):
    added = await chat.say("add milk to the shopping list", group="home")
    await chat.say("add tent to my to-do list", group="home")
    assert "no quick answer" in (await chat.say(f"/wrong {added.key}", user="bob", group="home")).reply
    assert "nothing to undo" in (await chat.say(f"/undo {added.key}", user="bob", group="home")).reply
    assert "milk" in (await chat.say(f"/undo {added.key}", group="home")).reply
    assert "tent" in (await chat.say("show my to-do list", group="home")).reply


async def test_a_user_sees_exports_and_erases_what_is_held(chat, model_server):
    await chat.say("remember that my locker is number 4711")
    await chat.say("remember that my locker is number 9", user="bob")
    assert "4711" in (await chat.say("/memory")).reply
    export = json.loads((await chat.say("/memory export")).reply)
    assert "4711" in json.dumps(export["collections"]["entries"])
    await chat.say("/forget everything")
    assert "4711" in (await chat.say("/memory")).reply

    model_server.script(say("Hm.").held(gate := threading.Event()))
    await chat.send("tell me a long story")
    await until(lambda: model_server.requests)
    await chat.send("/forget everything now")
    queued = await chat.send("what is 2 + 2")
    gate.set()
    assert (await chat.wait(queued)).reply.endswith("4")
    held = (await chat.say("/memory export")).reply
    assert "locker" not in held
    assert "long story" not in held
    assert "number 9" in (await chat.say("/memory", user="bob")).reply


@pytest.mark.parametrize("command", ["/forget everything now", "/memory export"])
async def test_a_member_cannot_erase_or_export_a_group(chat, command):
    await chat.say("add milk to the shopping list", group="home")
    assert "only an operator" in (await chat.say(command, user="bob", group="home")).reply
    assert "milk" in (await chat.say("show the shopping list", group="home")).reply


async def test_an_export_leaves_out_those_that_the_first_release_stored(chat):
    old = (await chat.say("/memory export")).model_copy(update={"reply": "a whole export", "export": False})
    await chat.store.commit(old.origin.scope, old.save())
    turns = json.loads((await chat.say("/memory export")).reply)["collections"]["turns"]
    assert "reply" not in turns[old.key]


async def test_not_what_i_meant_does_not_reach_past_a_command(chat):
    await chat.say("add milk to my shopping list")
    await chat.say("/tasks")
    await chat.say("/wrong")
    assert "milk" in (await chat.say("show my shopping list")).reply


async def test_forget_means_the_note_and_not_talk_on_the_same_subject(make_chat, model_server):
    model_server.script(say("Green tea is steeped for two minutes."))
    chat = await make_chat(model_server=model_server, builtin_skills="notes")
    await chat.say("how long should green tea steep?")
    await until(lambda: chat.assistant.host.memory.newest("test:ann", ("episode",)))
    await chat.say("remember that I like green tea")
    assert (await chat.say("/forget green tea")).reply == "Forgotten: I like green tea"


async def test_a_plan_is_answered_in_the_language_of_its_goal(make_chat):
    chat = await make_chat(builtin_skills="none", encoder=None)
    assert "还没有接入" in (await chat.say("/plan 把两公斤和五公斤换成克")).reply
