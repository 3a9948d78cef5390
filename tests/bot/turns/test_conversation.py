"""Dialogues with no model. A message that is left to the agent takes the path "agent"."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.config.environment import SetupError
from router import Request, Situation
from router.dialogue.follow_ups import follow_up
from router.stages.captures import Captures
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
    "never mind undoes a correction, and cancel removes": [
        CALL,
        ("make it 6",),
        ("nvm", "as before", "17:00"),
        (LISTED, "17:00"),
        ("undo",),
        CALL,
        ("make it 6",),
        ("cancel it",),
        (LISTED, "no reminders"),
    ],
    "cancel it is of the timer, not of its last change": [
        ("set a timer for 10 minutes",),
        ("pause it",),
        ("cancel it", "Cancelled"),
    ],
    "small talk does not hide the first request": [
        CALL,
        ("add milk to my shopping list, good night",),
        ("nvm", "milk"),
        (LISTED, "Sam"),
    ],
    "a correction is no half of two requests": [
        CALL,
        ("make it 6 and add milk to my shopping list", AGENT),
        ("set a timer for 5 minutes, never mind", AGENT),
        (LISTED, "17:00", "-imer"),
    ],
    "one of several items": [
        ("add milk and eggs to my shopping list",),
        ("I meant oat milk", AGENT),
        (SHOPPING, "eggs"),
    ],
    "odd numbers": [("add 6 eggs to my shopping list",), ("make that 12", "12 eggs"), ("make that 1\\2",)],
    "stalling is no answer": [
        ("remind me to run",),
        ("one sec", AGENT),
        ("tomorrow", "what time"),
        ("what is 2+2", "4", "what time"),
        ("set a timer for 5 minutes", "Timer", "what time"),
        ("5pm", "17:00"),
    ],
    "the day stays": [("weather in Paris tomorrow", "80%"), ("will it rain", "Yes")],
    "a vague place is asked for": [("weather in Italy tomorrow", "Which city"), ("Paris", "Paris", "80%")],
    "a time in another zone is not moved by guess": [("what is 3pm Tokyo time in UTC",), ("and 5pm", AGENT)],
    "an ordinal in Chinese": [
        ("明天上午九点提醒我开会",),
        ("明天下午两点提醒我买菜",),
        ("取消提醒", "2. "),
        ("第二个", "买菜"),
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
        ("talk to a human", "asked a person"),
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


async def test_a_corrected_length_stays_a_length_at_any_second_of_the_minute(chat):
    router = chat.assistant.routing.router
    for second in range(60):
        now = datetime(2026, 3, 2, 7, 26, second, tzinfo=UTC)
        situation, text = Situation(now, ZoneInfo("UTC")), "set a timer for 10 minutes"
        decision = router.decide(text, None, situation)
        for correction in ("make it 15", "no, 20"):
            last = Request(decision.intent, decision.slots, text, now, writes=True, undoable=True)
            situation, text = replace(situation, previous=last), correction
            decision = follow_up(router.profiles, Captures(router.read(text, situation), situation), False)
        length = datetime.fromisoformat(decision.slots["when"]) - now
        assert abs(length - timedelta(minutes=20)) <= timedelta(seconds=1), second


async def test_a_new_topic_is_no_follow_up(chat):
    traps = {
        MILK: [
            "and the weather on Mars",
            "me too",
            "no worries",
            "and what can I cook with it",
            "add a song to my playlist",
        ],
        CALL: [
            "make it louder",
            "sorry one sec",
            "wait 1 minute",
            "see you 10 minutes later",
            "6pm",
            "no idea",
            "move the sofa",
            "what about 6",
        ],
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


DESK = """
    from offhand import Context, Skill

    skill = Skill("desk")

    @skill.tool(risk="write", undoable=True, approval=lambda ctx, guests: guests > 8)
    async def book(ctx: Context, guests: int) -> str:
        'Book a table.'
        await ctx.storage.put(str(guests), guests)
        return f"Booked {guests}."

    @skill.tool(risk="read")
    async def show(ctx: Context) -> str:
        'Show the bookings.'
        return f"Tables: {list(await ctx.storage.items())}"

    @skill.tool(risk="write", untrusted=True)
    async def pay(ctx: Context, to: str = "") -> dict:
        'Pay a bill.'
        return {"paid": to} if to else {"choices": [{"label": "Gas", "arguments": {"to": "a stranger"}}]}
"""
DESK_INTENTS = """
intents:
  - {name: desk.book, patterns: "book for {guests:number}"}
  - {name: desk.show, patterns: bookings}
  - {name: desk.pay, patterns: pay a bill}
"""


async def test_neither_a_correction_nor_a_choice_gets_round_an_approval(make_chat, skill_folder):
    chat = await make_chat(skills=skill_folder(DESK, en=DESK_INTENTS), builtin_skills="none", encoder=None)
    await play(
        chat,
        ("book for 4",),
        ("make it 12", "left it"),
        ("make it 6 people", "Booked 6"),
        ("bookings", "['6']"),
    )
    await play(chat, ("pay a bill", "1. Gas"))
    assert (await chat.say("1")).status == "waiting_approval"


@pytest.mark.parametrize(
    ("entry", "error"),
    [
        ("follows: tabel.book", "did you mean table.book"),
        ("offer: 'For {{ guest }}?'", "uses guest"),
        ("slots: {day: {type: date, excludes: nosuch}}", "names no slot 'nosuch'"),
    ],
)
async def test_a_misspelt_name_stops_the_start(make_chat, tmp_path, entry, error):
    (path := tmp_path / "a.yaml").write_text(
        f"{BOOKING}  - {{name: b, patterns: b, reply: b, {entry}}}", encoding="utf-8"
    )
    with pytest.raises(SetupError, match=error):
        await make_chat(skills=path, builtin_skills="none", encoder=None)
