import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.skills.builtin.reminder import records, schedule
from bot.skills.builtin.reminder.records import Reminder
from bot.skills.builtin.reminder.skill import cancel, set_reminder
from offhand import ToolError
from tests.support.model_server import call, say

BERLIN = {"timezone": "Europe/Berlin"}


async def stored(user, **who):
    return await records.pending((await user.context("reminder", **who))[0])


async def overdue(user, ago, **fields):
    """Stores a reminder whose time has passed, as downtime leaves one."""
    due = (datetime.now(UTC) - ago).replace(microsecond=0)
    ctx, batch = await user.context("reminder")
    await records.add(ctx, Reminder(due=due, start=due, **fields))
    await user.chat.store.commit(batch.scope, batch.operations())
    return due


async def test_one_added_after_start_fires_and_one_from_downtime_is_late(user):
    await user.ask("remind me in 3 hours to rest")
    await overdue(user, timedelta(hours=2), what="water the ferns")
    await user.chat.restart()
    await user.ask("remind me in 1 second to stretch")
    late, prompt = await user.chat.notices(2)
    assert re.fullmatch(r"⏰ Reminder: water the ferns \(late: it was due \w+ at [\d:]+ .M UTC\)", late.text)
    assert (prompt.text, prompt.data["late"]) == ("⏰ Reminder: stretch", False)
    assert [one.what for one in await stored(user)] == ["rest"]


async def test_a_recurring_one_fires_once_for_all_it_missed_and_keeps_its_zone(user):
    await user.ask("I live in Berlin")
    due = await overdue(
        user, timedelta(days=3, hours=1), what="pills", repeat="FREQ=DAILY", zone="Asia/Tokyo"
    )
    await user.chat.notices(1)
    assert [one.due for one in await stored(user)] == [due + timedelta(days=4)]
    assert re.fullmatch(r"#1 pills: every day, next on .* \(Asia/Tokyo\)", await user.ask("my reminders"))
    assert len(await user.chat.notices(1)) == 1


async def test_the_reply_states_the_time_and_an_unknown_zone_is_asked_for_once(user):
    await user.ask("remind me every day at 8:30am to take pills")
    assert await stored(user) == []
    assert re.search(r"every day, starting to\w+ at 8:30 AM: take pills", await user.ask("Vancouver"))
    (reminder,) = await stored(user)
    assert reminder.due.astimezone(ZoneInfo("America/Vancouver")).strftime("%H:%M") == "08:30"
    assert (
        await user.ask("remind me tomorrow at 5pm to call Sam")
        == "I'll remind you tomorrow at 5:00 PM: call Sam"
    )
    assert await user.ask("明天下午5点提醒我喝水") == "好的，明天 下午5:00 提醒你：喝水"
    assert await user.ask("wake me up tomorrow at 6:30") == "Your alarm will ring tomorrow at 6:30 AM."
    assert (await user.ask("set a timer for 5 minutes")).startswith("Timer set for 5 minutes. It ends to")
    assert re.match(r"#5 Timer: [45] minutes.* left, to", await user.ask("how long is left on my timer"))


async def test_a_time_that_has_passed_is_asked_about(user):
    hour = datetime.now(UTC).hour
    zone = "Etc/GMT" + f"{hour - 12:+d}"  # Where it is past noon.
    assert (await user.ask("remind me today at 9am to eat", timezone=zone)).endswith(
        "When shall I remind you?"
    )
    assert await stored(user) == []


