"""Events that the bot keeps itself."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.skills.builtin.agenda import events, planning
from offhand import ToolError
from router import Situation
from tests.support.model_server import call, say

BERLIN = ZoneInfo("Europe/Berlin")


def ahead(days):
    day = datetime.now(BERLIN).date() + timedelta(days=days)
    return f"{day.day} {day:%B}"


async def play(chat, *lines, **who):
    """Each is a message, and then the words that its reply must hold, or with "not " must lack."""
    for text, *wanted in lines:
        turn = await chat.say(text, **who)
        assert turn.direct, text
        for words in wanted:
            assert (words.removeprefix("not ") in turn.reply) != words.startswith("not "), (text, turn.reply)
    return turn


async def test_a_week_of_events(user):
    await play(
        user.chat,
        ("I live in Berlin",),
        ("what's on today", "nothing is planned"),
        ("add dentist to my calendar tomorrow at 3pm for an hour", "dentist, tomorrow, 15:00–16:00"),
        ("make it 4", "16:00–17:00"),
        ("remind me tomorrow at 9am to call Sam",),
        ("set an alarm for 6am tomorrow",),
        ("my agenda", "not dentist"),
        ("and tomorrow?", "• 09:00 ⏰ call Sam\n• 16:00–17:00 dentist", "not 06:00", "not 15:00"),
        ("am I free tomorrow at 4:30", "you have plans", "dentist"),
        ("am I free tomorrow morning", "you are free", "call Sam"),
        ("when is the dentist", "tomorrow, 16:00"),
        ("move it to 5", "17:00–18:00"),
        (f"move the dentist to {ahead(3)}", ahead(3), "17:00–18:00"),
        ("undo", "as it was"),
        ("what's my next appointment", "dentist: tomorrow, 17:00"),
        (f"add trip to my calendar from {ahead(20)} to {ahead(22)}", ahead(22)),
        (f"what's on {ahead(21)}", "all day: trip"),
        (f"what's on {ahead(23)}", "nothing"),
        ("schedule dinner tomorrow from 7 to 9", "When does it start?"),
        ("2", "19:00–21:00"),
        ("add chess to my calendar tomorrow 10:30-11:15", "10:30–11:15"),
        ("add dentist for Bea to my calendar tomorrow at 8am",),
        ("cancel my dentist appointment", "Removed", "17:00"),
        ("undo", "is back"),
        ("remove Bea from my calendar", "Removed", "dentist for Bea"),
        ("cancel the karate", "nothing like that"),
        ("what have I got tomorrow", "chess", "17:00–18:00 dentist", "dinner", "not Bea"),
    )
    await play(user.chat, ("I live in Berlin",), ("what's on tomorrow", "nothing"), user="bob")


async def test_series_and_birthdays(user):
    await play(
        user.chat,
        ("I live in Berlin",),
        ("add yoga to my calendar every day at 6pm", "every day"),
        (f"cancel yoga on {ahead(3)}", ahead(3)),
        (f"move yoga from {ahead(4)} to 8pm", "just this once"),
        (f"what's on {ahead(3)}", "nothing"),
        (f"what's on {ahead(4)}", "20:00 yoga", "not 18:00"),
        (f"remove yoga on {ahead(4)} from my calendar", "20:00"),
        ("remove yoga from my calendar", "All of them"),
        ("2", "all its repeats"),
        (f"what's on {ahead(5)}", "nothing"),
        ("Bea's birthday is on March 3", "every year"),
        ("Bea's birthday is 29 February 1996",),
        ("when is Bea's birthday", "February", "not March"),
        ("when is my birthday", "nothing like that"),
        ("my birthday is May 5",),
        ("when is Tom's birthday", "nothing like that"),
        ("what's on 29 February 2096", "Bea's birthday"),
        ("what's on 28 February 2097", "Bea's birthday"),
        ("remember that Tom's birthday is June 6", "not calendar"),
        (f"Ida's birthday is {ahead(20)}",),
        ("any birthdays coming up", "Ida's birthday"),
        ("I have a Zahnarzttermin tomorrow at 10am", "Added"),
        ("when is the Zahnarzt", "tomorrow, 10:00"),
    )
    assert not (await user.chat.say("I have to call mum at 5pm")).direct


def test_wide_patterns_yield_to_what_else_was_meant(router):
    meant = {
        "when is the recital": "agenda.find",
        "cancel the recital": "agenda.cancel",
        "add swimming on saturday at 11am": "agenda.put",
        "I have a dentist appointment on Monday at 10am": "agenda.put",
        "I have a sore throat today": None,
        "I have to call mum at 5pm": None,
        "Kim's birthday is April 4": "agenda.birthday",
        "when is my alarm": "reminder.list",
        "记住妈妈的生日是3月8日": "notes.remember",
        "when is the next lunar eclipse": None,
        "cancel the upload": None,
    }
    situation = Situation(datetime(2026, 3, 10, 9, 5, tzinfo=BERLIN), BERLIN)
    assert {text: router(text, situation).intent for text in meant} == meant


def test_a_series_keeps_to_its_own_clocks():
    start = datetime.fromisoformat("2026-03-02T09:00")
    weekly = events.Event(id="1", title="x", start=start, zone=BERLIN.key, seconds=3600, repeat="FREQ=WEEKLY")
    reader = ZoneInfo("America/New_York")  # Its clocks change three weeks before Berlin's.
    stretch = (events.midnight(day, reader) for day in (date(2026, 3, 1), date(2026, 4, 1)))
    assert [one.start.hour for one in events.occurrences(weekly, *stretch)] == [3, 4, 4, 4, 3]


def test_hours_with_no_am_or_pm():
    def meant(since, until):
        both = [[f"{hour % 12:02}:00", f"{hour % 12 + 12}:00"] for hour in (since, until)]
        return [(start.hour, seconds // 3600) for start, seconds in planning.spans(date(2026, 3, 2), *both)]

    assert [meant(2, 4), meant(9, 5), meant(10, 12)] == [[(14, 2)], [(9, 8)], [(10, 2)]]
    assert meant(7, 9) == [(7, 2), (19, 2)]


async def test_bad_arguments_and_a_full_agenda(user, monkeypatch):
    good = {"title": "x", "when": "2099-01-01T10:00"}
    for wrong, code in [
        ({"when": "soon"}, "bad_time"),
        ({"when": "2001-01-01"}, "past"),
        ({"when": "9000-01-01"}, "bad_time"),
        ({"seconds": 10**12}, "bad_time"),
        ({"title": " "}, "no_title"),
        ({"title": "x" * 300}, "too_long"),
        ({"repeat": "FREQ=MINUTELY"}, "bad_rule"),
        ({"repeat": "often"}, "bad_rule"),
    ]:
        with pytest.raises(ToolError) as caught:
            await user.call("agenda.add", good | wrong, zone=BERLIN.key)
        assert caught.value.code == code, wrong
    monkeypatch.setattr(events, "MAX_EVENTS", 1)
    await play(
        user.chat,
        ("I live in Berlin",),
        ("schedule gym tomorrow at 7am", "Added"),
        ("schedule gym tomorrow at 7am", "Added"),
        ("schedule golf tomorrow at 9am", "the most"),
    )


async def test_a_household_shares_only_what_its_members_say(make_chat, model_server):
    chat = await make_chat(encoder=None, model_server=model_server, timezone=BERLIN.key)
    await chat.say("/household create")
    invitation = (await chat.say("/household invite")).reply.splitlines()[-1]
    await chat.say(invitation, user="bea")
    await play(
        chat,
        ("add haircut to the calendar tomorrow at 8am", "your own calendar"),
        ("add party to our calendar tomorrow at 8pm", "household's calendar"),
        ("make it 9", "household's calendar"),
        ("add picnic to the calendar tomorrow", "household's calendar"),
        ("add therapy to my calendar tomorrow at 10am", "your own calendar"),
        ("what's on tomorrow", "10:00 therapy\n", "21:00 party (household)"),
        ("what's on our calendar tomorrow", "party", "not therapy"),
        ("share my haircut appointment", "household's calendar"),
        (f"add my birthday {ahead(50)} to our calendar", "Ann's birthday", "every year"),
        ("when is my birthday", "Ann's birthday"),
        ("who is in my household", "/household members"),
    )
    when = f"{datetime.now(BERLIN).date() + timedelta(days=9)}T10:00"
    model_server.script(call("agenda_add", title="lawyer", when=when, calendar="our calendar"), say("Done."))
    assert (await chat.say("sort out that lawyer on our list, for the family")).status == "done"
    model_server.script(call("agenda_move", which="therapy", share=True), say("It stays private."))
    asking = await chat.say("do I really need therapy?")
    assert "shared with your household.\ntherapy" in asking.reply
    await chat.approve(asking, False)
    model_server.script(call("agenda_add", title="quiz", when=f"{when[:10]}T20:00"), say("Done."))
    await chat.say("could that quiz somehow be on our calendar?")
    await play(chat, ("when is the quiz", "household"), ("cancel the quiz", "Removed"))
    await play(chat, ("when is the lawyer", "10:00", "not household"))
    await play(
        chat,
        ("I live in London",),
        (f"what's on {ahead(9)}", "nothing"),
        ("what's coming up", "20:00 party", "picnic", "haircut", "not therapy"),
        ("cancel the party", "household's calendar"),
        ("undo", "is back"),
        ("/household leave",),
        ("what's coming up", "nothing"),
        user="bea",
    )
    await play(chat, ("when is the party", "21:00"))
