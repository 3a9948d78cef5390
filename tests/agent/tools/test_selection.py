"""Which tools a request offers, and what that costs."""

import pytest

from agent.model.completion import compact
from agent.tools.toolbox import Toolbox
from offhand import Skill
from tests.support.model_server import NAME, call, say


def offered(body):
    return [tool["function"]["name"] for tool in body["tools"]]


def declare(skill, name, description):
    async def tool(ctx, reference: str = "") -> str:
        return name

    tool.__doc__ = description
    skill.tool(risk="read", name=name)(tool)


@pytest.mark.parametrize("by_meaning", [True, False])
async def test_of_many_tools_the_relevant_are_offered_and_the_rest_can_be_found(rig, encoder, by_meaning):
    for number in range(40):
        declare(rig.skill, f"ledger{number}", f"Show ledger {number} of the accounts office.")
    declare(rig.skill, "parcel", "Track a parcel that is on its way by post.")
    declare(rig.skill, "plants", "Tell when the garden's flowers need watering.")
    await rig.start(encoder=encoder if by_meaning else None)
    await rig.ask(say("Soon."), text="where is my parcel")
    assert {"desk_parcel", "tools_find"} <= set(offered(rig.requests[0]))
    assert len(offered(rig.requests[0])) < 42

    find = call("tools_find", need="watering flowers")
    await rig.ask(find, call("desk_plants"), say("Today."), text="show the accounts ledger", user="bob")
    assert ["desk_plants" in offered(body) for body in rig.requests[1:]] == [False, True, True]
    assert rig.results[1]["data"] == "plants"


async def test_a_first_turn_with_the_built_in_skills_is_one_small_request(make_chat, model_server):
    chat = await make_chat(model_server=model_server)
    wanted = {
        "why is the sky blue, and does it differ on Mars": None,
        "为什么天空是蓝色的，火星上也一样吗": None,
        "if it will rain in Oslo tomorrow, tell me what to wear": "weather_",
        "如果明天不忙的话，提醒我给妈妈打电话": "reminder_set",
    }
    for user, (text, tool) in enumerate(wanted.items()):
        model_server.script(say("Well."))
        turn = await chat.say(text, user=str(user))
        [body] = [body for body in model_server.requests if "tools" in body and text in str(body["messages"])]
        assert (turn.path, turn.usage.model_calls) == ("agent", 1)
        assert len(compact([body["messages"], body["tools"]]).encode()) <= 6_000
        assert tool is None or tool in str(offered(body))


def test_every_tool_gets_a_wire_name_of_its_own_that_servers_accept():
    skills = [Skill("a"), Skill("a_b")]
    for skill, name in [(0, "b_c"), (1, "c"), (0, "查询"), (0, "删除"), (0, "x" * 80), (0, "x" * 81)]:
        declare(skills[skill], name, "")
    tools = [tool for skill in skills for tool in skill._tools.values()]
    toolbox = Toolbox(tools)
    assert all(NAME.fullmatch(toolbox.wire_name(tool)) for tool in tools)
    assert [toolbox.find(toolbox.wire_name(tool)) for tool in tools] == tools


async def test_the_skill_that_the_speaker_just_used_is_offered_whole(make_chat, model_server):
    chat = await make_chat(model_server=model_server, encoder=None)
    tools = chat.assistant.host.catalog.tools
    await chat.say("set an alarm for 7am", timezone="Europe/Berlin", group="home")
    for text in ("flip a coin", "what is 2 + 3", "show my lists"):
        await chat.say(text, user="bob", group="home")
    model_server.script(say("Well."))
    await chat.say("roll that over by a random number of units, whatever the weather", group="home")
    [body] = [body for body in model_server.requests if "tools" in body]
    assert {name.replace(".", "_") for name in tools if name.startswith("reminder.")} <= set(offered(body))
