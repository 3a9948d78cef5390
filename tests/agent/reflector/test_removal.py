import asyncio
import threading

import pytest

from memory.entries.review import remove, review
from memory.erase import erasure
from tests.support.memory import ANN, as_tool, exported, fact, held, keep, recalled, texts
from tests.support.model_server import say

OSLO = "I live in Oslo", fact("The user lives in Oslo.", "I live in Oslo")
ROME = "I live in Rome", fact("The user lives in Rome.", "I live in Rome")


async def learn(mind, turn):
    await mind.turn(*turn)
    return (await held(mind.memory, "fact"))[-1]


async def reject(mind, entry):
    await review(mind.memory, entry.scope, entry.key, status="rejected")


async def delete(mind, entry):
    await remove(mind.memory, entry.scope, entry.key)


async def forget(mind, entry):
    async with as_tool(mind.memory) as scoped:
        await scoped.forget(entry.id)


async def while_the_model_thinks(mind, turn, act):
    go, asked = threading.Event(), len(mind.server.requests)
    mind.server.script(say(turn[1]).held(go))
    await mind.said(turn[0])
    working = asyncio.create_task(mind.work())
    async with asyncio.timeout(30):
        while len(mind.server.requests) == asked:
            await asyncio.sleep(0.01)
    await act()
    go.set()
    await working


@pytest.mark.parametrize("take_out", [reject, delete, forget])
async def test_neither_an_episode_nor_a_pending_job_brings_it_back(mind, take_out):
    entry = await learn(mind, OSLO)
    await mind.turn("any good museums?", {}, reply="In Oslo, the Fram.", recalled=[entry.id])
    await while_the_model_thinks(mind, OSLO, lambda: take_out(mind, entry))
    assert await texts(mind.memory) == []


@pytest.mark.parametrize("take_out", [reject, delete, forget])
async def test_nor_does_a_turn_that_was_still_queued(mind, take_out):
    entry = await learn(mind, OSLO)
    mind.server.script(say(fact("The user's home is in Oslo.", "I live in Oslo")))
    await mind.said("as I said, I live in Oslo")
    await take_out(mind, entry)
    await mind.work()
    assert await texts(mind.memory) == []


async def test_nor_does_the_request_to_forget(mind):
    await forget(mind, await learn(mind, OSLO))
    await mind.turn("forget that I live in Oslo", OSLO[1], turn="tool-turn")
    assert await held(mind.memory) == []


async def test_what_was_forgotten_can_be_told_again(mind):
    await forget(mind, await learn(mind, OSLO))
    await mind.turn(*OSLO)
    assert await texts(mind.memory, "fact") == ["The user lives in Oslo."]


async def test_a_rejected_belief_is_not_learned_again_but_another_is(mind):
    await reject(mind, await learn(mind, OSLO))
    await mind.turn(*OSLO)
    await mind.turn(
        "I live in Oslo now",
        fact("The user is living in Oslo, Norway", "I live in Oslo", action="merge", target=1),
    )
    await mind.turn("I reside in Oslo", fact("The user currently resides in Oslo.", "I reside in Oslo"))
    assert await recalled(mind.memory, "do I live in Oslo?") == []
    await mind.turn(*ROME)
    assert await texts(mind.memory, "fact") == ["The user lives in Rome."]


async def test_rejecting_restores_what_was_superseded_and_approving_undoes_that(mind):
    await learn(mind, OSLO)
    rome = await learn(mind, ROME)
    await reject(mind, rome)
    assert await texts(mind.memory) == ["User: I live in Oslo\nAssistant: Noted.", "The user lives in Oslo."]
    await review(mind.memory, rome.scope, rome.key, status="active")
    assert await texts(mind.memory, "fact") == ["The user lives in Rome."]
    assert await texts(mind.memory, "episode") == ["User: I live in Rome\nAssistant: Noted."]


async def test_approving_any_version_of_a_fact_leaves_it_alone_in_force(mind):
    lima = "I live in Lima", fact("The user lives in Lima.", "I live in Lima")
    versions = [await learn(mind, turn) for turn in (OSLO, ROME, lima)]
    for number in (0, 2, 1, 0):
        await review(mind.memory, ANN.scope, versions[number].key, status="active")
        assert await texts(mind.memory, "fact") == [versions[number].text]
        assert await texts(mind.memory, "episode") == [
            f"User: {versions[number].source.quote}\nAssistant: Noted."
        ]
    await reject(mind, versions[0])
    assert await texts(mind.memory, "fact") == [versions[1].text]


