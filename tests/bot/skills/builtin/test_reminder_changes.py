"""Moving, renaming, skipping and ending reminders, and changing timers."""

import re
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.skills.builtin.reminder import changes, records, schedule
from bot.skills.builtin.reminder.skill import set_reminder, timer
from offhand import ToolError

BERLIN = ZoneInfo("Europe/Berlin")


def day(ahead):
    return datetime.now(BERLIN).date() + timedelta(days=ahead)


def at(ahead, hour, minute=0):
    return datetime.combine(day(ahead), time(hour, minute), BERLIN)


async def stored(user):
    return await records.pending((await user.context("reminder"))[0])


async def firings(user, days=5):
    found = []
    for one in await stored(user):
        due = one.due
        while due and due < at(days + 1, 0):
            found.append(due.astimezone(BERLIN))
            due = schedule.following(one, due)
    return sorted(found)


async def put(user, when, what="", **more):
    await user.call("reminder.set", {"when": when.isoformat(), "what": what, **more})


@pytest.fixture
async def user(user):
    await user.ask("I live in Berlin")
    return user


async def test_a_move_keeps_what_was_not_named_and_can_be_undone(user):
    await put(user, at(2, 9), "dentist")
    await put(user, at(1, 18), "开会")
    for text, due in [
        ("move the dentist to 4", at(2, 16)),
        (f"push the dentist to {day(4):%B %d}", at(4, 16)),
        ("move the dentist reminder half an hour earlier", at(4, 15, 30)),
        ("move reminder 1 to tomorrow at 8:15pm", at(1, 20, 15)),
    ]:
        reply = await user.ask(text)
        assert await firings(user) == [at(1, 18), due], text
    assert reply == "Your reminder (dentist) is now set for tomorrow at 20:15."
    assert await user.ask("把开会的提醒改到四点") == "提醒（开会）已改好：明天 16:00。"
    await user.ask("undo")
    await user.ask("rename the dentist reminder to hygienist")
    assert [(one.what, one.due) for one in await stored(user)] == [("开会", at(1, 18)), ("hygienist", due)]


async def test_a_change_that_cannot_be_made_changes_nothing(user):
    await put(user, at(1, 9), "vet")
    await put(user, at(1, 9), "water", repeat="FREQ=HOURLY")
    before = await stored(user)
    assert "no such reminder" in (await user.chat.say("move the dentist to 4pm")).reply
    for tool, arguments, code in [
        ("edit", {"which": "vet"}, "no_change"),
        ("edit", {"which": "vet", "when": "2020-01-01T09:00"}, "past"),
        ("edit", {"which": "vet", "when": "25:00"}, "bad_time"),
        ("edit", {"which": "water", "when": "10:00"}, "no_one_time"),
        ("timer", {"action": "pause"}, "no_timer"),
        ("timer", {"action": "extend", "seconds": 10**20}, "bad_time"),
    ]:
        with pytest.raises(ToolError) as raised:
            await user.call(f"reminder.{tool}", arguments)
        assert raised.value.code == code
    assert await stored(user) == before


async def test_a_series_skips_moves_and_ends(user):
    await put(user, at(1, 7), kind="alarm", repeat="FREQ=DAILY;BYHOUR=7;BYMINUTE=0")
    assert (await user.ask("skip tomorrow's alarm")).startswith("Skipped tomorrow: your alarm. It next")
    await user.ask(f"no alarm on {day(3):%B %d}")
    assert "every day, but not on " in await user.ask("move my 7am alarm to 7:30")
    assert await firings(user) == [at(ahead, 7, 30) for ahead in (2, 4, 5)]
    assert "now rings every day until" in await user.ask(f"end my alarm after {day(4):%B %d}")
    assert (await user.ask(f"change my alarm to {day(4):%B %d} at 9")).startswith("Just this once")
    assert await firings(user, 30) == [at(2, 7, 30), at(4, 9)]
    assert (await user.ask("stop the repeating alarm")).startswith("Cancelled")
    assert await firings(user) == [at(4, 9)]


