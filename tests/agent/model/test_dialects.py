"""A refusal is adapted to once, and remembered."""

import pytest
from pydantic import BaseModel

from agent.model import MalformedOutput, ModelError
from tests.agent.model.conftest import ORIGIN, TIME_TOOL
from tests.support.model_server import call, fail, raw, say

CALL = {"id": "a", "type": "function", "function": {"name": "get_time", "arguments": "{}"}}
HISTORY = [
    {"role": "assistant", "content": "Hi"},
    {"role": "user", "content": "time?"},
    {"role": "assistant", "content": None, "tool_calls": [CALL], "reasoning_content": "hm"},
    {"role": "tool", "tool_call_id": "a", "content": "12:00"},
]
# Each complaint, and what a request must be like to escape it.
REFUSALS = {
    "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.": (
        lambda body: "max_tokens" not in body and body["max_completion_tokens"] == 50
    ),
    "Unrecognized request argument supplied: stream_options": (
        lambda body: "stream_options" not in body and body["stream"]
    ),
    "Your organization must be verified to stream this model.": lambda body: "stream" not in body,
    "Unsupported value: 'temperature' does not support 0.2": lambda body: "temperature" not in body,
    "Function tools with reasoning_effort are not supported in /v1/chat/completions.": (
        lambda body: body.get("reasoning_effort") == "none" and body["tools"]
    ),
    "The `reasoning_content` in the thinking mode must be passed back to the API.": (
        lambda body: [m.get("reasoning_content") for m in body["messages"]] == [None, "", None, "hm", None]
    ),
    "'messages.3': property 'reasoning_content' is unsupported": lambda body: "reasoning" not in str(body),
    "Function call is missing a thought_signature in functionCall parts.": (
        lambda body: "thought_signature" in str(body["messages"][3]["tool_calls"])
    ),
    "gemma:2b does not support tools": lambda body: "tools" not in body,
    '"auto" tool choice requires --enable-auto-tool-choice to be set': lambda body: "tools" not in body,
}


@pytest.mark.parametrize("complaint", REFUSALS)
async def test_a_refusal_costs_one_request(make_client, model_server, complaint):
    model_server.respond(lambda body: say("ok") if REFUSALS[complaint](body) else fail(400, complaint))
    client = make_client(options={"temperature": 0.2})
    assert [(await client.ask(*HISTORY, max_tokens=50)).text for _ in range(2)] == ["ok", "ok"]
    assert len(model_server.requests) == 3


async def test_a_remedy_that_does_not_help_is_forgotten(client, model_server):
    model_server.script(*[fail(400, "main does not support tools")] * 2, say("ok"))
    with pytest.raises(ModelError, match="does not support tools"):
        await client.ask()
    await client.ask()
    assert ["tools" in body for body in model_server.requests] == [True, False, True]


@pytest.mark.parametrize(
    ("protocol", "complaint"),
    [
        ("native", "main does not support tools"),
        ("native", "JSON schema conversion failed"),
    ],
)
async def test_text_is_no_cure_for_everything(make_client, model_server, protocol, complaint):
    model_server.script(fail(400, complaint))
    with pytest.raises(ModelError):
        await make_client(tool_protocol=protocol).ask()
    assert len(model_server.requests) == 1


@pytest.mark.parametrize(("supported", "sent"), [(True, [True, True]), (False, [True, False, False])])
async def test_llama_cpp_is_asked_whether_it_dropped_the_tools(client, model_server, supported, sent):
    model_server.pages["/props"] = raw({"chat_template_caps": {"supports_tools": supported}})
    model_server.respond(lambda body: raw({"choices": [{"message": {"content": "ok"}}], "timings": {}}))
    assert [(await client.ask()).text for _ in range(2)] == ["ok", "ok"]
    assert ["tools" in body for body in model_server.requests] == sent


