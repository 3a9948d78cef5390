from tests.support.chat import until
from tests.support.model_server import call, calls, say

CLEAR = "看到碗还没洗，我感到很累，因为我需要休息。你愿意今晚洗碗吗？"
BLAMING = "When you are always late I feel sad."


async def test_practice_becomes_a_note_that_later_turns_find_and_figures_need_no_model(rig, example, encoder):
    chat = await example("nvc_coach", encoder=encoder)
    assert (await chat.say("看看档案")).reply == "档案还是空的。说一句话来练习吧。"
    scoring = calls(call("nvc_score", sentence=CLEAR), call("nvc_score", sentence=BLAMING))
    await rig.ask(scoring, say("很好。"), text="给我刚想的两句打个分")
    assert [list(result["data"]["scores"].values()) for result in rig.results] == [[2, 2, 2, 2], [1, 2, 0, 0]]

    async def written():
        return len(await rig.listed("reflections", kind="note")) == 2

    await until(written)
    for user, found in (("ann", True), ("bob", False)):
        await rig.ask(say("嗯。"), text="洗碗的事我上次是怎么说的", chat="later", user=user)
        assert (f"非暴力沟通练习：“{CLEAR}”" in rig.requests[-1]["messages"][-1]["content"]) is found

    asked = len(rig.requests)
    assert (await chat.say("练习统计")).reply == "已练习 2 句。\n观察：1.5/2\n感受：2/2\n需要：1/2\n请求：1/2"
    assert (await chat.say("看看档案")).reply == f"3/8：{BLAMING}\n8/8：{CLEAR}"
    assert "Observation: 1.5 of 2" in (await chat.say("practice stats")).reply
    assert (await chat.say("show my archive", user="bob")).reply.startswith("Nothing yet")
    assert len(rig.requests) == asked
