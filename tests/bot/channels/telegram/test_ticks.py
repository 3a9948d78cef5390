import re

from tests.support.bot_api import buttons


async def test_members_tick_items_off_a_shared_list(make_bot, bot_api, ann, bob, eve):
    bot = await make_bot(encoder=None, builtin_skills="list")
    await ann.ask("/household create", "created")
    line = re.search(r"/household join \w+", (await ann.ask("/household invite", "join"))["text"])[0]
    await eve.ask(line, "private bot")
    await bob.ask(line, "Ann and Bob")
    await ann.ask("add milk to my shopping list", "private")
    own = await ann.ask("show my shopping list", "milk")

    room = bot_api.group(-5)
    ann_there, bob_there, eve_there = (person.inside(room) for person in (ann, bob, eve))
    await ann_there.bring_bot()
    await ann_there.ask("/household link", "now linked")
    await bob.ask("add milk, eggs and tea to our shopping list", "shared")
    shown = await ann_there.ask("show the shopping list", "eggs", reply_to=ann_there.seen[-1])
    assert [label for label in buttons(shown) if "☐" in label] == ["☐ milk", "☐ eggs", "☐ tea"]

    assert await eve_there.tap(shown, "tea") != "Done."
    await bob_there.tap(shown, "eggs")
    await bob_there.tap(shown, "eggs")
    await ann_there.tap(shown, "tea")
    await ann.tap(own, "milk")
    await ann.hear("Took milk off your private shopping list")
    await ann_there.hear("Took tea off your shared shopping list")
    await bot.settle(ann_there)
    assert [text for text in ann_there.texts if "eggs" in text][1:] == [
        "Took eggs off your shared shopping list."
    ]
    assert list(buttons(room.messages[shown["message_id"]])) == ["☐ milk"]
    assert (await bob.ask("show our shopping list", "list:"))["text"].endswith(":\n• milk")
