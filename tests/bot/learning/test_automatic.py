import pytest

from bot.config.environment import SetupError
from bot.learning import admission, learner
from bot.learning.admission import admit
from bot.learning.examples import Example, StoredExample
from bot.skills.sources import BUILTIN, read_folder
from memory.origin import SYSTEM
from memory.store import Enqueue
from router.intents.marks import unmarked
from tests.support.chat import until
from tests.support.model_replies import call

HOURS = {
    "ann": "what time is it on the wristwatch",
    "bob": "what time does the wristwatch show",
    "cy": "tell me the time on my wristwatch",
}


async def hold_round(school):
    store = school.chat.store
    await store.commit(SYSTEM, [Enqueue(learner.ADMIT, learner.ADMIT)])

    async def over():
        return not await store.lane_depth(SYSTEM, learner.ADMIT)

    await until(over)
    assert await store.parked() == []
    await school.updater.sync()


def held(encoder, text, intent, user):
    return StoredExample(
        Example(text, intent, user, encoder=encoder.name), encoder.encode([text])[0], key=user + text
    )


async def test_agreed_reads_go_in_by_themselves_and_stay_out_once_rolled_back(make_school, monkeypatch):
    school = await make_school(auto_learn="true")
    for user, text in HOURS.items():
        await school.agent_answers(
            "obliterate my shopping list", call("list_clear", name="shopping"), user=user
        )
        if user == "cy":
            await hold_round(school)
            assert school.updater.version == 0  # Two users are too few.
            monkeypatch.setattr(learner, "ROUND_SECONDS", 0.1)
        await school.agent_answers(text, user=user)
    await school.routes(HOURS["ann"], "clock.time")
    assert {item["automatic"] for item in await school.candidates(status="approved")} == {True}
    assert len(await school.candidates(intent="list.clear")) == 3

    await school.request("POST", "/versions/0/rollback")
    for user in ("di", "ed", "flo"):
        await school.agent_answers(HOURS["ann"], user=user)
    await hold_round(school)
    assert await school.intent_of(HOURS["ann"]) is None


async def test_nothing_goes_in_without_the_setting(school, make_school):
    for user, text in HOURS.items():
        await school.agent_answers(text, user=user)
    await hold_round(school)
    assert (school.updater.version, len(await school.candidates())) == (0, 3)
    with pytest.raises(SetupError, match="OFFHAND_AUTO_LEARN"):
        await make_school(auto_learn="sometimes")


async def test_a_user_who_floods_teaches_nothing_and_blocks_nobody(make_school):
    school = await make_school(auto_learn="true")
    for number, end in enumerate(["", "now", "today", "at the moment", "right now", "here", "exactly"]):
        where = {"user": "mal", "group": f"g{number}"}
        await school.agent_answers(f"{HOURS['ann']} {end}", call("chance_number", low=0, high=1), **where)
        await school.agent_answers(f"what time is it on Mordor wristwatch {end}", **where)
    await school.corrects("what time is it", user="mal")
    assert len(await school.candidates(intent="chance.coin")) == 7
    for user, text in HOURS.items():
        await school.agent_answers(text, user=user)
    await hold_round(school)
    approved = await school.candidates(status="approved")
    assert approved
    assert "test:mal" not in {item["user"] for item in approved}
    assert await school.intent_of(HOURS["ann"]) == await school.intent_of("what time is it") == "clock.time"
    assert await school.intent_of("what time is it on Mordor wristwatch") is None


def test_one_user_has_few_examples_even_when_others_agree(encoder, monkeypatch):
    monkeypatch.setattr(admission, "MOST_OF_ONE_USER", 3)
    flood = [held(encoder, f"what time is it in room {number}", "clock.time", "mal") for number in range(9)]
    voters = [held(encoder, "what time is it in the room", "clock.time", user) for user in ("ann", "bob")]
    assert len(admission.agreed(flood, voters, {"clock.time"})) == 3
    assert admission.agreed(flood, voters[:1], {"clock.time"}) == []


async def test_agreed_mistakes_are_held_back_by_the_measurement(school, encoder):
    trainer, names = school.chat.assistant.learner.trainer, {"clock.time", "chance.coin"}
    swaps = {"chance": "clock.time", "clock": "chance.coin"}
    wrong = [
        held(encoder, f"{text} {end}", label, f"{user} {number % 4}")
        for skill, label in swaps.items()
        for intent in read_folder(BUILTIN / skill)[BUILTIN / skill / "examples.en.yaml"].intents
        for number, text in enumerate(map(unmarked, intent.examples[:12]))
        for user, end in (("ann", "ok"), ("bob", "mate"), ("cy", "friend"))
    ]
    verdict = await admit(trainer, wrong, [], names, [school.updater.fitted], school.updater.fit)
    assert not verdict.admitted
    assert "mistakes on the held-out trusted examples" in verdict.refusal


async def test_a_turn_that_recalled_a_document_gives_a_candidate_for_the_operator_alone(make_school):
    school = await make_school(auto_learn="true")
    notes = "\n".join(f"# Note\nFor {text}, ask the porter." for text in HOURS.values())
    await school.chat.admin.post("/admin/api/documents", files={"file": ("faq.md", notes)})
    for user, text in HOURS.items():
        await school.agent_answers(text, user=user)
    await hold_round(school)
    assert [item["untrusted"] for item in await school.candidates()] == [True] * len(HOURS)
    await school.review("approve")
    assert await school.intent_of(HOURS["ann"]) == "clock.time"
