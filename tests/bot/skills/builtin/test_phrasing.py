"""How people put things, and what must not be mistaken for it."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.config.settings import load_settings
from bot.skills.catalog import Catalog
from router import Situation
from router.intents.marks import unmarked

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 3, 10, 9, 5, tzinfo=BERLIN)
AT_FIVE = "2026-03-10T17:00:00+01:00"


def route(router, text, zone=BERLIN):
    return router(text, Situation(NOW, zone))


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("remind me at 5pm to call Sam", "reminder.set", {"when": AT_FIVE, "what": "call Sam"}),
        ("remind me at 5pm to call Sam again", "reminder.set", {"when": AT_FIVE, "what": "call Sam again"}),
        ("remind me at 5pm to unplug Alexa", "reminder.set", {"when": AT_FIVE, "what": "unplug Alexa"}),
        ("你能提醒我下午五点开会吗", "reminder.set", {"when": AT_FIVE, "what": "开会"}),
        ("能提醒我下午五点开会吗", "reminder.set", {"when": AT_FIVE, "what": "开会"}),
        ("alexa i need an alarm to ring at five pm", "reminder.alarm", {"when": AT_FIVE}),
        ("下午五点叫醒我", "reminder.alarm", {"when": AT_FIVE}),
        ("is there a reminder about the vet", "reminder.find", {"about": "the vet"}),
        ("I was wondering what time it is in Peru right now", "clock.time", {"place": "Peru"}),
        ("time in Can Tho", "clock.time", {"place": "Cần Thơ"}),
        ("time in France", "clock.time", {"place": "France"}),
        ("what time is it in UTC+8", "clock.time", {"place": "UTC+8"}),
        ("我想知道东京现在几点", "clock.time", {"place": "东京"}),
        ("1/0", "calc.evaluate", {"expression": "1 / 0"}),
        ("5²", "calc.evaluate", {"expression": "5 ** 2"}),
        ("(1+2)²", "calc.evaluate", {"expression": "(1 + 2) ** 2"}),
        ("2⁻¹", "calc.evaluate", {"expression": "2 ** -1"}),
        ("18% of $2500", "calc.evaluate", {"expression": "18 / 100 * 2500"}),
        ("6 factorial", "calc.evaluate", {"expression": "factorial(6)"}),
        ("weather tomorrow morning", "weather.forecast", {"date": "2026-03-11", "part": "morning"}),
        ("I need rice added to my grocery list", "list.add", {"items": ["rice"], "name": "shopping"}),
        ("we ran out of tea so could you put it on the list", "list.add", {"items": ["tea"], "name": "list"}),
        ("wipe the items from my to-do list", "list.clear", {"name": "todo"}),
        ("remember that Ben likes jazz", "notes.remember", {"text": "Ben likes jazz"}),
        ("is there a reminder about tomorrow", "reminder.list", {"day": "2026-03-11"}),
        ("remember the key is in the shed", "notes.remember", {"text": "the key is in the shed"}),
        ("note: bin day is tuesday", "notes.remember", {"text": "bin day is tuesday"}),
        ("call me Ming", "profile.update", {"name": "Ming"}),
    ],
)
def test_taken(router, text, intent, slots):
    decision = route(router, text)
    assert (decision.intent, decision.slots, decision.question) == (intent, slots, None)


@pytest.mark.parametrize(
    "text",
    [
        "remember that movie we saw last week?",
        "remember that song from the wedding",
        "remember that great pizza place?",
        *(f"call me {words}" for words in ("later", "a cab", "lazy", "gorgeous", "sentimental", "Monday")),
        "I am sleepy",
        "我叫救护车",
        "记住密码怎么取消",
        "$5 + €3",
        "set an alarm for 6am 6:15am",
        "remind me before 5pm to call Sam",
        "will it be windy tomorrow",
        "weather at 5pm",
        "set a repeating timer for 5 minutes",
        "add a note to the meeting invite",
        "what time is it there",
        "那边几点了",
        "if it will rain in Oslo tomorrow, tell me what to wear",
        "add John to my contact list",
        "add this artist to my list",
        "order everything on my grocery list",
        "remind me a week tomorrow at 3pm to pay",
        "remind me half seven tonight to eat",
        "make a packing list",
        "create a list of the best beaches",
        "does it rain in Cairo",
        "what day was June 3rd",
        "remind me of the total of my last bill",
        "你加牛奶到购物清单了吗",
        "五分钟后叫我妈妈起床",
    ],
)
def test_left_to_the_agent(router, text):
    assert route(router, text).intent is None


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("uh what's the uh weather in Paris", "weather.forecast", {"place": "Paris"}),
        ("weather london", "weather.forecast", {"place": "London"}),
        ("add um milk and uh eggs to my list", "list.add", {"items": ["milk", "eggs"], "name": "list"}),
        ("set a pasta timer for 8 minutes", "reminder.timer", {"what": "pasta"}),
        ("remember to call Mum at 5pm", "reminder.set", {"when": AT_FIVE, "what": "call Mum"}),
        ("remind me at 5pm to run for 30 minutes", "reminder.set", {"what": "run for 30 minutes"}),
        ("remind me at 5pm to buy Christmas cards", "reminder.set", {"what": "buy Christmas cards"}),
        ("remind me at 5pm to leave on time", "reminder.set", {"what": "leave on time"}),
        ("remind me at 5pm to get tea, no sugar", "reminder.set", {"what": "get tea, no sugar"}),
        ("remind me at 5pm to pack for 10 days", "reminder.set", {"what": "pack for 10 days"}),
        ("remind me at 5pm sharp to call Sam", "reminder.set", {"what": "call Sam"}),
        ("remind me at 5pm to buy tea instead of gin", "reminder.set", {"what": "buy tea instead of gin"}),
        (
            "remind me at 5pm to tell Jo the meeting is on monday",
            "reminder.set",
            {"when": AT_FIVE, "what": "tell Jo the meeting is on monday"},
        ),
        ("pasta timer 9 mins", "reminder.timer", {"what": "pasta", "when": "2026-03-10T09:14:00+01:00"}),
        ("设置10分钟的煮面计时器", "reminder.timer", {"what": "煮面", "when": "2026-03-10T09:15:00+01:00"}),
        ("check alarm for 7am", "reminder.list", {"kind": "alarm"}),
        ("remind me in 3 hours to rest", "reminder.set", {"what": "rest"}),
        ("remind me buy milk at 5pm", "reminder.set", {"when": AT_FIVE, "what": "buy milk"}),
        ("I must pay rent at 5pm, remind me", "reminder.set", {"when": AT_FIVE, "what": "pay rent"}),
        ("can u keep an alram at 5pm for gym", "reminder.alarm", {"when": AT_FIVE, "what": "gym"}),
        ("alarm for 45 minutes", "reminder.alarm", {"when": "2026-03-10T09:50:00+01:00"}),
        (
            "set an alarm for six fifteen for tomorrow",
            "reminder.alarm",
            {"when": "2026-03-11T06:15:00+01:00"},
        ),
        ("put tea on to my market list", "list.add_named", {"items": ["tea"], "name": "market"}),
        ("what's the forcast currently in Oslo", "weather.forecast", {"place": "Oslo"}),
        ("tomorrow will it freeze in Oslo", "weather.forecast", {"place": "Oslo", "date": "2026-03-11"}),
        ("would you mind setting an alarm for 5pm", "reminder.alarm", {"when": AT_FIVE}),
        ("set a timer for the cake for 35 minutes", "reminder.timer", {"what": "the cake"}),
        ("yeah set timer for like 10 minutes", "reminder.timer", {"when": "2026-03-10T09:15:00+01:00"}),
        ("2 lakh rupees in euros", "currency.convert", {"amount": 200_000}),
        ("根号16", "calc.evaluate", {"expression": "sqrt(16)"}),
        ("台北天氣怎麼樣", "weather.forecast", {"place": "台北"}),
        ("把雞蛋加到購物清單", "list.add", {"items": ["雞蛋"], "name": "shopping"}),
    ],
)
def test_spoken_terse_and_traditional_wordings(router, text, intent, slots):
    decision = route(router, text)
    assert (decision.intent, decision.question) == (intent, None)
    assert {name: decision.slots[name] for name in slots} == slots


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("remind me daily at 8am to jump 20 times", "limit the repeats"),
        ("remind me every hour to drink water between 9 and 5", "limit the repeats"),
        ("remind me daily at 9am to run, but skip holidays", "limit the repeats"),
        ("每天早上八点提醒我跳20次", "limit the repeats"),
        ("remind me at 8am to pay rent at the end of the month", "cannot be read"),
        ("remind me at 9am to call Sam on his birthday", "cannot be read"),
        ("remind me at 5pm to call Sam on wendsday", "cannot be read"),
        ("remind me at 5pm to water the fern on alternate days", "cannot be read"),
        ("remind me at 5pm instead", "correction"),
        ("上午十点提醒我月底交房租", "cannot be read"),
        ("remind me at 9am to call Sam, London time", "time zone"),
        ("remind me at 5pm to call Sam, no, Tom", "correction"),
        ("下午三点提醒我开会，哦不，是吃药", "correction"),
        ("remind me in an hour and again in two to stretch", "unclear"),
        ("set an alarm for 6am for the whole week", "cannot be read"),
        ("set an alarm for 7am to play the radio", "an instruction"),
        ("delete my list of reminders", "unclear"),
        ("remove the smoke alarm", "unclear"),
        ("remember this song", "earlier turns"),
        ("cancel the first reminder", "earlier turns"),
        ("add the cheese you suggested to my shopping list", "earlier turns"),
        ("记一下上面的地址", "earlier turns"),
        ("add the ingredients for lasagna to my shopping list", "without naming"),
        ("remove completed items from my todo list", "without naming"),
        ("把第二项从购物清单删掉", "without naming"),
        ("add milk to my shopping list and eggs to my todo list", "second request"),
    ],
)
def test_free_text_swallows_nothing_that_changes_the_request(router, text, reason):
    decision = route(router, text)
    assert decision.intent is None
    assert reason in decision.reason


@pytest.mark.parametrize(
    ("lead", "what"),
    [
        ("remind me to ", "tell Jo dinner is at 7pm"),
        ("remind me to ", "tell dad the bus comes at 7:15am"),
        ("提醒我", "跟他说飞机是明天早上9点"),
    ],
)
def test_a_time_in_reported_speech_is_not_the_reminders(router, lead, what):
    decision = route(router, lead + what)
    assert (decision.slots, decision.question.slot) == ({"what": what}, "when")


async def test_a_limit_is_not_lost_when_the_repeats_come_as_an_answer(user):
    await user.ask("I live in Berlin")
    assert await user.ask("remind me to take pills for 10 days") == "When shall I remind you?"
    assert (await user.chat.say("every day at 8am")).path == "agent"


@pytest.mark.parametrize("kind", ["alarm", "timer"])
def test_a_second_one_is_not_due_in_a_second(router, kind):
    assert route(router, f"set a second {kind}").question.slot == "when"


def test_a_time_that_is_past_only_in_utc_asks_for_the_zone(router):
    assert route(router, "remind me today at 7am to stretch", zone=None).needs_zone


def test_every_exact_example_reaches_its_own_skill_or_the_agent(router):
    for intent in Catalog(load_settings({})).intents:
        for example in () if intent.training_only else map(unmarked, intent.examples):
            reached = route(router, example).intent or intent.name
            assert reached.partition(".")[0] == intent.name.partition(".")[0], example


async def test_a_bare_reminder_is_asked_for_in_two_steps(user):
    await user.ask("I live in Berlin")
    assert await user.ask("set a reminder") == "When shall I remind you?"
    assert await user.ask("in 2 hours") == "What shall I remind you of?"
    assert (await user.ask("feed the cat")).endswith(": feed the cat")
    assert (await user.ask("do I have a reminder about the cat")).startswith("#1 feed the cat")
    assert (await user.ask("do I have a reminder about the dog")).startswith('None mentions "the dog"')


async def test_replies_for_odd_zones_units_and_sums(user):
    assert (await user.ask("what time is it in UTC+8")).endswith(" in UTC+8.")
    assert await user.ask("3斤是多少克") == "3斤 = 1,500克"
    assert await user.ask("15亩是多少公顷") == "15亩 = 1公顷"
    assert await user.ask("what is 1/0") == "That divides by zero, so it has no answer."
