"""The Responses API, and the way to it from a refusal on Chat Completions."""

import pytest
from pydantic import BaseModel

from agent.model import ModelError
from memory.usage import Tally
from tests.support.model_server import call, calls, events, fail, say

NO_TOOLS = (
    "Function tools with reasoning_effort are not supported for main in /v1/chat/completions. "
    "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
)


def refuse_tools_at_every_effort(body):
    if "messages" in body and body.get("reasoning_effort") == "none":
        return fail(400, "Unsupported value: 'reasoning_effort' does not support 'none' with this model.")
    return fail(400, NO_TOOLS) if "messages" in body and "tools" in body else None


@pytest.mark.parametrize("stream", [True, False])
async def test_a_model_that_refuses_tools_on_chat_completions(make_client, model_server, stream):
    model_server.respond(refuse_tools_at_every_effort)
    model_server.script(calls(call("get_time", city="Rome"), call("get_time")), say("Noon").using(100, 7, 60))
    client = make_client(options={"reasoning_effort": "high"})
    first = await client.ask(stream=stream)
    assert [one.arguments for one in first.calls] == ['{"city": "Rome"}', "{}"]
    asked = len(model_server.requests)
    last = await client.follow(first, stream=stream)
    assert (last.text, client.shown) == ("Noon", "Noon" if stream else "")
    assert last.usage == Tally(
        model_calls=1, input_tokens=40, cached_tokens=60, output_tokens=7, unpriced_calls=1
    )
    [sent] = model_server.requests[asked:]
    kinds = ["message", "reasoning", *["function_call"] * 2, *["function_call_output"] * 2]
    assert ([item["type"] for item in sent["input"]], sent["reasoning"]) == (kinds, {"effort": "high"})


async def test_text_is_the_last_resort_where_there_is_no_responses_api(client, model_server):
    model_server.routes.remove("/v1/responses")
    model_server.respond(refuse_tools_at_every_effort)
    model_server.script(say('Action: get_time\nAction Input: {"city": "Rome"}'), say("Final Answer: Noon"))
    first = await client.ask()
    asked = len(model_server.requests)
    assert (first.calls[0].name, (await client.follow(first)).text) == ("get_time", "Noon")
    assert len(model_server.requests) == asked + 1


async def test_a_model_that_is_served_only_there(client, model_server):
    class Answer(BaseModel):
        city: str

    model_server.script(fail(404, "This model is only supported in v1/responses."), say({"city": "Rome"}))
    assert (await client.structured(Answer))[0].city == "Rome"
    assert model_server.requests[-1]["text"] == {"format": {"type": "json_object"}}


async def test_a_picture_a_repaired_call_and_a_change_of_protocol_leave_valid_requests(
    make_client, model_server
):
    model_server.script(call("get_time", "{oops"), call("get_time"), say("a"), say("b"))
    client = make_client(tool_protocol="responses")
    picture = [{"type": "text", "text": "what"}, {"type": "image_url", "image_url": {"url": "data:,"}}]
    second = await client.follow(await client.ask(text=picture))
    assert (await make_client().follow(second)).text == "a"


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (events({"type": "error", "code": "rate_limit_exceeded", "message": "slow"}), "busy"),
        (events({"type": "response.failed", "response": {"error": {"message": "oops"}}}), "down"),
        (events({"type": "response.output_text.delta", "delta": "Hal"}), "down"),
    ],
)
async def test_failures(make_client, model_server, reply, kind):
    model_server.respond(lambda body: reply)
    client = make_client(tool_protocol="responses")
    with pytest.raises(ModelError) as caught:
        await client.ask()
    assert (caught.value.kind, client.shown) == (kind, "")


async def test_a_call_that_met_the_token_limit_is_marked(make_client, model_server):
    model_server.script(call("get_time", city="Rome").cut_off())
    assert (await make_client(tool_protocol="responses").ask()).cut_off
