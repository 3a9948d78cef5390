"""Replies are in people's words: no JSON, names from code, regular expressions or foreign clocks."""

from typing import Annotated
from zoneinfo import ZoneInfo

import pytest
from pydantic import Field

from agent.tools.context import Caller
from bot.skills.replies import Replies
from bot.skills.second_person import addressed
from memory.entries.entry import ENTRIES, Entry, Source
from memory.origin import OPERATOR, Origin
from memory.store import Put
from tests.support.model_server import call, say

ANN = Origin(scope="test:ann", chat="main", channel="test", speaker="ann")


def rendered(text, zone=None, language="en", **values):
    replies = Replies()
    replies.add("text", None, text)
    return replies.render("text", Caller(ANN, language=language, zone=zone and ZoneInfo(zone)), values)


@pytest.mark.parametrize(
    ("zone", "language", "text"),
    [
        (None, "en", "Friday, January 1, 2027 at 3:00 PM"),
        ("UTC", "en", "Friday, January 1, 2027 at 3:00 PM"),
        ("US/Pacific", "en", "Friday, January 1, 2027 at 3:00 PM"),
        ("Europe/London", "en", "Friday, 1 January 2027 at 15:00"),
        ("Europe/Berlin", "en", "Friday, 1 January 2027 at 15:00"),
        ("Asia/Kolkata", "en", "Friday, 1 January 2027 at 3:00 PM"),
        ("Asia/Shanghai", "en", "Friday, January 1, 2027 at 15:00"),
        ("Asia/Shanghai", "zh", "2027年1月1日星期五 15:00"),
        ("Asia/Taipei", "zh", "2027年1月1日星期五 下午3:00"),
    ],
)
def test_dates_and_clocks_follow_the_region(zone, language, text):
    assert rendered("{{ '2027-01-01T15:00' | datetime }}", zone, language) == text


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("The user is vegetarian.", "You are vegetarian."),
        (
            "The user doesn't eat pork and is allergic to nuts.",
            "You don't eat pork and are allergic to nuts.",
        ),
        ("The user usually watches films with their son.", "You usually watch films with your son."),
        ("The user studies law.", "You study law."),
        ("The user likes cats and dogs.", "You like cats and dogs."),
        ("The user can't swim.", "You can't swim."),
        ("The user's sister lives in Porto.", "Your sister lives in Porto."),
        ("The user calls her on Sundays.", "The user calls her on Sundays."),
        ("用户吃素。", "你吃素。"),
        ("User: hello\nAssistant: Hi.", "You: hello\nMe: Hi."),
    ],
)
def test_a_fact_is_told_to_its_user(stored, shown):
    assert addressed(stored) == shown


async def test_facts_are_addressed_wherever_they_are_shown_and_notes_stay_as_written(make_chat):
    chat = await make_chat(encoder=None, builtin_skills="notes")
    scope = chat.origin(group="home").scope
    source = Source(type="conversation")
    fact = Entry(
        scope=scope,
        kind="fact",
        text="The user is vegetarian.",
        source=source,
        speaker="ann",
        speaker_name="Ann",
    )
    await chat.store.commit(scope, [Put(ENTRIES, fact.key, fact.document())])
    await chat.say("remember that the user manual is in the drawer", group="home")
    for text in ("/memory", "show my notes"):
        reply = (await chat.say(text, group="home")).reply
        assert {"• You are vegetarian.", "• the user manual is in the drawer"} <= set(reply.splitlines())
    assert addressed(fact.text, fact.about("bob")) == "Ann is vegetarian."
    assert (
        "• the user manual is in the drawer\n"
        in (await chat.say("where is the manual drawer", group="home")).reply
    )


async def test_an_approval_shows_every_argument_and_none_can_pose_as_another(rig):
    @rig.skill.tool(risk="high")
    async def send_parcel(ctx, to: list[str], note: str, due_at: str, insured: bool) -> None: ...

    await rig.start()
    arguments = {
        "to": ["Oslo", "Rome"],
        "note": "hi\n• to: Bern\x1b[A",
        "due_at": "2027-01-01T15:00:00+09:00",
    }
    turn = await rig.ask(call("desk_send_parcel", **arguments, insured=False), timezone="Europe/London")
    assert turn.reply.splitlines()[1:] == [
        "Desk send parcel",
        *("• to:", "    - Oslo", "    - Rome"),
        *("• note: hi", "    • to: Bern\\x1b[A"),
        "• due at: Friday, 1 January 2027 at 15:00 UTC+09:00",
        "• insured: no",
    ]
    [listed] = await rig.listed("approvals")
    assert listed["summary"].startswith('desk.send_parcel {"to":["Oslo","Rome"]')


