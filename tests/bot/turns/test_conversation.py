"""Dialogues with no model. A message that is left to the agent takes the path "agent"."""

import pytest

from tests.support.chat import until

BOOKING = """
intents:
  - name: table.book
    slots:
      guests: {type: number, integer: true, ask: "For how many?"}
      when: {type: when, ask: "When?"}
      name: {type: name, ask: "In whose name?"}
      phone: {type: phone, ask: "Your number?"}
    patterns: ["book a table [for {guests}] [{when}]"]
    reply: "Booked {{ guests }} {{ when | time }} {{ name }} {{ phone }}"
"""
AGENT = None


async def play(chat, *steps):
    """Each step is a message, and what its reply holds. "-milk" is a text that it must not hold."""
    for text, *expected in steps:
        turn = await chat.say(text, timezone="Europe/Berlin")
        assert turn.direct == (expected != [AGENT]), (text, turn.intent, turn.reply)
        for part in filter(None, expected):
            assert (part.removeprefix("-") in turn.reply) != part.startswith("-"), (text, turn.reply)
    return turn


CALL = ("remind me tomorrow at 5pm to call Sam", "17:00")
MILK = ("add milk to my shopping list", "milk")
LISTED, SHOPPING = "show my reminders", "show my shopping list"
DIALOGUES = {
    "a read runs again with what changed": [
        ("weather in Paris", "Paris"),
        ("and tomorrow?", "Paris"),
        ("thanks",),
        ("what about Tokyo", "Tokyo", "-Paris"),
        ("will it rain on the weekend", "Tokyo"),
        ("what time is it there", "Tokyo"),
        ("London?", "London"),
    ],
    "in Chinese": [
        ("北京天气怎么样", "北京"),
        ("明天呢", "北京"),
        ("明天下午三点提醒我开会", "15:00"),
        ("改成四点", "16:00"),
        ("购物清单加上牛奶", "牛奶"),
        ("还有鸡蛋", "鸡蛋"),
        ("算了", "鸡蛋"),
        ("看看购物清单", "牛奶", "-鸡蛋"),
    ],
    "a tool asks for what it lacks": [
        ("what's the weather", "For where"),
        ("Paris", "12"),
        ("and the weekend", "Paris"),
    ],
    "a timer": [
        ("set a timer for 10 minutes",),
        ("5 more minutes", "15 min"),
        ("pause it", "paused"),
        ("stop it", "Cancelled"),
    ],
    "which alarm": [
        ("alarm at 7am",),
        ("alarm at 7pm",),
        ("cancel my 7 o'clock alarm", "2. Alarm"),
        ("the 19:00 one", "19:00"),
        ("my alarms", "07:00", "-19:00"),
    ],
    "sums go on": [
        ("17 * 2", "34"),
        ("times 3", "102"),
        ("- 2", "100"),
        ("half of that", "50"),
        ("7", AGENT),
    ],
    "units": [
        ("5 miles in km", "8.0"),
        ("and in feet", "26"),
        ("what about 2", "10"),
        ("other way round", "0.000"),
    ],
    "one more": [
        MILK,
        ("butter too", "butter"),
        ("and eggs", "eggs"),
        ("remove milk", "milk"),
        ("what's left", "butter", "eggs", "-milk"),
    ],
    "a correction replaces, and can be undone": [
        CALL,
        ("make it 6", "18:00"),
        ("no 730", "19:30"),
        ("half an hour later", "20:00"),
        (LISTED, "20:00", "-17:00", "-18:00", "-19:30"),
        ("undo",),
        (LISTED, "19:30", "-20:00"),
    ],
    "the day moves and the time stays": [
        CALL,
        ("move it to December 30 2030", "17:00", "2030"),
        (LISTED, "2030", "-tomorrow"),
    ],
    "a series keeps its rule": [
        ("set an alarm every weekday at 6am", "06:00"),
        ("make it 6:30", "every weekday", "06:30"),
    ],
    "a bare number is a timer's length": [
        ("set a timer for 10 minutes",),
        ("make it 15", "15 min"),
        ("no, 20", "20 min"),
    ],
    "a correction that fails keeps the old one": [
        CALL,
        ("make it every minute", "5 minutes"),
        (LISTED, "17:00"),
    ],
    "forget that": [
        CALL,
        MILK,
        ("nvm", "milk"),
        (SHOPPING, "-milk"),
        (LISTED, "Sam"),
        ("forget that", "OK"),
        (LISTED, "Sam"),
    ],
    "two requests": [
        ("add rice to my shopping list and set a timer for 5 minutes", "rice", "5 min"),
        ("undo",),
        (SHOPPING, "-rice"),
        ("set an alarm for tomorrow at 6am and another for 7", "06:00", "07:00"),
    ],
    "half a message runs nothing": [
        ("add rice to my shopping list and turn off the lights", AGENT),
        (SHOPPING, "-rice"),
    ],
    "am or pm is a choice": [
        ("remind me to pick up the kids at 3:15 on weekdays", "1. am\n2. pm"),
        ("pm", "15:15", "weekday"),
        ("remind me tomorrow at 8 to run", "am or pm"),
        ("1", "08:00"),
    ],
    "acknowledgements": [MILK, ("ok",), ("👍",), ("done",), ("butter too", "butter")],
}
FORMS = {
    "in turn": [
        ("book a table", "how many"),
        ("4", "When?"),
        ("tomorrow at 7pm", "name"),
        ("under Garcia please", "number"),
        ("talk to a human", AGENT),
        ("it's 020 7946 0958", "Booked 4 19:00 Garcia 020 7946 0958"),
    ],
    "several at once, and a correction": [
        ("book a table", "how many"),
        ("4 people tomorrow at 7pm", "name"),
        ("actually make it 5", "name"),
        ("no, 8pm", "name"),
        ("it's Garcia", "number"),
        ("020 7946 0958", "Booked 5 20:00 Garcia"),
    ],
    "a name beside a value": [
        ("book a table for 2", "When?"),
        ("tomorrow at noon, under Chen Wei", "number"),
    ],
    "a digression": [
        ("book a table for 2", "When?"),
        ("what is 12 times 4", "48", "When?"),
        ("tomorrow at 7pm", "name"),
    ],
    "cancelled": [("book a table", "how many"), ("never mind", "OK", "-how many"), ("4", AGENT)],
}


