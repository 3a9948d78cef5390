import json
import threading
import time

from bot.telegram import flood
from bot.telegram.places import private_origin
from memory.outgoing import Outgoing
from tests.support.bot_api import covered
from tests.support.chat import until
from tests.support.model_server import call, delta, events, say

STORY = "Tell me about the old lighthouse keeper"
SLOW_SKILL = '''
    import asyncio
    from pathlib import Path
    from offhand import Context, Skill

    skill = Skill("archive")

    @skill.tool(risk="read")
    async def look_up(ctx: Context, shelf: str) -> str:
        """Look something up."""
        while not Path(__file__).with_name(shelf).exists():
            await asyncio.sleep(0.02)
        return "found"
'''


def in_steps(*pieces):
    """Text that streams, and waits at each event among it."""
    return events(*(delta(content=one) if isinstance(one, str) else one for one in pieces), delta("stop"))


async def notify(bot, user, text, **details):
    origin = private_origin(user)
    await bot.store.commit(origin.scope, [Outgoing(origin=origin, text=text, **details).enqueue()])


async def test_typing_then_the_tool_then_drafts_then_one_answer(make_bot, model, ann, skill_folder):
    await make_bot(skills=(folder := skill_folder(SLOW_SKILL)))
    first, rest = threading.Event(), threading.Event()
    model.script(call("archive_look_up", shelf="a").held(first), in_steps("He was **old**", rest, " indeed."))
    ann.say(STORY)
    await until(lambda: ann.room.actions == ["typing"])
    first.set()
    await until(lambda: ann.room.drafts and ann.room.drafts[-1]["text"] == "⚙️ archive look up…")
    (folder / "a").touch()
    await until(lambda: ann.room.drafts[-1]["text"] == "He was old")
    assert ann.seen == []
    rest.set()
    answer = await ann.hear()
    assert (answer["text"], covered(answer, answer["entities"][0])) == ("He was old indeed.", "old")
    assert len({draft["draft_id"] for draft in ann.room.drafts}) == 1


async def test_a_group_sees_one_message_grow_and_a_429_is_waited_out(bot, bot_api, model, ann):
    seat, gates = ann.inside(bot_api.group(-5)), [threading.Event() for _ in range(3)]
    seat.add_bot()
    model.script(in_steps("One", gates[0], " two", gates[1], " three", gates[2], " four."))
    seat.say(f"@offhand_test_bot {STORY}")
    await until(lambda: seat.texts == ["One …"])
    gates[0].set()
    await until(lambda: seat.texts == ["One two …"])
    bot_api.fail("editMessageText", retry_after=2)
    gates[1].set()
    [refused] = await until(lambda: bot_api.called("editMessageText", 429))
    gates[2].set()
    await until(lambda: seat.texts == ["One two three four."])
    assert time.monotonic() - refused.at >= 2
    assert bot_api.refused == [("editMessageText", 429)]


async def test_refused_formatting_goes_plain_and_a_retry_repeats_no_part(bot, bot_api, model, ann):
    bot_api.fail("sendMessage", 400, "Bad Request: can't parse entities")
    model.script(say("See **this** [page](https://a.example/x)."))
    answer = await ann.ask(STORY)
    assert (answer["text"], "entities" in answer) == ("See this page (https://a.example/x).", False)
    assert bot_api.called("sendMessage")[0].params["link_preview_options"] == {"is_disabled": True}

    paragraphs, passed = [letter * 3000 for letter in "abc"], threading.Event()
    passed.set()
    bot_api.fail("sendMessage", hold=passed)
    bot_api.fail("sendMessage", 500)
    model.script(say("\n\n".join(paragraphs)))
    await ann.ask(STORY, "ccc")
    assert ann.texts[1:] == paragraphs
    assert ["reply_markup" in message for message in ann.seen[1:]] == [False, False, True]


async def test_a_template_shows_the_users_text_as_written(bot, ann):
    answer = await ann.ask("add <b>*jam*</b> to my shopping list")
    assert ("<b>*jam*</b>" in answer["text"], "entities" in answer) == (True, False)


async def test_a_slow_a_barred_and_a_blocked_chat_hold_up_no_other(make_bot, bot_api, ann):
    bot = await make_bot(allowed_users="101,102,103,104")
    slow, barred, blocked = (bot_api.person(user) for user in (102, 103, 104))
    bot_api.fail("sendMessage", chat=slow.id, hold=(hold := threading.Event()))
    bot_api.fail("sendMessage", chat=barred.id, retry_after=600)
    blocked.block_bot()
    for person in (slow, barred, blocked):
        person.say("1+1")
    await until(lambda: sum(one.method == "sendMessage" for one in bot_api.calls) == 3)
    await ann.ask("2+2", "4")
    hold.set()
    await slow.hear("2")
    await bot.settle(blocked)
    assert await bot.store.parked() == []
    assert sorted(bot_api.refused) == [("sendMessage", 403), ("sendMessage", 429)]


async def test_two_processes_share_the_flood_limits(make_bot, bot_api, ann):
    people = [bot_api.person(user) for user in range(200, 245)]
    allowed = ",".join(str(one.id) for one in (ann, *people))
    bot, _ = [await make_bot(paced=True, allowed_users=allowed, builtin_skills="none") for _ in "12"]
    for number in range(20):
        await notify(bot, ann.id, str(number))
    for person in people:
        await notify(bot, person.id, "hello")
    await until(lambda: all(person.seen for person in people))
    assert ann.texts == [str(number) for number in range(len(ann.seen))]
    assert flood.IN_A_CHAT[0] <= len(ann.seen) < 20
    assert bot_api.refused == []


async def test_stop_overtakes_the_queue_and_spares_what_follows(make_bot, model, ann):
    await make_bot(), await make_bot()
    model.script(in_steps("Once", threading.Event()), in_steps("Twice", threading.Event()))
    ann.say(STORY)
    await until(lambda: ann.room.drafts)
    for text in ("add milk to my shopping list", "/stop", "show my shopping list"):
        ann.say(text)
    await until(lambda: len(ann.seen) == 3)
    assert ann.texts[:2] == ["Stopped.", "Stopped."]
    assert "empty" in ann.texts[2]

    ann.say(STORY)
    await until(lambda: ann.room.drafts[-1]["text"] == "Twice")
    ann.stop_draft()
    await until(lambda: ann.texts[3:] == ["Stopped."])
    assert (await ann.ask("/stop"))["text"] == "Nothing is running."


async def test_a_task_keeps_one_line_of_progress_and_leaves_the_chat_free(make_bot, model, ann, skill_folder):
    await make_bot(skills=(folder := skill_folder(SLOW_SKILL)), planner_model="planner")
    steps = [
        {"id": "a", "tool": "archive_look_up", "args": {"shelf": "a"}, "expect": "found"},
        {"id": "b", "tool": "archive_look_up", "args": {"shelf": "b"}, "expect": "found", "after": ["a"]},
    ]
    model.script(say({"steps": steps}), say(json.dumps({"reply": "Both were found.", "score": 9})))
    progress = await ann.ask("/plan search both shelves", "⏳ Plan")
    await ann.ask("2+2", "4")
    (folder / "a").touch()
    await until(lambda: "Step 1 of 2" in ann.room.messages[progress["message_id"]]["text"])
    (folder / "b").touch()
    await until(lambda: ann.texts[1:] == ["Both were found."])
