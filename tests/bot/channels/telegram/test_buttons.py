import pytest

from bot.channels.telegram.chats import Place, origin_at
from memory.outgoing import Outgoing
from tests.support.bot_api import buttons
from tests.support.chat import until
from tests.support.model_server import call, say

DESK = '''
    from pathlib import Path
    from offhand import Context, Skill

    skill = Skill("desk")

    def note(what):
        with Path(__file__).with_name("done").open("a") as file:
            file.write(what + "\\n")

    @skill.tool(risk="high")
    async def wipe(ctx: Context) -> str:
        """Wipe the desk."""
        note("wipe")
        return "Wiped."

    @skill.tool(risk="high", approver="operator", roles=["staff"])
    async def refund(ctx: Context) -> str:
        """Refund."""
        note("refund")
        return "Refunded."
'''
INTENTS = """
    intents:
      - {name: desk.wipe, patterns: [wipe the desk]}
      - {name: desk.refund, patterns: [refund the order]}
"""


@pytest.fixture
def desk(skill_folder):
    return skill_folder(DESK, en=INTENTS)


async def test_ask_restart_and_approve_twice(make_bot, desk, ann):
    bot = await make_bot(skills=desk, builtin_skills="calc")
    request = await ann.ask("wipe the desk", "needs your approval")
    await ann.ask("2+2", "4")
    await bot.settle(ann)
    await bot.restart()
    assert buttons(ann.seen[0])
    assert await ann.tap(request, "Approve") == "Approved."
    assert "already been answered" in await ann.tap(request, "Approve")
    await ann.hear("Wiped.")
    assert (desk / "done").read_text() == "wipe\n"
    assert not buttons(ann.seen[0])


async def test_only_the_right_persons_tap_counts(make_bot, bot_api, desk, ann, bob):
    await make_bot(skills=desk, builtin_skills="calc", operators=101, roles='{"staff": ["telegram:102"]}')
    ours = bot_api.group(-5)
    operator, asker = ann.inside(ours), bob.inside(ours)
    await asker.bring_bot()
    request = await asker.ask("@offhand_test_bot wipe the desk")
    assert "someone else" in await operator.tap(request, "Approve")
    assert await asker.tap(request, "Deny") == "Denied."
    await asker.hear("not approved")

    assert not buttons(await bob.ask("refund the order", "operator's approval"))
    assert await ann.tap(await ann.hear("needs your approval"), "Approve") == "Approved."
    await bob.hear("Refunded.")
    assert (desk / "done").read_text() == "refund\n"


async def test_an_operator_answers_a_handoff_by_replying(make_bot, model, ann, bob):
    await make_bot(operators=101)
    model.script(call("operator_handoff", summary="Bob's parcel is lost"), say("I have asked them."))
    await bob.ask("My parcel never came and I want a human to deal with it")
    alert = await ann.hear("Reply to this message")
    await ann.ask("It ships *today*.", "passing your answer on", reply_to=alert)
    await bob.hear("From the operator: It ships *today*.")
    ann.say("Or tomorrow.", reply_to=alert)
    await bob.hear("Or tomorrow.")


async def test_undo_and_not_what_i_meant(bot, model, ann):
    milk = await ann.ask("add milk to my shopping list")
    assert list(buttons(milk)) == ["Undo", "Not what I meant"]
    jam = await ann.ask("add jam to my shopping list")
    await until(lambda: not buttons(ann.seen[0]))  # Only the latest answer keeps its buttons.
    await ann.tap(jam, "Undo")
    await ann.tap(jam, "Undo")
    await ann.hear("Undone")
    shown = await ann.ask("show my shopping list")
    assert ("milk" in shown["text"], "jam" in shown["text"], len(ann.seen)) == (True, False, 4)
    model.script(say("Here is what you meant."))
    await ann.tap(shown, "Not what I meant")
    await ann.hear("Here is what you meant.")
    assert "show my shopping list" in model.asked()[0]["messages"][-1]["content"]


async def test_a_plain_yes_in_a_group_counts_only_straight_after_the_request(
    make_bot, bot_api, desk, ann, bob
):
    await make_bot(skills=desk, builtin_skills="calc", encoder=None)
    ann, bob = ann.inside(ours := bot_api.group(-5)), bob.inside(ours)
    await ann.bring_bot()
    await ann.ask("@offhand_test_bot wipe the desk")
    bob.say("pizza tonight?")
    ann.say("yes")
    await ann.ask("@offhand_test_bot wipe the desk")
    assert not (desk / "done").exists()
    await ann.ask("go ahead", "Wiped.")
    assert (desk / "done").read_text() == "wipe\n"


async def test_long_choices_are_listed_whole_and_only_the_askers_tap_counts(make_bot, bot_api, ann, bob):
    bot = await make_bot(builtin_skills="list", encoder=None)
    ann, bob = ann.inside(ours := bot_api.group(-5)), bob.inside(ours)
    await ann.bring_bot()
    choices = [f"add extra virgin olive oil 🫒 to my {name} list" for name in ("shopping", "camping")]
    origin = origin_at(Place(-5), ann.id)
    await bot.store.commit(origin.scope, [Outgoing(origin=origin, text="Which?", choices=choices).enqueue()])
    asked = await ann.hear(f"Which?\n\n1. {choices[0]}\n2. {choices[1]}")
    assert [label[:6] for label in buttons(asked)] == ["1. add", "2. add"]
    assert "someone else" in await bob.tap(asked, "1.")
    assert await ann.tap(asked, "2.") == choices[1]
    await ann.tap(asked, "1.")  # Too late: one choice counts.
    await bot.settle(ann)
    assert len(ann.seen) == 2 and "camping" in ann.texts[1]
