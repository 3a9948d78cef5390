"""Against a real llama.cpp server. A tiny model checks the wire format, not the quality of answers."""

import json
from typing import Literal

import pytest
from pydantic import BaseModel

from agent.model import MalformedOutput, ModelError


@pytest.fixture
def llama(make_client, llama_url):
    return lambda **more: make_client(
        base_url=llama_url, options={"temperature": 0, "max_tokens": 60}, **more
    )


@pytest.mark.parametrize("stream", [True, False])
async def test_native_tools(llama, stream):
    client = llama(tool_protocol="native")
    first = await client.ask(text="What time is it in Paris?", stream=stream)
    assert first.calls[0].name == "get_time" and "city" in json.loads(first.calls[0].arguments)
    second = await client.follow(first, text="What time is it in Paris?", stream=stream)
    assert second.usage.cached_tokens > 0 and "<tool_call>" not in second.text


async def test_text_protocol(llama):
    call = {"id": "a", "type": "function", "function": {"name": "get_time", "arguments": '{"city": "Rome"}'}}
    example = [
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "a", "content": "12:00"},
        {"role": "assistant", "content": "It is 12:00 in Rome."},
        {"role": "user", "content": "What time is it in Paris?"},
    ]
    client = llama(tool_protocol="text")
    completion = await client.ask(*example, text="What time is it in Rome?")
    assert completion.calls or completion.text
    assert completion.text == client.shown
    assert not any(label in completion.text for label in ("Thought:", "Action:", "Final Answer:"))


class Mood(BaseModel):
    mood: Literal["happy", "sad"]


async def test_structured_holds_a_poor_model_to_the_schema_by_the_second_try(llama):
    client = llama()
    try:
        value, usage = await client.structured(Mood, "I won a prize!")
    except MalformedOutput:
        value, usage = await client.structured(Mood, "I won a prize!")
    assert isinstance(value, Mood) and usage.output_tokens > 0


async def test_overflow(llama):
    with pytest.raises(ModelError) as caught:
        await llama().ask(text="one two three " * 4000)
    assert caught.value.kind == "overflow"