async def test_approving_a_rejected_fact_supersedes_one_learned_since(mind):
    await reject(mind, oslo := await learn(mind, OSLO))
    await learn(mind, ROME)
    await review(mind.memory, ANN.scope, oslo.key, status="active")
    assert await texts(mind.memory, "fact") == [oslo.text]


@pytest.mark.parametrize(
    ("kind", "old", "new", "word", "asked", "reply"),
    [
        ("fact", "The user is allergic to peanuts.", "The user is allergic to cashews.", "peanuts",
         "what snack is safe for me?", "Anything without peanuts, given your allergy."),
        ("note", "The spare key is in the shed", "The spare key is in the garage", "shed",
         "where is the spare key?", "In the shed."),
        ("fact", "用户对花生过敏。", "用户对腰果过敏。", "花生", "我对什么过敏?", "你对花生过敏。"),
    ],
)  # fmt: skip
async def test_after_an_edit_no_episode_repeats_the_old_wording(mind, kind, old, new, word, asked, reply):
    [entry] = await keep(mind.memory, old, kind=kind)
    await mind.turn(asked, {}, reply=reply, recalled=[entry.id])
    await mind.turn(asked, {}, reply=reply)  # The model read it in the chat's history.
    await mind.turn("how do tides work", {}, reply="The moon pulls.", recalled=[entry.id])
    await mind.said(asked, reply=reply)  # Its episode is not stored yet.
    await review(mind.memory, entry.scope, entry.key, new)
    await mind.work(["absorb"])
    assert not [text for text in await texts(mind.memory) if word in text]
    assert len(await texts(mind.memory, "episode")) == 1
    assert (await recalled(mind.memory, old))[0] == new


async def test_a_move_hides_what_restates_the_old_home_and_keeps_other_talk_of_it(mind):
    await learn(mind, OSLO)
    await mind.turn("which is my city", {}, reply="You live in Oslo.")
    await mind.turn("how old is Oslo", {}, reply="About a thousand years.")
    await learn(mind, ROME)
    left = [text for text in await texts(mind.memory) if "Oslo" in text]
    assert left == ["User: how old is Oslo\nAssistant: About a thousand years."]


@pytest.mark.parametrize("change", [{"text": "The shop opens at ten."}, {"status": "rejected"}, None])
async def test_a_change_to_a_global_entry_outdates_each_users_episodes(mind, change):
    [note] = await keep(mind.memory, "The shop opens at nine.", kind="note", scope="global")
    await mind.turn("when does the shop open", {}, reply="At nine.", recalled=[note.id])
    assert len(await recalled(mind.memory, "when does the shop open")) == 2
    await (review(mind.memory, "global", note.key, **change) if change else delete(mind, note))
    assert "nine" not in str(await recalled(mind.memory, "when does the shop open"))
    ranked = await mind.memory.rank(ANN.scope, "when does the shop open", 5, floor=False)
    assert "episode" not in [hit.entry.kind for hit in ranked]


async def test_an_episode_stays_hidden_while_any_of_its_beliefs_is_rejected(mind):
    both = OSLO[1]["facts"] + fact("The user likes tea.", "I like tea")["facts"]
    await mind.turn("I live in Oslo and I like tea", {"facts": both})
    beliefs = await held(mind.memory, "fact")
    for belief in beliefs:
        await reject(mind, belief)
    for belief, episodes in zip(beliefs[::-1], (0, 1), strict=True):
        await review(mind.memory, belief.scope, belief.key, status="active")
        assert len(await texts(mind.memory, "episode")) == episodes


async def test_an_operators_edit_is_never_overwritten(mind):
    entry = await learn(mind, OSLO)
    edit = "The user lives in Bergen."
    await while_the_model_thinks(mind, OSLO, lambda: review(mind.memory, entry.scope, entry.key, edit))
    await mind.turn(ROME[0], fact("The user lives in Rome.", ROME[0], action="supersede", target=1))
    assert await texts(mind.memory, "fact") == [edit]
    assert await texts(mind.memory, "fact", "pending") == ["The user lives in Rome."]


async def test_jobs_write_nothing_back_to_an_erased_scope(make_mind, any_store):
    mind = make_mind(store=any_store)
    await learn(mind, OSLO)

    async def queue_another_and_erase():
        await mind.said("I like tea")
        await mind.store.commit(ANN.scope, await erasure(mind.store, ANN.scope))

    await while_the_model_thinks(mind, ROME, queue_another_and_erase)
    assert (await exported(mind.store, ANN.scope)).keys() == {"usage"}