async def test_rules_in_words(user):
    for rule, english, chinese in [
        ("FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", "every weekday", "每周一至周五"),
        ("FREQ=WEEKLY;BYDAY=MO,FR", "every Monday and Friday", "每周一、周五"),
        ("FREQ=WEEKLY;INTERVAL=2;BYDAY=TU", "every 2 weeks on Tuesdays", "每2周的周二"),
        ("FREQ=MONTHLY;BYDAY=-1FR", "every month on the last Friday", "每个月的最后一个周五"),
        ("FREQ=MONTHLY;BYMONTHDAY=15;COUNT=3", "every month on the 15th, 3 times", "每个月15号（共3次）"),
        ("FREQ=DAILY;BYHOUR=9,21;BYMINUTE=0", "every day at 9:00 AM and 9:00 PM", "每天 09:00、21:00"),
        (
            "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1",
            "every month on the last weekday",
            "每个月的周一至周五中的最后一次",
        ),
        (
            "FREQ=MONTHLY;BYMONTHDAY=-2;BYMONTH=1,7",
            "every month on the 2nd to last day in January and July",
            "每个月的倒数第2天（限1、7月）",
        ),
        ("FREQ=HOURLY;BYHOUR=9,10,11", "every hour from 9:00 AM to 12:00 PM", "每小时（09:00至12:00）"),
    ]:
        for language, words in (("en", english), ("zh", chinese)):
            arguments = {"when": "PT1H", "repeat": rule}
            assert (await user.call("reminder.set", arguments, zone="UTC", language=language))[
                "repeats"
            ] == words


async def test_cancelling_needs_a_clear_match(user):
    for text in ("call Sam", "call Kim", "buy stamps"):
        await user.ask(f"remind me tomorrow at 5pm to {text}", **BERLIN)
    await user.ask("set an alarm for 7am", **BERLIN)
    assert (await user.ask("cancel the reminder to call")).startswith("Which one do you mean?\n1. ")
    assert (await user.ask("cancel my 8am alarm")).startswith("I cancelled nothing")
    assert await user.ask("cancel my timer") == "You have no timers to cancel."
    assert await user.ask("cancel reminder 2") == "Cancelled:\n#2 call Kim: tomorrow at 17:00"
    assert (await user.ask("取消所有提醒")).count("#") == 2
    assert (await user.ask("cancel my 7am alarm")).startswith("Cancelled:\n#4 Alarm")
    assert await user.ask("my reminders") == "You have no reminders."


async def test_a_cancelled_one_is_silent_and_undo_brings_one_back(user):
    # In one commit, so that a slow machine cannot fire it in between. Its job is queued all the same.
    ctx, batch = await user.context("reminder")
    await set_reminder(ctx, "PT0S", "silent")
    await cancel(ctx, "silent")
    await user.chat.store.commit(batch.scope, batch.operations())
    await user.ask("remind me in 1 hour to stay")
    await user.ask("cancel my reminder")
    await user.ask("undo")
    await user.call("reminder.set", {"when": "PT0S", "what": "heard"})
    assert [notice.data["what"] for notice in await user.chat.notices(1)] == ["heard"]
    assert [one.what for one in await stored(user)] == ["stay"]


async def test_snooze_repeats_the_one_that_just_fired(user):
    assert "nothing to snooze" in await user.ask("snooze")
    await overdue(user, timedelta(0), what="tea", kind="timer", repeat="FREQ=HOURLY")
    await user.chat.notices(1)
    assert (await user.ask("snooze")).startswith("Snoozed for 10 minutes.")
    await user.ask("snooze for 1 second")
    assert [notice.text for notice in await user.chat.notices(2)] == ["⏰ Time's up: tea"] * 2
    assert [one.repeat for one in await stored(user)] == ["FREQ=HOURLY"]


async def test_members_of_a_group_have_their_own(user):
    await user.ask("remind me in 1 hour to leave", group="home")
    await user.ask("remind me in 1 second to cook", group="home")
    bob = {"user": "bob", "group": "home"}
    assert await user.ask("cancel all reminders", **bob) == "You have no reminders to cancel."
    assert (await user.chat.notices(1))[0].origin.speaker == "ann"
    assert "nothing to snooze" in await user.ask("snooze", **bob)
    assert "leave" in await user.ask("my reminders", group="home")


async def test_a_repeat_is_set_once_and_the_count_is_limited(user):
    ctx, batch = await user.context("reminder")
    due = datetime.now(UTC) + timedelta(days=1)
    for number in [0, *range(records.MAX_PENDING)]:
        await records.add(ctx, Reminder(due=due, start=due, what=str(number)))
    await user.chat.store.commit(batch.scope, batch.operations())
    with pytest.raises(ToolError, match="100 reminders"):
        await user.call("reminder.set", {"when": "PT1H"})