async def test_several_that_fit_are_choices_which_make_the_same_change(user):
    await put(user, at(1, 7), kind="alarm", repeat="FREQ=DAILY")
    await put(user, at(1, 19), kind="alarm")
    assert (await user.ask("change my alarm to 8")).startswith("Which one do you mean?\n1. ")
    asked = await user.call("reminder.edit", {"when": "08:00", "any_of": ["08:00", "20:00"]})
    labels = [choice["label"] for choice in asked["choices"]]
    assert labels == ["Alarm, tomorrow at 07:00 (repeats)", "Alarm, tomorrow at 19:00"]
    await user.call("reminder.edit", asked["choices"][1]["arguments"])
    asked = await user.call("reminder.cancel", {"day": str(day(1))})
    assert asked["choices"][0]["arguments"] == {"which": "1", "day": str(day(1))}
    await user.call("reminder.cancel", asked["choices"][0]["arguments"])
    assert await firings(user, 2) == [at(1, 20), at(2, 7)]


async def test_a_timer_is_extended_paused_and_resumed(user):
    await user.ask("set a pasta timer for 9 minutes")
    [first] = await stored(user)
    await user.ask("add 5 minutes to the timer")
    await user.ask("计时器减两分钟")
    assert [one.due for one in await stored(user)] == [first.due + timedelta(minutes=3)]
    assert "less than that" in (await user.chat.say("take an hour off the timer")).reply
    assert re.fullmatch(r"Your timer \(pasta\) is paused with 1[12] min.*", await user.ask("pause the timer"))
    for question in ("how long left", "how's the pasta timer"):
        assert re.fullmatch(r"#1 pasta \(timer\): 1[12] minutes.* left, paused", await user.ask(question))
    await user.ask("set a timer for 1 hour")
    asked = await user.call("reminder.timer", {"action": "extend", "seconds": 60})
    assert asked["choices"][1]["arguments"] == {"action": "extend", "seconds": 60, "which": "2"}
    assert (await user.ask("resume the timer")).startswith("Your timer (pasta) is running")


async def test_a_paused_timer_is_silent_until_it_is_resumed(user):
    # In one commit, so that a slow machine cannot fire it in between.
    ctx, batch = await user.context("reminder")
    await set_reminder(ctx, "PT0S", "eggs", kind="timer")
    await timer(ctx, "pause")
    await user.chat.store.commit(batch.scope, batch.operations())
    await user.call("reminder.set", {"when": "PT2S", "what": "first"})
    await user.chat.notices(1)
    await user.ask("继续计时")
    assert [notice.data["what"] for notice in await user.chat.notices(2)] == ["first", "eggs"]


async def test_a_birthday_with_no_hour_is_set_for_nine(user):
    assert (await user.ask(f"remind me of mum's birthday on {day(3):%B %d}")).endswith(
        "at 09:00, as you named no hour: mum's birthday"
    )
    await user.ask(f"每年{day(4).month}月{day(4).day}日提醒我爸爸的生日")
    await user.ask("remind me of Jo's birthday tomorrow at 5pm")
    assert await firings(user) == [at(1, 17), at(3, 9), at(4, 9)]
    assert [one.repeat for one in await stored(user)] == [None, None, "FREQ=YEARLY"]


def test_changes_keep_the_wall_clock_and_the_count():
    now = datetime(2027, 3, 26, 6, 10, tzinfo=UTC)  # The clocks go forward on the 28th.

    def moved(one, times=(), by=timedelta(0)):
        return changes.moving(one, changes.Move([*times], None, by), None, BERLIN, now)[0]

    single = schedule.plan("2027-03-27T09:00", None, BERLIN, now)
    assert moved(single, by=timedelta(days=2)).due == datetime(2027, 3, 29, 9, tzinfo=BERLIN)
    # It rang at 7 this morning, and has one firing left.
    series = moved(schedule.plan("2027-03-26T07:00", "FREQ=DAILY;COUNT=2", BERLIN, now), ["07:30"])
    assert series.due == datetime(2027, 3, 27, 7, 30, tzinfo=BERLIN)
    assert schedule.following(series, series.due) is None
    assert changes.ending(series, now + timedelta(days=9)) == series