@pytest.mark.parametrize("name", DIALOGUES)
async def test_a_dialogue(chat, name):
    await play(chat, *DIALOGUES[name])


async def test_a_new_topic_is_no_follow_up(chat):
    traps = {
        MILK: [
            "and the weather on Mars",
            "me too",
            "no worries",
            "and what can I cook with it",
            "add a meeting to my calendar",
        ],
        CALL: ["make it louder", "6pm", "no idea", "move the sofa", "what about 6"],
        ("weather in Paris", "Paris"): [
            "and the traffic?",
            "what about Paris Hilton",
            "what is there to see there",
        ],
    }
    for first, texts in traps.items():
        for text in texts:
            await play(chat, first, (text, AGENT), ("undo",))


async def test_a_follow_up_is_of_the_speakers_own_last_turn(chat):
    await chat.say("what time is it in Tokyo", user="ann", group="home")
    assert not (await chat.say("what about Lima", user="bob", group="home")).direct
    assert "Lima" in (await chat.say("what about Lima", user="ann", group="home")).reply
    await chat.say("who wrote Emma", user="ann", group="home")
    assert not (await chat.say("what about Oslo", user="ann", group="home")).direct


@pytest.fixture
async def desk(make_chat, tmp_path):
    (path := tmp_path / "booking.yaml").write_text(BOOKING, encoding="utf-8")
    return await make_chat(skills=path, builtin_skills="calc", encoder=None)


@pytest.mark.parametrize("name", FORMS)
async def test_a_form(desk, name):
    await play(desk, *FORMS[name])


async def test_a_form_survives_a_restart_and_is_given_up_after_three_digressions(desk):
    await play(desk, ("book a table for 2", "When?"))
    await desk.restart()
    await play(
        desk,
        ("tomorrow at 7pm", "name"),
        ("1+1", "name"),
        ("1+2", "name"),
        ("1+3", "-name"),
        ("Garcia", AGENT),
    )


async def test_an_unsure_reading_is_offered_and_a_yes_proposes_it_as_an_example(chat):
    offer = await play(chat, ("dentist tomorrow 3pm", "dentist", "15:00", "1. Yes"))
    assert offer.choices[0] == "Yes"
    await play(
        chat,
        ("no", AGENT),
        (LISTED, "-dentist"),
        ("dentist tomorrow 3pm",),
        ("yes", "15:00"),
        (LISTED, "dentist"),
    )

    async def candidates():
        return (await chat.admin.get("/admin/api/router/candidates")).json()["items"]

    [candidate] = await until(candidates)
    assert (candidate["text"], candidate["intent"]) == ("dentist tomorrow 3pm", "reminder.event")
