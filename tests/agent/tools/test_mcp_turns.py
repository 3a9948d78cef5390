"""An MCP server's tools, through the whole turn."""

import json
import sys
from pathlib import Path

from tests.support.chat import until
from tests.support.model_server import call, say

SERVER = Path(__file__).parents[1] / "mcp" / "desk_server.py"
INTENTS = """
intents:
  - name: sum.ask
    tool: office.add
    patterns: ["sum {a:number} and {b:number}"]
    reply: "It is {{ result }}."
"""


async def start(rig, tmp_path, **entry):
    (path := tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"office": entry}}))
    return await rig.start(mcp=path, intents=INTENTS)


async def test_safe_tools_run_the_others_ask_and_a_server_may_die(rig, tmp_path):
    chat = await start(rig, tmp_path, command=sys.executable, args=[str(SERVER)], safe=["add"])
    rig.model.respond(lambda body: None if "office_add" in str(body.get("tools")) else say("Not yet."))

    async def direct():
        return (await chat.say("sum 2 and 3", user="early")).reply == "It is 5."

    await until(direct, 60)  # A slow server brings its tools after the start.
    turn = await rig.ask(call("office_add", a=1, b=2), call("office_picture"), say("A chart."))
    assert rig.results[0]["data"] == 3 and "untrusted" in rig.results[0]
    assert turn.status == "waiting_approval"
    await chat.approve(turn)
    assert "A chart" in rig.results[1]["data"]

    turn = await chat.approve(await rig.ask(call("office_die"), call("office_die"), say("It broke.")))
    assert [result["status"] for result in rig.results] == ["unknown", "unknown"]
    assert turn.reply == "It broke."


async def test_a_server_that_never_starts_leaves_the_bot_answering(rig, tmp_path):
    await start(rig, tmp_path, command=str(tmp_path / "missing"))
    turn = await rig.ask(say("Five, by my own count."), text="sum 2 and 3")
    assert (turn.status, turn.path) == ("done", "agent")
    assert "office.add" in rig.requests[0]["messages"][-1]["content"]
