from datetime import UTC, datetime, timedelta

import pytest

from memory.encoder import Embedder
from memory.entries import Source
from memory.recall.dates import named_span
from memory.recall.retriever import TOKEN_BUDGET
from memory.recall.terms import tokens
from memory.service import Memory
from tests.support.memory import ANN, BOB, keep, recalled

FACTS = [
    "The user is vegetarian.",
    "The user lives in Berlin.",
    "The user has a dog named Biscuit.",
    "The user works as a nurse.",
    "The user's locker is ZX-4471.",
    "用户对花生过敏。",
]


@pytest.fixture
def memory(store, embedder):
    return Memory(store, embedder)


async def test_related_messages_recall_and_unrelated_ones_do_not(memory):
    await keep(memory, *FACTS)
    related = [
        "suggest a dinner",
        "which city am I in",
        "find a vet",
        "what is my job",
        "zx-4471",
        "我能吃花生酱吗",
    ]
    for message, expected in zip(related, FACTS, strict=True):
        assert expected in await recalled(memory, message)
    for message in (
        "what is the capital of Peru",
        "explain how TCP works",
        "write a haiku about rain",
        "hello",
        "解释一下量子力学",
        "?",
    ):
        assert await recalled(memory, message) == [], message


async def test_a_fact_is_recalled_for_requests_that_do_not_resemble_it(memory):
    await keep(memory, *FACTS)
    for message in ("what should I cook tonight?", "give me a recipe", "今晚吃什么"):
        assert {FACTS[0], FACTS[5]} <= set(await recalled(memory, message))
    assert FACTS[1] in await recalled(memory, "plan a weekend trip near me")
    assert sorted(await recalled(memory, "what do you know about me?")) == sorted(FACTS)


async def test_keywords_alone_serve_english_and_chinese(store):
    memory = Memory(store, Embedder(None))
    await keep(memory, *FACTS, "Café Müller closes early")
    assert await recalled(memory, "what are my dogs called?") == [FACTS[2]]
    assert await recalled(memory, "我对什么过敏") == [FACTS[5]]
    assert await recalled(memory, "cafe muller") == ["Café Müller closes early"]
    assert await recalled(memory, "what is the capital of Peru") == []


async def test_a_turn_reads_its_own_scope_and_approved_global_entries(memory):
    await keep(memory, "The shop opens at nine.", scope="global", kind="note")
    await keep(memory, "The shop opens at ten.", scope="global", kind="note", status="pending")
    await keep(memory, "The user opens the shop on Mondays.")
    assert await recalled(memory, "when does the shop open", BOB) == ["The shop opens at nine."]
    assert len(await recalled(memory, "when does the shop open")) == 2


async def test_an_answer_is_found_through_its_question(memory):
    talk = [
        "Ann: The roof leaks again.",
        "Bob: I baked bread.",
        "Ann: What did you name the puppy?",
        "Bob: Waffles, obviously.",
    ]
    await keep(memory, *talk, kind="episode")
    assert set(await recalled(memory, "what is the puppy's name")) == set(talk[2:])


async def test_a_named_date_picks_among_equals(memory):
    for month, place in ((3, "the coast"), (6, "the hills"), (9, "the lake")):
        await keep(
            memory, f"We went to {place}.", kind="episode", created_at=datetime(2024, month, 5, tzinfo=UTC)
        )
    for query, place in (("in March", "coast"), ("on 5 June 2024", "hills"), ("9月5日", "lake")):
        [hit] = await memory.rank(ANN.scope, f"where did we go {query}", 1, floor=False)
        assert place in hit.entry.text


async def test_yesterdays_talk_is_found_by_its_date_alone(memory):
    for days, text in ((1, "User: how do tides work"), (20, "User: how do comets form")):
        await keep(memory, text, kind="episode", created_at=datetime.now(UTC) - timedelta(days=days))
    assert await recalled(memory, "what did we talk about yesterday?") == ["User: how do tides work"]


@pytest.mark.parametrize("text", ["may I have 2 eggs", "on 31 February", "13月45日", "room 2019"])
def test_what_is_no_date_names_no_span(text):
    assert named_span(text, 1.7e9, 1.7e9) is None


async def test_the_budget_holds_and_episodes_do_not_crowd_out_facts(memory):
    await keep(memory, FACTS[0])
    chatter = [
        f"User: suggest a dinner for day {day}\nAssistant: " + "Try a dinner of soup. " * 20
        for day in range(25)
    ]
    await keep(memory, *chatter, kind="episode")
    hits = await memory.recall(ANN, "suggest a dinner", await memory.embedder.embed("suggest a dinner"))
    assert FACTS[0] in [hit.entry.text for hit in hits]
    assert TOKEN_BUDGET / 2 < sum(tokens(hit.line()) for hit in hits) <= TOKEN_BUDGET
    assert not any("\n" in hit.line() for hit in hits)


@pytest.mark.parametrize("rivals", ["episodes", "passages"])
async def test_neither_talk_nor_a_document_crowds_out_facts_and_notes(memory, rivals):
    facts = [
        f"The user {what} for dinner." for what in ("avoids pork", "likes soup", "hates leeks", "wants rice")
    ]
    notes = [
        "Dinner with Sam is on Friday",
        "The dinner guests are vegan",
        "Buy candles for the dinner table",
    ]
    await keep(memory, *facts)
    await keep(memory, *notes, kind="note", source=Source(type="user"))
    many = [f"What should I make for dinner on day {day}?" for day in range(25)]
    if rivals == "episodes":
        await keep(memory, *many, kind="episode")
    else:
        await keep(memory, *many, kind="note", scope="global", source=Source(type="document", name="a.md"))
    query = "What should I make for dinner?"
    found = await recalled(memory, query)
    assert {*facts, *notes} < set(found) and found[0] in many
    searched = {hit.entry.text for hit in await memory.search(ANN.scope, query, 5)}
    assert all(searched.intersection(group) for group in (facts, notes, many))


async def test_episodes_never_take_a_whole_prompt(memory):
    await keep(memory, *(f"User: suggest a dinner for day {day}" for day in range(25)), kind="episode")
    assert len(await recalled(memory, "suggest a dinner")) == 6


async def test_an_episode_that_the_prompt_already_shows_is_left_out(memory):
    await keep(
        memory, "User: how do tides work", kind="episode", source=Source(type="conversation", turn="t1")
    )
    assert len(await memory.recall(ANN, "tides", None)) == 1
    assert await memory.recall(ANN, "tides", None, shown={"t1"}) == []
