import asyncio

import pytest

from agent.model import Caps
from agent.reflector import Reflector
from agent.reflector.backlog import MOST_TURNS
from languages import rule
from memory.queue import Later, Pool, Worker
from tests.support.memory import ANN, REFUSED, Mind, fact, held, recalled, texts
from tests.support.model_server import fail, say

VEGETARIAN = fact("The user is vegetarian.", "I'm vegetarian")


async def test_direct_answers_and_idle_time_cost_no_model_call(mind):
    await mind.said("my name is Ann", path="pattern")
    await mind.said("I live in Oslo", path="embedding")
    await mind.work()
    assert mind.server.requests == []
    await mind.turn("I'm vegetarian", VEGETARIAN)
    # Nothing is left that could wake the model later.
    assert await mind.store.claim(mind.reflector.handlers, (), limit=9, lease=1) == []
    assert await mind.store.scan(ANN.scope, "reflection-inbox") == []


async def test_an_episode_needs_no_model_call(make_mind):
    mind = make_mind(quiet=3600)
    await mind.said("who painted the Night Watch?", reply="Rembrandt.")
    await mind.work()
    assert await recalled(mind.memory, "Night Watch") == [
        "User: who painted the Night Watch?\nAssistant: Rembrandt."
    ]
    assert mind.server.requests == []


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("I live in Oslo", {}),
        ("我对花生过敏", {}),
        ("where is order #A7", {"actions": [REFUSED]}),
        ("go on", {"status": "partial"}),
    ],
)
async def test_some_turns_are_reflected_on_at_once(make_mind, text, fields):
    mind = make_mind(quiet=3600)
    await mind.turn(text, {}, **fields)
    assert mind.shown()["turns"][0]["user"] == text


async def test_a_correction_is_shown_with_what_it_corrects(make_mind):
    mind = make_mind(quiet=3600)
    await mind.said("100 ft", path="pattern", reply="30.48 m")
    await mind.turn("No, I meant Hungarian forints", {})
    assert mind.shown()["turns"][0]["corrects"] == {"user": "100 ft", "assistant": "30.48 m"}


async def test_bad_feedback_is_reflected_on_once(make_mind):
    mind = make_mind(quiet=3600)
    turn = (await mind.said("draft a toast")).turn
    mind.server.script(say({}))
    await mind.feedback(turn, True)
    assert mind.server.requests == []
    for good in (False, True, False):
        await mind.feedback(turn, good)
    assert len(mind.server.requests) == 1
    assert mind.shown()["turns"][0]["disliked"] is True


async def test_other_turns_share_one_call_when_the_chat_goes_quiet(make_mind):
    mind = make_mind(quiet=0.05)
    mind.server.script(say({}))
    for topic in ("tides", "comets", "glaciers"):
        await mind.said(f"explain {topic}")
    await mind.work(["absorb"])
    await asyncio.sleep(0.1)
    await mind.work()
    assert len(mind.server.requests) == 1
    assert len(mind.shown()["turns"]) == 3


async def test_a_chat_that_never_goes_quiet_is_taken_in_bounded_batches(mind):
    mind.server.respond(lambda body: say({}))
    for number in range(MOST_TURNS + 3):
        await mind.said(f"explain step {number}")
    await mind.work(["absorb"])
    await mind.work()
    assert len(mind.server.requests) == 2
    assert len(mind.shown()["turns"]) == 3


async def test_malformed_output_is_retried_then_parked_and_spoils_nothing(mind):
    mind.server.script(say("Sure! The user is vegetarian."), say({"facts": [{"text": "no quote"}]}))
    await mind.said("I'm vegetarian")
    worker = Worker(mind.store, [Pool(mind.reflector.handlers, 1, max_attempts=2)], ())
    running = asyncio.create_task(worker.run())
    async with asyncio.timeout(30):
        while not (parked := await mind.store.parked()):
            await asyncio.sleep(0.02)
    await worker.stop(1)
    await running
    assert "quote" in parked[0].error
    assert await held(mind.memory, "fact") == []

    await mind.turn("I live in Oslo", {})
    assert len(mind.shown()["turns"]) == 1
    mind.server.script(say(VEGETARIAN))
    await mind.store.unpark(ANN.scope, parked[0].id, retry=True)
    await mind.work()
    assert await texts(mind.memory, "fact") == ["The user is vegetarian."]


@pytest.mark.parametrize("cause", ["key", "cap"])
async def test_a_reflection_outlasts_a_model_that_cannot_answer(make_mind, cause):
    mind = make_mind(caps=Caps(user_daily_tokens=1))
    if cause == "cap":
        await mind.turn("I live in Oslo", {})
    else:
        mind.server.script(fail(401))
    await mind.said("I'm vegetarian")
    await mind.work(["absorb"])
    [job] = await mind.store.claim(["reflect"], (), limit=1, lease=60)
    with pytest.raises(Later):
        await mind.reflector.handlers["reflect"](job)
    await mind.store.release(job)
    mind.server.script(say(VEGETARIAN))
    await make_mind().work()
    assert await texts(mind.memory, "fact") == ["The user is vegetarian."]


async def test_with_no_model_the_users_words_are_still_kept(mind):
    alone = Mind(mind.memory, Reflector(mind.store, mind.memory, None), None)
    await alone.said("the spare key is under the flowerpot", reply="No model is connected.")
    await alone.work()
    assert await texts(mind.memory) == ["User: the spare key is under the flowerpot"]


@pytest.mark.parametrize(
    ("text", "cue"),
    [
        *(
            (text, "personal")
            for text in (
                "I’m allergic to nuts",
                "btw I just moved to Lyon",
                "I don't eat pork",
                "My sister is a vet",
                "from now on use metric",
                "我住在成都",
                "我不喜欢香菜",
            )
        ),
        *(
            (text, "correction")
            for text in ("that's wrong", "No, I said Tuesday", "不对，是周二", "you misunderstood")
        ),
        *(
            (text, None)
            for text in (
                "I have a question about tides",
                "what is wrong with this code",
                "no thanks",
                "I'd like a poem",
                "今天天气怎么样",
            )
        ),
    ],
)
def test_cues(text, cue):
    assert [one for one in ("personal", "correction") if rule(one).search(text)] == ([cue] if cue else [])
