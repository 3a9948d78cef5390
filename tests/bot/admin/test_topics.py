import json

import numpy as np
import pytest

from bot.learning.topics import finder, grouping, search
from tests.support.chat import until
from tests.support.model_server import fail, say

PARCELS = {
    "ann": "my parcel has not arrived",
    "bob": "my parcel still hasn't arrived",
    "cat": "my package has not arrived yet",
    "dan": "the parcel has not been delivered",
}
PASSWORDS = {"eve": "how do i reset my password", "fay": "i need to reset my password"}
SHOP = """
    intents:
      - {name: hours, examples: [when are you open, what time do you close, opening hours], reply: At nine.}
      - {name: delivery, examples: [do you ship parcels abroad, what does shipping cost], reply: Five euros.}
"""


@pytest.fixture
async def make_shop(make_chat, skill_folder, few_examples):
    async def make(**settings):
        shop = await make_chat(builtin_skills="none", skills=skill_folder(en=SHOP), **settings)

        async def topics(**params):
            return (await shop.admin.get("/admin/api/topics", params=params)).json()["items"]

        async def act(topic, action, **body):
            return await shop.admin.post(f"/admin/api/topics/{topic['id']}/{action}", json=body)

        async def hear(messages):
            return [await shop.say(text, user=user) for user, text in messages.items()]

        shop.topics, shop.act, shop.hear = topics, act, hear
        return shop

    return make


def texts(topic):
    return {sample["text"] for sample in topic["samples"]}


def ids(topic):
    return [sample["id"] for sample in topic["samples"]]


async def test_missed_messages_are_grouped_with_their_cost_and_not_embedded_again(
    make_shop, model_server, encoder, monkeypatch
):
    shop = await make_shop(model_server=model_server, prices='{"main": [2, 1, 10]}')
    model_server.script(*[say("Sorry.").using(100, 10)] * 8, fail(400), *[say("Sorry.")] * 4)
    await shop.hear(PARCELS | {"gus": PARCELS["ann"], "hal": "who wrote Emma", "ian": "opening hours"})
    await shop.hear(PASSWORDS | {"jo": PASSWORDS["eve"]})
    await shop.say(PARCELS["ann"], quoted="Someone else's words")
    await shop.say(f"{PARCELS['ann']}, my card is 4111 1111 1111 1111")
    with monkeypatch.context() as patch:
        patch.setattr(encoder, "encoding", None)
        parcels, passwords = await shop.topics()
    assert (texts(parcels), texts(passwords)) == (set(PARCELS.values()), set(PASSWORDS.values()))
    assert (parcels["count"], parcels["users"], sum(parcels["trend"][-2:])) == (5, 5, 5)
    assert parcels["cost"] == {"model_calls": 5, "tokens": 550, "microdollars": 1500, "unpriced_calls": 0}
    assert (parcels["nearest_intent"], parcels["unanswered"], passwords["unanswered"]) == ("delivery", 0, 1)

    # It is the wrongly answered message that was missed, and not the complaint.
    for user in ("kim", "lee"):
        await shop.say("opening hours", user=user)
        await shop.say("not what I meant", user=user)
    assert [texts(topic) for topic in await shop.topics()][2:] == [{"opening hours"}]


@pytest.mark.parametrize("redis", [False, True])
async def test_accepting_teaches_and_erasing_takes_the_words_out(make_shop, redis, request, monkeypatch):
    monkeypatch.setattr(finder, "FEW", 0)  # As on a busy bot, a grouping is kept for a while.
    shop = await make_shop(redis_url=request.getfixturevalue("redis_url") if redis else None)
    await shop.hear(PARCELS | PASSWORDS)
    with monkeypatch.context() as patch:
        patch.setattr(search, "FEW", 0)  # And it is made in a process of its own.
        stale, _ = await shop.topics()
    assert texts(stale) == set(PARCELS.values())
    await shop.admin.delete("/admin/api/scopes/test:dan")
    parcels, passwords = await shop.topics()
    assert (parcels["count"], PARCELS["dan"] in texts(parcels)) == (3, False)

    refusals = [
        await shop.act(parcels, "intent", name="late", reply="Soon.", samples=ids(stale)),
        await shop.act(parcels, "intent", name="late", reply="Soon."),
        await shop.act(parcels, "intent", name="late", reply="{{", samples=ids(parcels)),
        await shop.act(parcels, "intent", name="late", samples=ids(parcels)),
        await shop.act(parcels, "intent", name="hours", reply="Soon.", samples=ids(parcels)),
        await shop.act(passwords, "faq", question="How?"),
        await shop.act(passwords, "faq", question="How? " * 500, answer="So."),
        await shop.act(passwords, "faq", entry="none", samples=ids(passwords)),
        await shop.act({"id": "none"}, "dismiss"),
    ]
    assert [reply.status_code for reply in refusals] == [422, 422, 422, 404, 409, 422, 422, 404, 404]

    taught = {"name": "late", "reply": "Soon.", "samples": ids(parcels), "examples": ["where is my order"]}
    assert (await shop.act(parcels, "intent", **taught)).json() == {"messages": 3, "intent": "late"}
    assert (await shop.act(parcels, "intent", **taught)).status_code == 404
    entry = {"question": "Can I get a new password?", "answer": "Use the link.", "samples": ids(passwords)}
    assert (await shop.act(passwords, "faq", **entry)).is_success
    await until(lambda: not shop.assistant.learner.updater.refitting)
    asked = {"kim": PARCELS["bob"], "lee": "where is my order", "max": "my parcel did not arrive"}
    assert [turn.reply for turn in await shop.hear(asked)] == ["Soon."] * 3
    assert (await shop.say(PASSWORDS["eve"], user="ned")).reply == "Use the link."
    await shop.restart()
    assert await shop.topics() == []

    for user in ("bob", "kim", "fay"):
        await shop.admin.delete(f"/admin/api/scopes/test:{user}")
    held = json.dumps([repr(item) async for item in shop.store.dump()])
    assert ["still hasn" in held, PASSWORDS["fay"] in held, PASSWORDS["eve"] in held] == [False, False, True]
    [entry] = (await shop.admin.get("/admin/api/faq")).json()["items"]
    assert entry["phrasings"] == [PASSWORDS["eve"]]


async def test_a_dismissed_topic_stays_away_while_it_grows(make_shop):
    shop = await make_shop()
    await shop.hear(dict(list(PARCELS.items())[:2]))
    [topic] = await shop.topics()
    await shop.act(topic, "dismiss")
    await shop.hear(PARCELS)
    assert (await shop.topics(), (await shop.topics(status="dismissed"))[0]["count"]) == ([], 6)
    await shop.act(topic, "restore")
    assert [one["count"] for one in await shop.topics()] == [6]


def test_those_beyond_the_linked_join_the_nearest_group(monkeypatch):
    random = np.random.default_rng(0)
    truth = random.integers(3, size=1_000)
    vectors = (random.normal(0, 25, (3, 64))[truth] + random.normal(0, 5, (len(truth), 64))).astype(np.int8)
    vectors[0] = random.normal(0, 25, 64)
    monkeypatch.setattr(grouping, "MOST_LINKED", 50)
    placed = grouping.group(vectors)
    pairs = set(zip(truth[1:], placed[1:, 0], strict=True))
    assert (len(pairs), len({group for _, group in pairs} - {-1, placed[0, 0]})) == (3, 3)
