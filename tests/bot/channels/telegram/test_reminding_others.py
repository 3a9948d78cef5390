import re

from tests.support.bot_api_people import buttons


async def test_the_buttons_decline_a_reminder_and_end_its_repeats(make_bot, bot_api):
    await make_bot(encoder=None, timezone="UTC")
    ann, bob = bot_api.person(101, "Ann"), bot_api.person(102, "Bob")
    await ann.ask("/household create")
    await bob.ask(re.search(r"/household join \w+", (await ann.ask("/household invite"))["text"])[0])

    ann.say("keep reminding Bob in 1 second to wash up")
    ann.say("remind Bob in 1 second to sweep")
    ann.say("keep reminding me in 1 second to stretch")
    washing, sweeping = await bob.hear("Reminder from Ann: wash up"), await bob.hear("sweep")
    assert (list(buttons(washing)), list(buttons(sweeping))) == (["Done", "Decline"], ["Decline"])
    await ann.tap(await ann.hear("Reminder: stretch"), "Done")
    await ann.hear("stop reminding you: stretch")
    await bob.tap(washing, "Done")
    await ann.hear("Bob has done it: wash up")
    await bob.tap(sweeping, "Decline")
    await ann.hear("Bob declined: sweep")
    await ann.ask("my reminders", "You have no reminders.")
