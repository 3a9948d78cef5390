import pytest

from bot.channels import edits
from bot.turns.record import TURNS
from tests.support.model_server import say

BELL = '''
    from offhand import Context, Skill

    skill = Skill("bell")

    @skill.tool(risk="write")
    async def ring(ctx: Context) -> str:
        """Ring the bell."""
        return "Rung."
'''


@pytest.fixture
async def bot(make_bot, skill_folder):
    bell = skill_folder(BELL, en="intents: [{name: bell.ring, patterns: ['ring the bell [now]']}]")
    return await make_bot(skills=bell, builtin_skills="calc,list,reminder", encoder=None)


async def test_each_edit_replaces_the_wording_before_it(bot, bot_api, ann):
    message = ann.say("add milk to my shopping list")
    ann.edit(message, "add silk to my shopping list")  # Before the answer has come.
    bot_api.repeat(ann.update)
    await ann.hear("Added silk")
    ann.edit(message, "add silk to my shopping list")  # As when someone reacts to it.
    ann.edit(message, "add jam to my shopping list")
    await ann.hear("Added jam")
    turns = await bot.store.scan("telegram:101", TURNS)
    assert [turn.value["message"].get("replaces") for turn in turns] == [None, turns[0].key, turns[1].key]
    assert len(ann.seen) == 3
    assert (await ann.ask("show my shopping list"))["text"] == "Your shopping list:\n• jam"


async def test_an_edited_read_is_answered_again_also_in_a_group(bot, bot_api, ann):
    await (seat := ann.inside(bot_api.group(-5))).bring_bot()
    chatter, message = seat.say("what is 1+1"), seat.say("@offhand_test_bot what is 2+2")
    await seat.hear("4")
    seat.edit(chatter, "what is 1+2")
    seat.edit(message, "@offhand_test_bot what is 6*7")
    assert (await seat.hear("42"))["reply_to_message"]["message_id"] == message["message_id"]
    assert len(seat.seen) == 2


async def test_other_edits_run_nothing_and_say_so(bot, model, ann, monkeypatch):
    async def refused(text, edited):
        message = ann.say(text)
        await ann.hear()
        ann.edit(message, edited)
        assert "can't redo" in (await ann.hear())["text"]

    model.script(say("Once upon a time."))
    await refused("ring the bell", "ring the bell now")
    await refused("tell me a story", "tell me a long story")
    await refused("what is 2+2", "/forget everything now")
    timer = ann.say("set a timer")
    await ann.hear("how long")
    await refused("5 minutes", "6 minutes")
    ann.edit(timer, "set a timer for 7 minutes")
    await ann.hear("can't redo")
    monkeypatch.setattr(edits, "EDIT_SECONDS", 0)
    await refused("add milk to my shopping list", "add jam to my shopping list")
    assert len(await bot.store.scan("telegram:101", TURNS)) == 6
