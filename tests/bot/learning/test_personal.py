import pytest

from bot.learning.examples import CANDIDATES
from tests.support.model_replies import call, say

HOUR = "what is the hour according to the wristwatch"
REORDERED = "according to the wristwatch what is the hour"


@pytest.fixture
async def school(make_school):
    return await make_school(auto_learn="true", spot_check_share=1)


@pytest.fixture
def answered(model_server):
    """The intent that answers a message directly, or None if the agent gets it."""
    asking = []
    model_server.respond(lambda body: say("Hm.") if asking and body.get("tools") else None)

    async def intent(school, text, **who):
        asking.append(text)
        turn = await school.chat.say(text, **who)
        asking.clear()
        assert turn.status == "done"
        return turn.intent if turn.direct else None

    return intent


async def test_what_the_agent_did_twice_is_direct_for_that_user_in_that_scope_alone(school, answered):
    for _ in range(2):
        await school.agent_answers(HOUR, group="home")
    await school.chat.restart()
    assert await answered(school, f"Please, {HOUR}?", group="home") == "clock.time"
    assert await answered(school, REORDERED, group="home") == "clock.time"
    assert await answered(school, f"{HOUR} in Mordor", group="home") is None
    assert await answered(school, HOUR, user="bob", group="home") is None
    assert await answered(school, HOUR) is None
    assert (await school.intent_of(HOUR), school.updater.version) == (None, 0)
    assert {check["source"] for check in await school.checks()} == {"personal"}
    assert [one.expires for one in await school.chat.store.scan("test-group:home", CANDIDATES)] == [None]

    (item,) = await school.candidates()
    assert item["personal"]
    await school.review("reject")
    for _ in range(2):
        await school.agent_answers(HOUR, group="home")
    await school.review("restore", [item])
    assert await answered(school, HOUR, group="home") == "clock.time"
    await school.chat.admin.delete("/admin/api/scopes/test-group:home")
    assert await answered(school, HOUR, group="home") is None


async def test_two_near_messages_confirm_each_other_and_slots_are_read_afresh(school):
    for text in (f"{HOUR} in Tokyo", "what hour does the wristwatch show in Tokyo"):
        await school.agent_answers(text, call("clock_time", place="Tokyo"))
    for place in ("Tokyo", "Osaka"):
        turn = await school.chat.say(f"{HOUR} in {place}")
        assert (turn.path, place in turn.reply) == ("embedding", True)


async def test_writes_disputed_labels_and_the_default_setting_teach_nothing(school, make_school):
    plain = await make_school()
    for _ in range(3):
        await plain.agent_answers(HOUR)
        await school.agent_answers("obliterate my shopping list", call("list_clear", name="shopping"))
    for reply in [call("chance_number", low=0, high=1)] + [call("clock_time")] * 3:
        await school.agent_answers(HOUR, reply)
    assert not any(item["personal"] for item in await school.candidates() + await plain.candidates())


async def test_a_correction_holds_at_once_for_its_user_and_unmakes_their_example(school, answered):
    await school.corrects("what time is it in Paris")
    assert await answered(school, "What time is it in Paris?") is None
    assert await answered(school, "what time is it in Rome") == "clock.time"
    assert await answered(school, "what time is it in Paris", user="bob") == "clock.time"

    for _ in range(2):
        await school.agent_answers(HOUR)
    await school.corrects(HOUR)
    for _ in range(2):
        await school.agent_answers(HOUR)
    assert [item["personal"] for item in await school.candidates(kind="example")] == [False]
