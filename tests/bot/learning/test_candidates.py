from bot.learning import candidates, versions
from tests.support.model_replies import call, calls

HOUR = "what is the hour according to the wristwatch"


async def test_one_successful_call_makes_one_candidate_and_no_model_call(school, model_server):
    turn = await school.agent_answers(HOUR)
    await school.agent_answers(f"Please, {HOUR}?")
    (item,) = await school.candidates()
    assert (item["text"], item["intent"], item["kind"]) == (HOUR, "clock.time", "example")
    assert (item["message_id"], item["read_only"], item["readable"]) == (turn.id, True, True)
    assert len(model_server.requests) == 4
    assert await school.intent_of(HOUR) is None


async def test_arguments_choose_among_the_intents_of_a_tool(school):
    await school.agent_answers("flick a doubloon", call("chance_number", low=0, high=1))
    await school.agent_answers("rattle the bones", call("chance_number", high=6))
    await school.agent_answers("which date does the almanac show", call("clock_time"))
    assert [item["intent"] for item in await school.candidates()] == [
        "clock.date",
        "chance.dice",
        "chance.coin",
    ]


async def test_messages_that_cannot_stand_as_examples_make_no_candidate(school):
    time = call("clock_time")
    await school.agent_answers(HOUR, time, user="a", quoted="a forward")
    await school.agent_answers(HOUR, time, user="b", roles=("anonymous",))
    await school.agent_answers(HOUR, calls(time, call("chance_number")), user="c")
    await school.agent_answers(HOUR, call("clock_time", place="Narnia"), user="d")
    await school.agent_answers(HOUR, call("clock_time", place="Tokyo"), user="e")  # From an earlier turn.
    await school.agent_answers("and what about the wristwatch", time, user="f")
    await school.agent_answers("consult the wristwatch again", time, user="g")
    await school.agent_answers(f"{HOUR} my password is hunter22", time, user="h")
    await school.agent_answers(HOUR + " so very shiny" * 15, time, user="i")
    await school.agent_answers("hmm", calls(time, call("chance_number")), ending="Which one?", user="j")
    await school.agent_answers("the hour on my old grandfather wristwatch", time, user="j")
    assert await school.candidates() == []
    await school.agent_answers(HOUR, time, user="k")
    assert len(await school.candidates()) == 1


async def test_a_user_has_few_candidates_and_a_rejected_one_stays_out(school, monkeypatch):
    monkeypatch.setattr(candidates, "MOST_PENDING", 2)
    for text in (HOUR, f"{HOUR} of gold", f"{HOUR} of tin"):
        await school.agent_answers(text)
    assert len(await school.candidates()) == 2
    assert (await school.review("reject"))["number"] == 0
    await school.agent_answers(HOUR)
    assert await school.candidates() == []
    assert len(await school.candidates(status="rejected")) == 2


async def test_an_approved_counter_example_stops_a_pattern_and_an_example(school):
    texts = ["what time is it in Paris", "time check"]
    for text in texts:
        await school.corrects(text)
    items = await school.candidates(kind="counter_example")
    assert [(item["intent"], item["corrected"]) for item in items] == [(None, "clock.time")] * 2
    assert (await school.review("approve"))["counter_examples"] == 2
    for text in texts:
        await school.agent_answers(f"Please, {text}?", user="bob")
    assert await school.intent_of("what time is it in Rome") == "clock.time"
    assert await school.candidates() == []
    observed = (await school.request("GET", ""))["observed"]
    assert (observed["messages"], observed["direct"], observed["corrected"]) == (4, 2, 2)


async def test_an_approval_that_does_not_fit_leaves_only_the_candidate(school, monkeypatch):
    monkeypatch.setattr(versions, "MOST_EXAMPLES", 0)
    turn = await school.agent_answers(HOUR)
    await school.request("POST", "/candidates/approve", 422, json={"ids": [turn.id]})
    assert (len(await school.candidates()), await school.candidates(status="withdrawn")) == (1, [])


async def test_an_approved_example_has_its_slots_where_the_agents_arguments_stood(school):
    text = "lob dried figs onto the shopping list"
    await school.agent_answers(text, call("list_add", items=["dried figs"], name="shopping"))
    await school.review("approve")
    tried = await school.request("POST", "/try", json={"text": text})
    assert (tried["intent"], tried["slots"]) == ("list.add", {"items": ["dried figs"], "name": "shopping"})
