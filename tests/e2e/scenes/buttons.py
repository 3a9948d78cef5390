"""Buttons, and what may be typed in their stead."""

from tests.support.bot_api import buttons
from tests.support.chat import until
from tests.support.model_server import say


async def undo_means_the_answer_that_it_is_under(stage):
    ann = stage.person()
    milk = await ann.ask("add milk to my shopping list")
    await ann.ask("add jam to my to-do list")
    await ann.tap(milk, "Undo")
    await ann.hear("Undone")
    await ann.ask("show my shopping list", "empty")


async def undo_and_why_mean_the_answer_that_they_reply_to(stage):
    ann = stage.person()
    milk = await ann.ask("add milk to my shopping list")
    await ann.ask("add jam to my to-do list")
    assert "add milk" in (await ann.ask("/why", reply_to=milk))["text"]
    assert "milk" in (await ann.ask("/undo", "Undone", reply_to=milk))["text"]


async def not_what_i_meant_goes_to_the_agent(stage):
    ann = stage.person()
    stage.cue("1918 minus", say("The length of the war."))
    await ann.tap(await ann.ask("what is 1918 minus 1914"), "Not what I meant")
    await ann.hear("The length of the war.")
    assert not buttons(ann.seen[0])
    assert '"what is 1918 minus 1914" went to the agent' in (await ann.ask("/why"))["text"]


async def only_the_askers_answer_to_an_approval_counts(stage):
    ann = await stage.group(stage.person())
    bob = stage.person("Bob").inside(ann.room)
    request = await ann.ask("@offhand_test_bot wipe the desk", "needs your approval")
    assert "someone else" in await bob.tap(request, "Approve")
    await bob.ask("yes", "someone else", reply_to=request)
    assert await ann.tap(request, "Approve") == "Approved."
    assert not buttons(await ann.hear("Wiped."))
    assert await stage.effects(f"telegram-group:{ann.room.chat['id']}") == ["desk.wipe"]


async def a_typed_yes_answers_only_the_request_just_before_it(stage):
    ann, bob = stage.person(), stage.person()
    await ann.ask("wipe the desk", "needs your approval")
    await ann.ask("Yes!", "Wiped.")
    await until(lambda: not buttons(ann.seen[0]))
    request = await bob.ask("wipe the desk", "needs your approval")
    await bob.ask("2+2", "4")
    await bob.ask("yes", "Noted.")
    await bob.ask("no", "not approved", reply_to=request)
    assert await stage.effects(f"telegram:{bob.id}") == []


async def snooze_means_the_reminder_that_it_is_under(stage):
    ann = stage.person()
    soup = await ann.ask("remind me in 1 second to stir the soup", "⏰")
    cat = await ann.ask("remind me in 1 second to feed the cat", "⏰")
    assert await ann.tap(cat, "Done") == "Done."
    assert await ann.tap(soup, "Snooze") == "Snoozed."
    assert "remind you" in (await ann.hear("soup"))["text"]
    pending = (await ann.ask("/reminders"))["text"]
    assert ("soup" in pending, "cat" in pending) == (True, False)


async def a_thumb_down_is_reflected_on(stage):
    ann, bob = stage.person(), stage.person()
    await ann.tap(await ann.ask("Who first bred the dahlia?"), "👎")
    bob.react(await bob.ask("Who first bred the tulip?"), "👎")
    for flower in ("dahlia", "tulip"):
        [asked] = await until(lambda flower=flower: stage.asked(flower, "reflector"))
        assert "disliked" in asked["messages"][-1]["content"]
