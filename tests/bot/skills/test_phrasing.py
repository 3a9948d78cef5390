"""How people put things, and what must not be mistaken for it. Patterns alone decide here."""

from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import bot.skills
from router import Router, Situation, parse_intents

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 3, 10, 9, 5, tzinfo=BERLIN)
AT_FIVE = "2026-03-10T17:00:00+01:00"


@pytest.fixture(scope="module")
def router():
    paths = sorted(Path(bot.skills.__file__).parent.glob("*/*.yaml"))
    files = [parse_intents(path.read_bytes(), str(path), path.stem) for path in paths]
    return Router([i for file in files for i in file.intents], [b for file in files for b in file.background])


def route(router, text, zone=BERLIN):
    situation = Situation(NOW, zone)
    message = router.read(text, situation)
    return router.match(message, situation) or router.classify(message, None, situation)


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
        "add John to my contact list",
        "add this artist to my list",
        "order everything on my grocery list",
        "remind me of the total of my last bill",
        "你加牛奶到购物清单了吗",
        "五分钟后叫我妈妈起床",
    ],
)
def test_left_to_the_agent(router, text):
    assert route(router, text).intent is None


def test_a_time_that_is_past_only_in_utc_asks_for_the_zone(router):
    assert route(router, "remind me today at 7am to stretch", zone=None).needs_zone


def test_every_example_reaches_its_own_skill_or_the_agent(router):
    for path in Path(bot.skills.__file__).parent.glob("*/*.yaml"):
        for intent in parse_intents(path.read_bytes(), str(path), path.stem).intents:
            for example in intent.examples:
                assert (route(router, example).intent or intent.name).startswith(path.parent.name), example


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
    assert await user.ask("1/0") == "That divides by zero, so it has no answer."