async def test_a_model_is_told_to_ask_for_the_zone_and_firing_needs_no_model(make_chat, model_server):
    chat = await make_chat(model_server=model_server, encoder=None)
    naive = call("reminder_set", when=f"{datetime.now(UTC).year + 1}-05-01T09:00", what="vote")
    model_server.script(naive, call("reminder_set", when="PT1S", what="vote"), say("Done."))
    await chat.say("I keep missing elections, sort that out")
    assert "missing_information" in model_server.requests[1]["messages"][-1]["content"]
    assert (await chat.notices(1))[0].text == "⏰ Reminder: vote"


async def test_a_day_picks_alarms_but_never_ends_a_series(user):
    await user.ask("I live in Berlin")
    between = f"any alarms on {datetime.now(ZoneInfo('Europe/Berlin')) + timedelta(days=3):%B %d}"
    for time in ("tomorrow at 5am", "tomorrow at 9pm", "in 5 days at 9pm"):
        await user.ask(f"set an alarm {time}")
    assert (await user.ask("any alarms for tomorrow")).count("#") == 2
    assert (await user.ask("do I have an alarm tomorrow at 9pm")).startswith("#2 ")
    assert (await user.ask(between)).startswith("None is set for then. You have:\n#1")
    assert (await user.ask("cancel my alarm for tomorrow morning")).startswith("Cancelled:\n#1 ")
    await user.ask("wake me every day at 6am")
    assert re.fullmatch(r"#4 Alarm: every day.*", await user.ask(between))
    reply = await user.ask("cancel everything tomorrow")
    assert re.fullmatch(r"Cancelled:\n#2 Alarm: .*\nSkipped tomorrow: your alarm. It next rings .*", reply)
    assert {one.id for one in await stored(user)} == {3, 4}


@pytest.mark.parametrize(
    ("unclear", "clear"),
    [("cancel my 7 o'clock alarm", "cancel my 7pm alarm"), ("取消7点的闹钟", "取消晚上7点的闹钟")],
)
async def test_an_hour_that_fits_two_alarms_cancels_neither(user, unclear, clear):
    async def hours():
        return sorted(one.due.astimezone(ZoneInfo("Europe/Berlin")).hour for one in await stored(user))

    await user.ask("set an alarm for 7am", **BERLIN)
    await user.ask("set an alarm for 7pm", **BERLIN)
    await user.ask(unclear, **BERLIN)
    assert await hours() == [7, 19]
    await user.ask(clear, **BERLIN)
    assert await hours() == [7]
    await user.ask(unclear, **BERLIN)
    assert await hours() == []


@pytest.mark.parametrize(
    ("text", "what"),
    [
        ("remind me every hour for 3 hours to drink water", "drink water"),
        ("每小时提醒我喝水，连续3小时", "喝水"),
    ],
)
async def test_a_bounded_series_fires_that_often(user, text, what):
    await user.ask(text, **BERLIN)
    [one] = await stored(user)
    third = one.due + timedelta(hours=2)
    assert one.what == what
    assert schedule.following(one, third - timedelta(hours=1)) == third
    assert schedule.following(one, third) is None


async def test_a_time_inside_the_text_stays_there(user):
    assert await user.ask("remind me to tell Jo dinner is at 7pm", **BERLIN) == "When shall I remind you?"
    await user.ask("in 1 hour", **BERLIN)
    assert await user.ask("提醒我跟他说飞机是明天早上9点", **BERLIN) == "什么时候提醒你？"
    await user.ask("两小时后", **BERLIN)
    await user.ask("3小时后提醒我告诉小王会议在周一", **BERLIN)
    assert [one.what for one in await stored(user)] == [
        "tell Jo dinner is at 7pm",
        "跟他说飞机是明天早上9点",
        "告诉小王会议在周一",
    ]


async def test_a_timer_has_a_name_and_tells_the_time_left(user):
    await user.ask("set a pasta timer for 9 minutes", **BERLIN)
    await user.ask("设置10分钟的煮面计时器", **BERLIN)
    assert re.match(
        r"#1 pasta \(timer\): [89] minutes.* left", await user.ask("how long is left on the pasta timer")
    )
    assert re.search(r"#2 煮面：还剩(9|10)分", await user.ask("计时器还剩多长时间"))
    await user.ask("cancel the pasta timer")
    assert [one.what for one in await stored(user)] == ["煮面"]