async def test_undo_uses_the_skills_words_or_quotes_the_reply(rig):
    rig.add_shelf()

    @rig.skill.tool(risk="write", undoable=True)
    async def water(ctx, plant: str) -> dict[str, int]:
        await ctx.storage.put(plant, True)
        return {"litres": 2}

    chat = await rig.start(
        intents="""
        intents: [{name: desk.keep, patterns: ["keep the {item}"], reply: "The {{ item }} is on the shelf."}]
        replies: {desk.water.undone: "the {{ plant }} did not get {{ litres }} litres."}
        """
    )
    await chat.say("keep the jam")
    await rig.ask(call("desk_water", plant="fern"), say("Watered."))
    assert (await chat.say("undo")).reply == "Undone: the fern did not get 2 litres."
    assert (await chat.say("撤销")).reply == "已撤销：“The jam is on the shelf.”"


async def test_built_in_changes_are_undone_in_words(make_chat):
    chat = await make_chat(encoder=None)
    for text in ("I live in Berlin", "add tea to my shopping list", "remind me tomorrow at 3pm to swim"):
        await chat.say(text)
    for text, english, chinese in [
        (
            "add milk to my shopping list",
            "I took milk back off your shopping list.",
            "milk已从购物清单移除。",
        ),
        ("cross off tea", "I put tea back on your shopping list.", "tea已放回购物清单。"),
        ("clear my shopping list", "your shopping list is back.", "购物清单已恢复。"),
        ("set an alarm for 7am", "your alarm will not ring.", "闹钟不会再响。"),
        ("cancel reminder 1", "your reminder (swim) will ring as before.", "提醒（swim）会照常响。"),
        ("move reminder 1 to 4pm", "your reminder (swim) is as it was before.", "“swim”已改回原样。"),
        ("my name is Ada", "the change to your name.", "对名字的修改。"),
        ("remember that it is red", "I no longer have the note “it is red”.", "笔记“it is red”已删除。"),
    ]:
        for undo, reply in (("undo", f"Undone: {english}"), ("撤销", f"已撤销：{chinese}")):
            await chat.say(text)
            assert (await chat.say(undo)).reply == reply


async def test_a_failure_shows_no_pattern_and_no_name_from_code(rig):
    @rig.skill.tool(risk="read")
    async def track(ctx, code: Annotated[str, Field(pattern=r"^[A-Z]\d{4}$")]) -> None:
        raise KeyError(code)

    intents = 'intents: [{name: desk.track, patterns: ["track {code}"]}]'
    chat = await rig.start(intents=intents, model_server=None, reflector_model=None)
    assert (await chat.say("track A1234")).reply == "That didn't work: Something went wrong on my side."
    await chat.say("track soup")
    why = (await chat.say("/why")).reply
    assert "code: This is not in the expected format" in why and "[A-Z]" not in why


async def test_with_no_model_a_miss_suggests_what_works_and_only_an_operator_hears_of_keys(chat):
    await chat.say("I live in Berlin")
    for text, skill in [
        ("will the rain ruin my picnic plans", "weather"),
        ("天气这么差适合去爬山吗", "weather"),
    ]:
        reply = (await chat.say(text)).reply
        suggestions = [line[2:] for line in reply.splitlines() if line.startswith("• ")]
        assert len(suggestions) == 3 and "OPENAI" not in reply
        for suggestion in suggestions:
            assert suggestion.isascii() == text.isascii()
            assert (await chat.say(suggestion)).intent.startswith(skill)
    for text in ("asdf qwer zxcv", "jjjjjj", "阿斯顿发斯蒂芬", "who painted the Mona Lisa"):
        reply = (await chat.say(text, roles=(OPERATOR,))).reply
        assert "•" not in reply and "/help" in reply and "OPENAI_API_KEY" in reply
    assert "OPENAI" not in (await chat.say("/plan a trip", roles=(OPERATOR,), group="home")).reply
