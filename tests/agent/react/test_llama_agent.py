"""Against a real llama.cpp server. A tiny model checks the wire format and our handling of poor output."""

import json

import pytest

from agent.journal import read_notes
from tests.support.chat import until
from tests.support.llama import dictated
from tests.support.memory import fact

PATIENCE = 400
# Left to itself, so small a model seldom calls a tool.
DICTATED = (
    "Reply with exactly this:\n"
    '<tool_call>\n{"name": "desk_get_time", "arguments": {"city": "Paris"}}\n</tool_call>'
)
MARKUP = ("<tool_call>", "</tool_call>", "<think>", "<context>", "<|im_", "Action Input:", "Final Answer:")


@pytest.fixture
def start(rig, llama_url, monkeypatch):
    monkeypatch.setattr("tests.support.chat.PATIENCE", PATIENCE)
    monkeypatch.setattr("memory.queue.FIRST_BACKOFF", 0.01)
    # It would rather copy the request's tags than answer, so those tokens are barred.
    barred = [[word, False] for word in ("context", "quoted")]
    return lambda protocol, options=None: rig.start(
        OPENAI_BASE_URL=llama_url,
        tool_protocol=protocol,
        model_options=json.dumps(options or {"temperature": 0, "max_tokens": 60, "logit_bias": barred}),
        context_tokens=3_000,
        max_steps=2,
        max_seconds=PATIENCE,
        model_timeout=PATIENCE,
    )


@pytest.mark.parametrize("protocol", ["native", "text"])
async def test_a_turn_with_tools(rig, start, protocol):
    @rig.skill.tool(risk="read")
    async def get_time(ctx, city: str) -> str:
        """Get the time in a city."""
        return "12:00"

    chat = await start(protocol)
    turn = await chat.say(DICTATED if protocol == "native" else "What time is it in Paris?")
    notes = await read_notes(chat.store, turn.origin.scope, turn.key)
    assert turn.status in ("done", "partial") and turn.reply.strip()
    assert not any(markup in turn.reply for markup in MARKUP)
    assert turn.usage.input_tokens > 0 and turn.usage.output_tokens > 0
    if protocol == "native":  # The server took back its own call with our result, and reused the prefix.
        assert "call/000.00" in notes, str(notes)
        assert notes["call/000.00"]["observation"]["data"] == "12:00"
        assert "model/001" in notes and turn.usage.cached_tokens > 0


async def test_a_turn_is_reflected_into_a_fact(rig, start):
    learned = fact("The user is allergic to peanuts.", "I am allergic to peanuts")
    # The server takes no grammar together with native tools.
    chat = await start("text", dictated(learned))
    await chat.say("I am allergic to peanuts.")

    async def over():
        return await chat.store.parked() or await rig.listed("reflections", kind="fact")

    await until(over, PATIENCE)
    assert await chat.store.parked() == []
    [kept] = await rig.listed("reflections", kind="fact")
    assert (kept["text"], kept["source"]["quote"]) == tuple(learned["facts"][0].values())