@pytest.mark.parametrize(
    "complaint",
    [
        "Invalid schema for function 'Odd-1': 'patternProperties' is not permitted.",
        "tools.1.custom.input_schema: JSON schema is invalid",
        "* GenerateContentRequest.tools[0].function_declarations[1].parameters.enum: bad",
    ],
)
async def test_a_tool_that_the_server_refuses_is_dropped_with_a_warning(
    client, model_server, caplog, complaint
):
    odd = {"type": "function", "function": TIME_TOOL["function"] | {"name": "Odd-1"}}
    model_server.respond(lambda body: fail(400, complaint) if odd in body["tools"] else call("get_time"))
    for _ in range(2):
        answer = await client.models.complete("chat", HISTORY[1:2], origin=ORIGIN, tools=[TIME_TOOL, odd])
        assert answer.calls[0].name == "get_time"
    assert [body["tools"] for body in model_server.requests] == [[TIME_TOOL, odd], [TIME_TOOL], [TIME_TOOL]]
    assert caplog.text.count("works without the tool Odd-1") == 1


async def test_a_refused_schema_that_is_not_named_makes_only_that_request_use_text(client, model_server):
    model_server.script(fail(500, "JSON schema conversion failed"), say("Final Answer: a"), say("b"))
    assert [(await client.ask()).text for _ in range(2)] == ["a", "b"]
    assert ["tools" in body for body in model_server.requests] == [True, False, True]


@pytest.mark.parametrize(
    ("status", "complaint", "next_starts_at"),
    [
        (400, "max_tokens is too large: 8192. This model supports at most 3000 completion tokens", 2048),
        (402, "This request requires more credits, or fewer max_tokens. You can only afford 3000.", 8192),
        (400, "The maximum context length is 4096 (1096 in the messages, 8192 in the completion)", 8192),
    ],
)
async def test_a_token_limit_that_is_too_high_is_lowered(
    client, model_server, status, complaint, next_starts_at
):
    model_server.respond(lambda body: fail(status, complaint) if body["max_tokens"] > 3000 else say("ok"))
    assert [(await client.ask()).text for _ in range(2)] == ["ok", "ok"]
    assert [body["max_tokens"] for body in model_server.requests[:4]] == [8192, 4096, 2048, next_starts_at]


async def test_options_are_merged(make_client, model_server):
    model_server.script(call("get_time"), say("ok"))
    client = make_client(options={"thinking": {"type": "disabled"}, "parallel_tool_calls": False})
    await client.ask(stream=False)
    await client.ask(stream=False, tools=False)
    always = {"model", "messages", "max_tokens", "thinking"}
    assert set(model_server.requests[0]) == {*always, "tools", "parallel_tool_calls"}
    assert set(model_server.requests[1]) == always


class Facts(BaseModel):
    title: str = ""
    facts: list[str] = []


@pytest.mark.parametrize(
    "text",
    [
        '{"facts": ["a } b"]}',
        'Sure {here}:\n```json\n{"facts": ["a } b"]}\n```\nAnything else?',
        '<think>{"facts": ["no"]}</think>{"facts": ["a } b"]}',
        '{"answer": {"facts": ["a } b"]}}',
        '{"type": "object", "required": []} gives {"facts": ["a } b"]}',
    ],
)
async def test_structured_finds_the_object(client, model_server, text):
    model_server.script(say(text))
    value, usage = await client.structured(Facts)
    assert (value.facts, usage.model_calls) == (["a } b"], 1)
    assert '"title":{' in model_server.requests[0]["messages"][0]["content"]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (say("I cannot."), "no JSON object"),
        (say('{"facts": 3}'), "facts: Input should be"),
        (say('{"other": 1}'), "none of the fields"),
        (say('{"facts": [{"title": "inner"}, oops]}'), "no JSON object"),
        (say('{"facts": []}').cut_off(), "cut off"),
    ],
)
async def test_malformed_output_is_not_retried(client, model_server, reply, cause):
    model_server.script(reply)
    with pytest.raises(MalformedOutput, match=cause) as caught:
        await client.structured(Facts)
    assert caught.value.usage.model_calls == len(model_server.requests) == 1


async def test_response_format_follows_what_the_model_needs_and_the_server_takes(client, model_server):
    refusal = fail(400, "This response_format type is unavailable now")
    model_server.script(say("prose"), refusal, refusal, say("{}"), say("{}"))
    with pytest.raises(MalformedOutput):
        await client.structured(Facts)
    await client.structured(Facts)
    await client.structured(Facts)
    formats = [body.get("response_format", {}).get("type") for body in model_server.requests]
    assert formats == ["json_object", "json_schema", "json_object", None, None]
