"""The code in docs/skills.md runs as written."""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "skills.md").read_text()


def blocks(language):
    return "\n".join(re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL))


async def test_the_skill(make_chat, skill_folder):
    folder = skill_folder(blocks("python").replace("days=7", "days=0"), en=blocks("yaml"))
    chat = await make_chat(skills=folder, builtin_skills="none", encoder=None)
    assert (await chat.say("I watered the fern")).reply == "Noted: the fern is watered."
    assert (await chat.say("when did I water the fern")).reply.startswith("On ")
    assert [notice.text for notice in await chat.notices(1)] == ["Time to water the fern."]
    await chat.say("undo")
    assert "no record" in (await chat.say("when did I water the fern")).reply
    assert "needs no water" in (await chat.say("I watered the plastic palm")).reply
