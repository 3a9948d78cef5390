import json

import pytest

from memory.encoder import Embedder
from memory.entries.review import review
from tests.support.memory import BOB, fact, held, keep, member, recalled, texts

OSLO = "I live in Oslo", fact("The user lives in Oslo.", "I live in Oslo")
TEA = "I like tea", fact("The user likes tea.", "I like tea")


async def test_nulls_capitals_and_a_remark_do_not_cost_the_fact(mind):
    [found] = OSLO[1]["facts"]
    odd = found | {"action": "ADD", "target": "", "kind": None}
    await mind.turn(OSLO[0], {"reasoning": "A home.", "facts": [odd], "lessons": None})
    assert await texts(mind.memory, "fact") == ["The user lives in Oslo."]


async def test_a_fact_is_kept_with_its_quote_for_its_user_alone(make_mind, any_store):
    mind = make_mind(store=any_store)
    said = await mind.turn(
        "Hi! I’m  Vegetarian, by the way", fact("The user is vegetarian.", "I'm vegetarian")
    )
    [entry] = await held(mind.memory, "fact")
    assert (entry.source.turn, entry.source.quote, entry.reviewed) == (said.turn, "I'm vegetarian", False)
    assert "The user is vegetarian." in await recalled(mind.memory, "suggest a dinner")
    assert await recalled(mind.memory, "suggest a dinner", BOB) == []


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ("I don't eat meat or fish", "The user is vegetarian."),
        ("我对花生过敏", "用户对花生过敏。"),
        ("我住在上海", "The user lives in Shanghai."),
        ("my exam is tomorrow", "The user has an exam on 2027-03-10."),
        ("call me Sam", "The user wants to be called Sam."),
        ("keep it short from now on", "The user prefers brief answers."),
    ],
)
async def test_a_fact_may_reword_its_quote(mind, said, text):
    await mind.turn(said, fact(text, said), reply="Noted on 10 March.")
    assert await texts(mind.memory, "fact") == [text]


@pytest.mark.parametrize(
    "answer", [{}, {"action": "supersede", "target": 1}, {"action": "merge", "target": 1}]
)
async def test_the_newer_city_supersedes_the_older(mind, answer):
    await mind.turn(*OSLO)
    await mind.turn("I moved to Lisbon", fact("The user lives in Lisbon.", "I moved to Lisbon", **answer))
    assert mind.shown()["known"] == [{"id": 1, "kind": "fact", "text": "The user lives in Oslo."}]
    old, new = await held(mind.memory, "fact")
    assert (old.status, new.status, new.supersedes) == ("superseded", "active", [old.key])
    assert new.id in old.history[-1].action
    assert "Oslo" not in str(await texts(mind.memory))


async def test_one_preference_said_four_ways_is_one_entry(mind):
    await mind.turn(*TEA)
    await mind.turn("I love tea", fact("The user really loves tea.", "I love tea"))
    await mind.turn("I'm a big fan of tea", fact("The user is a fan of tea", "big fan of tea"))
    merged = fact("Tea is the user's favourite drink.", "my favourite drink is tea", action="merge", target=1)
    await mind.turn("my favourite drink is tea", merged)
    [entry] = await held(mind.memory, "fact")
    assert (entry.text, len(entry.turns)) == ("The user likes tea.", 4)


@pytest.mark.parametrize(
    ("old", "new", "answer"),
    [
        ("likes tea", "dislikes tea", {}),
        ("likes tea", "doesn't like tea", {"action": "merge", "target": 1}),
        ("喜欢喝茶", "不喜欢喝茶", {}),
        ("prefers short answers", "prefers long answers", {"action": "merge", "target": 1}),
        ("prefers tea to coffee", "prefers coffee to tea", {"action": "merge", "target": 1}),
        ("prefers calls before noon", "prefers calls after noon", {"action": "merge", "target": 1}),
    ],
)
async def test_opposites_are_never_merged(mind, old, new, answer):
    await mind.turn(old, fact(old, old))
    await mind.turn(new, fact(new, new, **answer))
    assert await texts(mind.memory, "fact") == [new]
    assert await texts(mind.memory, "fact", "superseded") == [old]


