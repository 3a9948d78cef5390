"""Who gets in, and first contact."""

import asyncio
import re

from tests.e2e.stage import last_words


def code_in(text):
    return re.search(r"https://t\.me/offhand_test_bot\?start=([\w-]+)", text)[1]


async def a_stranger_is_refused_admitted_by_a_tap_and_revoked(stage):
    eve, owner = stage.stranger("Eve"), stage.telegram.person(stage.owner.id)
    await eve.ask("Write me a limerick", "private bot")
    assert await owner.tap(await owner.hear(f"Eve ({eve.id})"), "Let in") == "They are in."
    await eve.hear("let in")
    await eve.ask("2+2", "4")
    await owner.ask(f"/revoke {eve.id}", "no longer")
    eve.say("Write me a limerick")
    await eve.inside((await stage.group(stage.person())).room).ask("/help", "don't have access")
    assert stage.asked("limerick") == []


async def the_admin_api_admits_and_invites_and_the_button_goes_stale(stage):
    admin, owner = stage.server.admin, stage.telegram.person(stage.owner.id)
    cy, di, ed = map(stage.stranger, ("Cy", "Di", "Ed"))
    await cy.ask("hello", "private bot")
    knock = await owner.hear(f"Cy ({cy.id})")
    assert (await admin.post(f"/admin/api/users/{cy.id}/admit")).json()["status"] == "admitted"
    await cy.hear("let in")
    await admin.post(f"/admin/api/users/{cy.id}/revoke")
    assert "already been answered" in await owner.tap(knock, "Let in")
    users = (await admin.get("/admin/api/users")).json()["items"]
    assert [one["status"] for one in users if one["id"] == cy.id] == ["revoked"]

    code = code_in((await admin.post("/admin/api/invitations")).json()["link"])
    await di.ask(f"/start {code}", "Hello")
    await ed.ask(f"/start {code}", "private bot")


async def start_learns_the_zone(stage):
    ann, li = stage.person(), stage.person("Li", "zh-hans")
    assert "Set reminders" in (await ann.ask("/start", "Which time zone"))["text"]
    await ann.ask("Porto", "Europe/Lisbon")
    await li.ask("/start", "你在哪个时区")
    await li.ask(location={"latitude": 31.2, "longitude": 121.5}, words="Asia/Shanghai")


async def the_model_knows_what_start_asked(stage):
    await (bob := stage.person()).ask("/start")
    await bob.ask("the far side of Little Snoring", "Noted.")
    [asked] = stage.asked("Little Snoring")
    assert "Which time zone are you in?" in str(asked["messages"][1:-1])


async def a_first_command_is_answered_in_the_apps_language(stage):
    assert (await stage.person("Li", "zh-hans").ask("/reminders"))["text"] == "你没有提醒。"


async def each_command_of_the_menu_is_answered_with_no_model_call(stage):
    english, chinese = (stage.telegram.commands["default", language] for language in ("", "zh"))
    menu = [
        "help",
        "new",
        "stop",
        "memory",
        "forget",
        "reminders",
        "calendar",
        "routines",
        "household",
        "tasks",
        "plan",
        "usage",
        "settings",
        "language",
        "why",
    ]
    assert list(english) == list(chinese) == menu
    assert not any(text.isascii() for text in chinese.values())
    answers = await asyncio.gather(*(stage.person().ask(f"/{name}@offhand_test_bot") for name in menu))
    assert (
        len({answer["text"] for answer in answers}) == len(menu) - 1
    )  # A bare /language shows the settings.
    assert not [body for body in stage.model.requests if last_words(body).strip()[1:] in menu]

    export = (await (ann := stage.person()).ask("/memory export"))["document"]
    assert f'"scope": "telegram:{ann.id}"'.encode() in stage.telegram.files[export["file_id"]]
