"""Groups and topics."""

import asyncio

from tests.support.bot_api_methods import BOT as ME
from tests.support.chat import until

BOT = "@offhand_test_bot"


async def it_answers_only_when_addressed(stage):
    ann = await stage.group(stage.person())
    eve = stage.stranger("Eve").inside(ann.room)
    for text in ("2+2", "/help@other_bot", "/ban", f"{BOT}2 2+2"):
        ann.say(text)
    ann.say(f"{BOT} 2+2", forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "X"})
    ann.say(pinned_message=next(iter(ann.room.messages.values())))
    asked = eve.say(f"{BOT.upper()}, 3+3")
    answer = await eve.hear("6")
    assert answer["reply_to_message"]["message_id"] == asked["message_id"]
    await ann.ask(f"/reminders{BOT}", "no reminders")
    await ann.ask(BOT, "Yes?")
    assert len(ann.seen) == 3


async def a_mention_may_stand_where_people_put_it(stage):
    ann = await stage.group(stage.person())
    await ann.ask(f"hey {BOT} what is 5+5", "10")
    await ann.ask(f"what is 6+6 {BOT}?", "12")
    await ann.ask(f"{BOT} /start", "Hello")


async def a_mention_may_be_the_bots_name_with_a_link_or_its_id_behind_it(stage):
    ann, name = await stage.group(stage.person()), {"offset": 0, "length": 7}
    await ann.ask(
        "Offhand 7+7", "14", entities=[name | {"type": "text_link", "url": f"tg://user?id={ME['id']}"}]
    )
    await ann.ask("Offhand, 8+8", "16", entities=[name | {"type": "text_mention", "user": ME}])
    ann.say("Someone 9+9", entities=[name | {"type": "text_link", "url": f"tg://user?id={ME['id']}1"}])
    await ann.ask(f"{BOT} 10+10", "20")
    assert len(ann.seen) == 3


async def a_channel_gets_no_answer_and_an_anonymous_admin_does(stage):
    ann = await stage.group(stage.person())
    ann.say(f"{BOT} 7+7", sender_chat={"id": -(10**12) - 77, "type": "channel", "title": "News"})
    await ann.ask(f"{BOT} 8+8", "16", sender_chat=ann.room.chat)
    assert len(ann.seen) == 1


async def only_a_group_that_an_allowed_user_brought_it_into_is_served(stage):
    eve = await stage.group(stage.stranger("Eve"))
    ann = stage.person().inside(eve.room)
    for person in (eve, ann):
        await person.ask(f"{BOT} compose a sonnet", "private bot")
    eve.block_bot()
    await ann.bring_bot()
    await eve.ask(f"{BOT} 2+2", "4")
    assert stage.asked("sonnet") == []


async def nothing_private_shows_and_it_knows_who_speaks(stage):
    ann, secrets = stage.person(), ("Annika", "zebra", "caviar", "doctor")
    await ann.ask("my name is Annika", "Annika")
    await ann.ask("remember that my locker code is zebra", "zebra")
    await ann.ask("add caviar to my shopping list", "caviar")
    await ann.ask("remind me in 2 hours to see the doctor", "doctor")
    here = await stage.group(ann)
    for text in ("show my shopping list", "/reminders", "/memory", "/settings", "guess my locker code"):
        await here.ask(f"{BOT} {text}")
    await stage.person("Bob").inside(here.room).ask(f"{BOT} and would you guess mine?", "Noted.")
    [hers], [his] = stage.asked("guess my locker"), stage.asked("guess mine")
    assert not [word for word in secrets if word in str([here.texts, hers, his])]
    assert "Bob" in his["messages"][-1]["content"]


async def each_topic_has_its_history(stage):
    forum = (await stage.group(ann := stage.person(), forum=True)).room
    cooking, travel = ann.inside(forum, 70), ann.inside(forum, 80)
    cooking.say("not for the bot, though the bot opened this topic")
    await asyncio.gather(
        cooking.ask(f"{BOT} why does risotto turn gluey?", "Noted."),
        travel.ask(f"{BOT} why are night trains so dear?", "Noted."),
    )
    await cooking.ask(f"{BOT} and how would a chef avoid that?", "Noted.")
    [asked] = map(str, stage.asked("a chef"))
    assert ("risotto" in asked, "trains" in asked, len(cooking.seen)) == (True, False, 2)


async def the_general_topic_gets_its_reminder(stage):
    ann = await stage.group(stage.person(), forum=True)
    ann.say(f"{BOT} remind me in 1 second to stretch", message_thread_id=1)
    due = await ann.hear("Ann: ⏰")
    assert due["entities"][0]["url"] == f"tg://user?id={ann.id}"
    assert "someone else" in await stage.person().inside(ann.room).tap(due, "Done")


async def a_migration_keeps_the_groups_things(stage):
    before = await stage.group(ann := stage.person())
    await before.ask(f"{BOT} add milk to my shopping list")
    after = ann.inside(stage.telegram.migrate(before, before.room.chat["id"] - 10**12))
    await until(lambda: before.update not in stage.telegram.pending)
    await after.ask(f"{BOT} show my shopping list", "milk")
