"""What is read as a routine, and as which calls."""

from pathlib import Path
from pprint import pformat
from zoneinfo import ZoneInfo

import yaml

from tests.support.model_server import say
from tests.support.routines import fire, routines_of

CASES = yaml.load(Path(__file__).with_name("requests.yaml").read_text("utf-8"), yaml.BaseLoader)
# Listing, pausing, resuming, moving to 8 in the morning, and cancelling.
MANAGING = {
    "de": "Routinen|pausiere Routine 1|setze Routine 1 fort|verschiebe Routine 1 auf 8 Uhr|lösche Routine 1",
    "es": "mis rutinas|pausa la rutina 1|reanuda la rutina 1|cambia la rutina 1 a las 8|cancela la rutina 1",
    "fr": "mes routines|suspends routine 1|reprends routine 1|déplace la routine 1 à 8h|annule la routine 1",
    "ru": "мои рутины|приостанови рутину 1|возобнови рутину 1|перенеси рутину 1 на 8 утра|отмени рутину 1",
    "zh": "我的定时任务|暂停定时任务1|恢复定时任务1|把定时任务1改到早上8点|取消定时任务1",
}


def in_brief(routine):
    calls = (
        step.intent
        + "".join(f"({words})" for words in step.times.values())
        + (f"?{step.condition}" if step.condition else "")
        for step in routine.steps
    )
    return " ".join([f"{routine.time.due.astimezone(ZoneInfo('Europe/Berlin')):%H:%M}", *calls])


async def test_requests_in_every_language(make_chat, model_server, caplog):
    model_server.respond(lambda body: say("The agent's answer."))
    chat = await make_chat(encoder=None, languages="all", timezone="Europe/Berlin", model_server=model_server)
    wrong = {}
    for code, cases in CASES.items():
        for number, (text, expected) in enumerate(cases.items()):
            turn = await chat.say(text, user=f"{code}{number}")
            made = [(one.language, in_brief(one)) for one in await routines_of(chat, turn.origin.scope)]
            if made != ([] if expected == "null" else [(code, expected)]):
                wrong[text] = made, turn.reply[:80]
    assert not wrong, pformat(wrong, width=200)

    for code, texts in MANAGING.items():
        await chat.say("I live in Berlin", user=f"{code}0")
        assert "Open-Meteo" in (await fire(chat, scope=f"test:{code}0")).reply
        for text, action in zip(texts.split("|"), ("list", "pause", "resume", "move", "cancel"), strict=True):
            turn = await chat.say(text, user=f"{code}0")
            assert (turn.intent, turn.status) == (f"routine.{action}", "done"), text
            if action == "move":
                assert in_brief(*await routines_of(chat, turn.origin.scope)).startswith("08:00")
    assert "The reply for" not in caplog.text
