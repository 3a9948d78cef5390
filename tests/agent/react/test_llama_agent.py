"""Against a real llama.cpp server. A tiny model checks the wire format and our handling of poor output."""

import json
import logging

import pytest

from agent.journal import read_notes
from agent.reflector.inbox import INBOX, REFLECT
from tests.support.chat import until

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
    return lambda protocol="auto": rig.start(
        OPENAI_BASE_URL=llama_url,
        tool_protocol=protocol,
        model_options=json.dumps({"temperature": 0, "max_tokens": 60, "logit_bias": barred}),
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


async def test_a_reflection_ends_with_facts_in_the_users_words_or_is_parked(rig, start, caplog):
    caplog.set_level(logging.WARNING)
    chat, text = await start(), "I am allergic to peanuts."
    turn = await chat.say(text)
    await until(lambda: rig.listed("reflections", kind="episode"))

    def parked():
        return any(f"The {REFLECT} job" in line and "is parked" in line for line in caplog.messages)

    async def over():
        return parked() or not await chat.store.scan(turn.origin.scope, INBOX)

    await until(over, PATIENCE)
    facts = await rig.listed("reflections", kind="fact")
    failures = [record.exc_info[0].__name__ for record in caplog.records if record.exc_info]
    assert set(failures) <= {"MalformedOutput"}
    assert all(fact["source"]["quote"] in text for fact in facts) and not (parked() and facts)
