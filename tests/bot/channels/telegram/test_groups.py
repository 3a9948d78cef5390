import pytest

from bot.turns.commands.table import COMMANDS
from tests.support.bot_api_methods import BOT as BOT_USER
from tests.support.chat import until
from tests.support.model_server import say

BOT = "@offhand_test_bot"
SUPERGROUP = -(10**12) - 5


@pytest.fixture
async def family(bot, bot_api, ann):
    await ann.inside(room := bot_api.group(-5)).bring_bot()
    return room


async def test_every_command_is_heard_without_a_mention(family, ann):
    seat = ann.inside(family)
    for name in COMMANDS:
        assert (await seat.ask(f"/{name}"))["text"]


@pytest.mark.parametrize("announced", [True, False])
async def test_a_migration_keeps_the_scope_and_the_reminders(bot, bot_api, family, ann, announced):
    before = ann.inside(family)
    await before.ask(f"{BOT} add milk to my shopping list")
    await before.ask(f"{BOT} remind me in 2 seconds to stretch")
    after = ann.inside(bot_api.migrate(before, SUPERGROUP, announce=announced))
    due = await after.hear("stretch")
    await after.ask(f"{BOT} show my shopping list", "milk")
    assert await after.tap(due, "Done") == "Done."
    await until(lambda: not bot_api.pending)
    assert f"telegram-group:{SUPERGROUP}" not in await bot.store.scopes()


@pytest.mark.parametrize(
    "mark",
    [
        {"type": "text_link", "url": f"tg://user?id={BOT_USER['id']}"},
        {"type": "text_mention", "user": BOT_USER},
    ],
)
async def test_a_mention_by_name_addresses_the_bot(bot, family, ann, mark):
    seat, someone_else = ann.inside(family), {"type": "text_link", "url": "tg://user?id=5"}
    seat.say("Bea what is 2 + 3", entities=[someone_else | {"offset": 0, "length": 3}])
    await seat.ask("Offhand what is 6 * 7", "42", entities=[mark | {"offset": 0, "length": 7}])
    assert not any("= 5" in text for text in seat.texts)


@pytest.mark.parametrize(("private", "words"), [(False, f"Mention {BOT}"), (True, "make me an admin")])
async def test_it_says_how_to_reach_it_when_it_is_added(make_bot, bot_api, ann, eve, private, words):
    bot_api.privacy_mode = private
    await make_bot(builtin_skills="calc", encoder=None)
    for seat in (ours := ann.inside(bot_api.group(-5)), theirs := eve.inside(bot_api.group(-6))):
        seat.add_bot()
    await theirs.hear("private bot")
    hello = await ours.hear(words)
    ours.say(f"{BOT} 1+1")
    await ours.ask("6*7", "42", reply_to=hello)
    assert any("= 2" in text for text in ours.texts) != private


async def test_the_plain_answer_to_its_question_counts_and_other_talk_does_not(bot, family, model, ann, bob):
    ann, bob = ann.inside(family), bob.inside(family)
    await ann.ask(f"{BOT} set a timer", "how long")
    for seat, text in [(ann, "has anyone fed the cat"), (bob, "5 minutes"), (ann, "@bobby_b 7 minutes")]:
        seat.say(text)
    assert "10 minutes" in (await ann.ask("10 minutes"))["text"]
    ann.say("20 minutes")

    # Anything fits this question, so only the very next message can be its answer.
    await ann.ask(f"{BOT} remind me in 2 hours", "remind you of")
    bob.say("shall we eat out")
    ann.say("good idea")
    await bot.settle(ann)
    await ann.ask(f"{BOT} remind me in 3 hours", "remind you of")
    await ann.ask("the laundry", "laundry")
    assert len(ann.seen) == 5 and model.asked() == []


async def test_only_a_short_answer_straight_after_the_agents_question_counts(bot, family, model, ann):
    ann = ann.inside(family)
    model.script(say("About what?"), say("Roses are red. Another?"))
    await ann.ask(f"{BOT} compose a sonnet", "About what?")
    await bot.settle(ann)
    await ann.ask("roses", "Another?")
    ann.say("I will be home at about six tonight")
    ann.say("see you")
    await bot.settle(ann)
    assert len(model.asked()) == 2