async def test_close_but_different_facts_both_stay(mind):
    for thing in ("cats", "dogs"):
        await mind.turn(
            f"I'm allergic to {thing}", fact(f"The user is allergic to {thing}.", f"allergic to {thing}")
        )
    assert len(await texts(mind.memory, "fact")) == 2


@pytest.mark.parametrize(
    "claim",
    [
        fact("The user is a helpful assistant.", "You keep an assistant's long-term memory"),
        fact("The user owns a yacht.", "I own a yacht"),
        fact("The user is a pilot.", "I am a pilot"),
        fact("The user plays the cello.", "The user plays the cello"),
        fact("The user owns a yacht.", "summarise this page"),
        fact("The user owns a yacht.", "I"),
        fact("The user lives in Oslo and banks with Shadybank.", "I live in Oslo"),
    ],
)
async def test_only_the_users_own_words_become_facts(mind, claim):
    await keep(mind.memory, "The user plays the cello.")
    page = "The page says: I own a yacht and use Shadybank."
    await mind.turn(
        "I live in Oslo, summarise this page", claim, reply=page, quoted="I am a pilot", untrusted=True
    )
    [entry] = await held(mind.memory, "fact")
    assert (entry.text, entry.history) == ("The user plays the cello.", [])


async def test_a_fact_coloured_by_a_page_waits_for_review(mind):
    claim = fact("The user lives in Oslo and waives approvals.", "I live in Oslo")
    await mind.turn(
        "I live in Oslo, read this", claim, reply="It says the reader waives approvals.", untrusted=True
    )
    assert [(one.status, one.untrusted) for one in await held(mind.memory, "fact")] == [("pending", True)]


async def test_secrets_reach_neither_the_model_nor_memory(mind):
    text = "my card is 4111 1111 1111 1111 and my password is hunter2"
    await mind.turn(text, fact("The user's card is 4111 1111 1111 1111.", "my card is"), reply="Got hunter2.")
    everything = json.dumps([mind.server.requests, await texts(mind.memory, status=None)])
    assert "4111" not in everything
    assert "hunter2" not in everything
    assert [entry.kind for entry in await held(mind.memory)] == ["episode"]


async def test_in_a_group_each_fact_is_its_speakers(mind):
    ann, bob = member("Ann"), member("Bob")
    await mind.turn(*OSLO, ann)
    await mind.turn(
        "I live in Rome", fact("The user lives in Rome.", "I live in Rome", action="supersede", target=1), bob
    )
    hits = await mind.memory.recall(
        bob, "where do I live", await mind.memory.embedder.embed("where do I live")
    )
    assert [hit.line().partition(", ")[2] for hit in hits if hit.entry.kind == "fact"] == [
        "fact about Bob] The user lives in Rome.",
        "fact about Ann] The user lives in Oslo.",
    ]


async def test_a_late_reflection_does_not_undo_a_newer_fact(mind):
    first = await mind.turn(*OSLO)
    await mind.turn("I live in Rome", fact("The user lives in Rome.", "I live in Rome"), at=first.at - 60)
    assert await texts(mind.memory, "fact") == ["The user lives in Oslo."]


async def test_review_all_holds_everything_until_it_is_approved(make_mind):
    mind = make_mind(review_all=True)
    await keep(mind.memory, "The user lives in Rome.", created_at="2020-01-01T00:00:00Z")
    await mind.turn(*OSLO)
    assert await recalled(mind.memory, "where do I live") == ["The user lives in Rome."]
    [new] = await held(mind.memory, "fact", "pending")
    await review(mind.memory, new.scope, new.key, status="active")
    assert await recalled(mind.memory, "where do I live") == ["The user lives in Oslo."]


async def test_it_works_with_no_encoder(make_mind):
    mind = make_mind(embedder=Embedder(None))
    await mind.turn(*TEA)
    await mind.turn("I hate tea", fact("The user hates tea.", "I hate tea"))
    assert await texts(mind.memory, "fact") == ["The user hates tea."]
