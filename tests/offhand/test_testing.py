import pytest

import offhand
from offhand.testing import Bot, call, say

SKILL = '''
    from offhand import Context, Skill

    skill = Skill("door")

    @skill.tool(risk="high", approver="operator", roles=["resident"])
    async def unlock(ctx: Context, which: str) -> str:
        """Unlock a door."""
        ctx.defer("announce", which=which)
        return ctx.context["building"]

    @skill.background
    async def announce(ctx: Context, which: str) -> None:
        ctx.notify(f"The {which} door is open.")
'''


@pytest.fixture
def bot(skill_folder):
    with Bot(
        skill_folder(SKILL, en="intents: [{name: door.hours, patterns: [hours], reply: All day.}]")
    ) as bot:
        yield bot


def test_a_script_drives_the_real_guard_and_background_work(bot):
    assert (bot.send("hours?").text, bot.send("hours?").path) == ("All day.", "pattern")
    script = [call("door.unlock", which="front"), say("Come in.")]
    assert "may not use" in bot.send("let me in", model=script).calls[0].error
    waiting = bot.send("let me in", model=script, roles="resident", context={"building": "B"})
    assert (waiting.status, waiting.calls, bot.notices) == ("waiting_approval", [], [])
    reply = bot.approve()
    assert (reply.text, reply.calls[0].result, bot.notices) == ("Come in.", "B", ["The front door is open."])


async def test_a_script_that_does_not_fit_fails_the_test(bot):
    with pytest.raises(AssertionError, match="needed the model"):
        bot.send("tell me a story")
    with pytest.raises(AssertionError, match="1 of the model's steps were not used"):
        bot.send("hours", model=[say("Never asked.")])
    with pytest.raises(AssertionError, match="asked for no approval"):
        bot.approve()


def test_the_public_names_are_those_that_we_keep():
    def public(thing):
        return {name for name in dir(thing) if not name.startswith("_")}

    assert public(offhand) == {"Context", "Decision", "Router", "Skill", "ToolCall", "ToolError", "testing"}
    assert public(offhand.testing) == {"Bot", "Called", "Reply", "call", "say"}
    assert public(offhand.Skill("door")) == {
        "name",
        "tool",
        "slot",
        "before",
        "after",
        "background",
        "on_wake",
        "on_agenda",
        "on_undo",
        "fallback",
    }
    assert public(Bot) == {"send", "approve", "notices", "ingest"}
