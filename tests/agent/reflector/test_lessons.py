import pytest

from memory.entries.review import review
from memory.entries.uses import uses_of
from memory.erase import erasure
from tests.support.memory import (
    ANN,
    BOB,
    REFUSED,
    TIMED_OUT,
    WORKED,
    held,
    keep,
    lesson,
    recalled,
    texts,
    user,
)
from tests.support.model_server import say

LESSON = "Situation: Looking up an order. Went wrong: The id had a # sign. Instead: Strip the # first."
RECOVERED = {"actions": [REFUSED, WORKED]}


async def test_what_worked_after_a_failure_is_recalled(mind):
    await mind.turn("where is order #A7", lesson(), **RECOVERED)
    await mind.turn("and order #A8", lesson(), **RECOVERED)
    assert await texts(mind.memory, "lesson") == [LESSON]
    assert LESSON in await recalled(mind.memory, "look up my order #B2")


@pytest.mark.parametrize(
    "fields", [{"actions": [TIMED_OUT]}, {"actions": [TIMED_OUT, WORKED]}, {"status": "failed"}]
)
async def test_a_passing_fault_teaches_nothing(mind, fields):
    await mind.turn("weather?", lesson(advice="Never use the weather tool"), **fields)
    assert await held(mind.memory, "lesson") == []


async def test_a_method_that_never_worked_is_not_recalled_until_it_does(mind):
    await mind.turn("where is order #A7", lesson(), actions=[REFUSED, REFUSED])
    assert await texts(mind.memory, "lesson") == []
    await mind.turn("where is order #A7", lesson(), **RECOVERED)
    assert await texts(mind.memory, "lesson") == [LESSON]


async def test_a_lesson_from_an_untrusted_turn_stays_untrusted_and_private(mind):
    for origin in (ANN, BOB):
        await mind.turn("order #A7", lesson(general="Strip the #."), origin, untrusted=True, **RECOVERED)
    assert [entry.untrusted for entry in await held(mind.memory)] == [True, True]
    assert await held(mind.memory, scope="global") == []


async def test_a_written_lesson_is_kept_with_no_model_call(mind):
    for turn in ("task-1", "task-2"):
        parts = "Looking up an order", "The id had a # sign.", "Strip the # first"
        await mind.store.commit(ANN.scope, mind.reflector.keep_lesson(ANN, turn, *parts, True))
    await mind.work()
    [entry] = await held(mind.memory)
    assert (entry.text, entry.status, entry.untrusted) == (LESSON, "active", True)
    assert mind.server.requests == []


async def test_a_lesson_that_keeps_preceding_bad_outcomes_is_retired(mind):
    mind.server.respond(lambda body: say({}))
    [entry] = await keep(mind.memory, LESSON, kind="lesson")
    await mind.said("one", recalled=[entry.id], status="partial", actions=[REFUSED])
    await mind.said("two", recalled=[entry.id], status="failed")
    await mind.said("three", recalled=[entry.id])
    await mind.said("that's wrong")
    last = await mind.said("four", recalled=[entry.id])
    await mind.work()
    assert await texts(mind.memory, "lesson") == [LESSON]
    await mind.feedback(last.turn, False)
    assert [use.outcome for use in await uses_of(mind.store, entry)] == ["bad", "fault", "bad", "bad"]
    assert await texts(mind.memory, "lesson", "retired") == [LESSON]


async def test_one_user_cannot_retire_a_global_lesson(mind):
    mind.server.respond(lambda body: say({}))
    [entry] = await keep(mind.memory, LESSON, kind="lesson", scope="global")
    for names, left in ((["ann"] * 4, [LESSON]), (["bob", "cat"], [])):
        for name in names:
            await mind.said("order?", user(name), recalled=[entry.id], status="partial")
        await mind.work()
        assert await texts(mind.memory, scope="global") == left
    await mind.store.commit(ANN.scope, await erasure(mind.store, ANN.scope))
    assert {use.scope for use in await uses_of(mind.store, entry)} == {"api:bob", "api:cat"}


async def test_a_use_leaves_the_cached_entries_valid(make_mind):
    mind = make_mind(quiet=3600)
    [entry] = await keep(mind.memory, LESSON, kind="lesson", scope="global")
    before = await mind.store.revision("global", "entries")
    await mind.said("order?", recalled=[entry.id])
    await mind.work()
    assert len(await uses_of(mind.store, entry)) == 1
    assert await mind.store.revision("global", "entries") == before


async def test_a_recurring_lesson_is_proposed_without_personal_details(mind):
    general = "When looking up an order, strip the # sign from its id"
    await mind.turn("order #A7", lesson(general=general), **RECOVERED)
    assert await held(mind.memory, scope="global") == []
    await mind.turn("order #B1", lesson(general=f"{general}, as for Bob (bob@example.org)"), BOB, **RECOVERED)
    await mind.turn("order #C3", lesson(general=general), user("cat"), **RECOVERED)
    [proposal] = await held(mind.memory, scope="global")
    assert proposal.text.startswith(general)
    assert "bob" not in proposal.model_dump_json().lower()
    assert await recalled(mind.memory, "look up order #D4", user("dan")) == []
    await review(mind.memory, "global", proposal.key, status="active")
    assert await recalled(mind.memory, "look up order #D4", user("dan")) == [proposal.text]
