"""No server can make a call take unbounded memory or connections, or spend unseen."""

import asyncio
import threading

import pytest

from agent.model import ModelError, server
from tests.support.chat import until
from tests.support.model_server import delta, endless, events, say

ENDLESS = {
    "text": (delta(content="很长 "),),
    "reasoning": (delta(reasoning_content="hm "),),
    "arguments": (delta(tool_calls=[{"index": 0, "function": {"arguments": "[1,"}}]),),
    "comments": (": " + "wait " * 200 + "\n\n",),
    "one line": ("x" * 1000, "data: "),
    "one document": ("x" * 1000, '{"choices": "'),
}


@pytest.mark.parametrize("how", ENDLESS.values(), ids=ENDLESS)
async def test_an_endless_answer_is_cut_off_and_counted(client, model_server, how):
    model_server.script(endless(*how))
    completion = await client.ask(max_tokens=100)
    assert completion.cut_off and len(completion.text.encode()) <= 800
    assert completion.usage.output_tokens >= 200


async def test_an_endless_error_is_not_read_to_its_end(client, model_server):
    model_server.script(endless("no " * 100, status=400))
    with pytest.raises(ModelError, match="HTTP 400: no no"):
        await client.ask()


@pytest.mark.parametrize("limit", ["model_timeout", "max_seconds"])
async def test_a_stream_that_never_ends_shows_in_the_turns_usage(rig, limit):
    await rig.start(**{limit: 2})
    turn = await rig.ask(events(delta(content="word " * 80), threading.Event()))
    assert turn.status in ("failed", "partial")
    assert (turn.usage.model_calls, turn.usage.output_tokens) == (1, 100)


async def test_calls_beyond_the_open_files_wait_and_a_stalled_server_turns_more_away(
    make_client, model_server, monkeypatch, caplog
):
    monkeypatch.setattr("resource.getrlimit", lambda _: (12, 12))
    monkeypatch.setattr(server, "MAX_CALLS", 8)
    monkeypatch.setattr(server, "STALLED", 0.05)
    release = threading.Event()
    model_server.respond(lambda body: say("ok").held(release))
    client = make_client()
    asking = [asyncio.create_task(client.ask(stream=False)) for _ in range(10)]
    await until(lambda: sum(task.done() for task in asking) == 2 and len(model_server.requests) == 3)
    release.set()
    results = await asyncio.gather(*asking, return_exceptions=True)
    outcomes = [result.kind if isinstance(result, ModelError) else result.text for result in results]
    assert sorted(outcomes) == ["busy"] * 2 + ["ok"] * 8
    assert caplog.text.count("All 3 connections") == caplog.text.count("ulimit -n") == 1
