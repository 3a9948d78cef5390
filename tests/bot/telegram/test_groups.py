import pytest

from tests.support.chat import until
from tests.support.model_server import say

BOT = "@offhand_test_bot"
SUPERGROUP = -(10**12) - 5


@pytest.fixture
def family(bot_api, ann):
    ann.inside(room := bot_api.group(-5)).add_bot()
    return room


async def test_it_answers_only_when_addressed(bot, model, family, ann, eve):
    ann, eve = ann.inside(family), eve.inside(family)
    for text in ("2+2", "/help@other_bot", "/ban", "@offhand_test_bot2 2+2"):
        ann.say(text)
    ann.say(f"{BOT} 2+2", forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "X"})
    ann.say(pinned_message=ann.room.messages[1])
    asked = eve.say(f"{BOT.upper()}, 3+3")
    answer = await eve.hear("6")
    assert answer["reply_to_message"]["message_id"] == asked["message_id"]
    await bot.settle(eve)
    await ann.ask("4+4", "8", reply_to=answer)
    await ann.ask(f"/reminders{BOT}")
    await ann.ask(BOT, "Yes?")
    assert (len(ann.seen), model.requests) == (4, [])


async def test_only_a_group_that_an_allowed_user_brought_it_into_is_served(bot, bot_api, model, ann, eve):
    theirs = bot_api.group(-6)
    eve.inside(theirs).add_bot()
    for person in (eve, ann):
        assert "private bot" in (await person.inside(theirs).ask(f"{BOT} tell me a story"))["text"]
    eve.inside(theirs).block_bot()
    ann.inside(theirs).add_bot()
    await eve.inside(theirs).ask(f"{BOT} 2+2", "4")
    assert model.requests == []


async def test_nothing_private_shows_and_it_knows_who_speaks(make_bot, model, family, ann, bob):
    await make_bot(builtin_skills="list,notes,profile,reminder")
    for text in (
        "my name is Annika",
        "remember that my locker code is zebra",
        "add caviar to my shopping list",
    ):
        await ann.ask(text)
    await ann.ask("remind me in 2 hours to see the doctor")
    assert model.asked() == []  # So all four were kept.
    here, _ = ann.inside(family), model.respond(lambda body: body["model"] == "main" and say("I don't know."))
    for text in ("show my shopping list", "/reminders", "/memory", "what do you know about my locker code?"):
        await here.ask(f"{text} {BOT}")
    await bob.inside(family).ask(f"{BOT} and what would you say about me?", "I don't know.")
    shown = str(here.texts) + str(model.asked())
    assert not [word for word in ("Annika", "zebra", "caviar", "doctor") if word in shown]
    assert "Bob" in model.asked()[-1]["messages"][-1]["content"]


async def test_each_topic_has_its_history_and_general_gets_its_reminder(bot, bot_api, model, ann, bob):
    forum = bot_api.group(SUPERGROUP, forum=True)
    general, cooking, travel = (ann.inside(forum, topic) for topic in (None, 70, 80))
    general.add_bot()
    model.respond(lambda body: body["model"] == "main" and say("Noted."))
    cooking.say("not for the bot, though the bot opened this topic")
    await cooking.ask(f"{BOT} why does risotto turn gluey?", "Noted.")
    await travel.ask(f"{BOT} why are night trains so dear?", "Noted.")
    await cooking.ask(f"{BOT} and how would a chef avoid that?", "Noted.")
    assert ["risotto" in str(body) for body in model.asked()] == [True, False, True]
    assert "trains" not in str(model.asked()[2])

    general.say(f"{BOT} remind me in 1 second to stretch", message_thread_id=1)
    due = await general.hear("Ann: ⏰")
    assert due["entities"][0]["url"] == "tg://user?id=101"
    assert "someone else" in await bob.inside(forum).tap(due, "Done")
    assert bot_api.refused == []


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
