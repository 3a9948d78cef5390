"""The forms in which servers send an answer."""

import asyncio
import json
import threading

import pytest

from agent.model import Completion
from tests.support.model_server import call, calls, delta, events, raw, say


def piece(arguments, name=None, **fields):
    return delta(tool_calls=[{**fields, "function": {"name": name, "arguments": arguments}}])


def whole(**message):
    return raw({"choices": [{"message": message, "finish_reason": "stop"}]})


@pytest.mark.parametrize("stream", [True, False])
async def test_a_round_of_calls_and_an_answer(client, model_server, stream):
    model_server.script(
        calls(call("get_time", city="Rome"), call("get_time", city="北京")), say("It is noon.")
    )
    first = await client.ask(stream=stream)
    assert [json.loads(one.arguments) for one in first.calls] == [{"city": "Rome"}, {"city": "北京"}]
    assert Completion.model_validate_json(first.model_dump_json()) == first
    second = await client.follow(first, stream=stream)
    assert (second.text, second.calls, second.cut_off, second.model) == ("It is noon.", [], False, "main")
    assert client.shown == ("It is noon." if stream else "")


async def test_text_arrives_before_the_stream_ends(client, model_server):
    rest = threading.Event()
    model_server.script(events(delta(content="One"), rest, delta("stop", content=" two")))
    asking = asyncio.create_task(client.ask())
    async with asyncio.timeout(10):
        while not client.deltas:
            await asyncio.sleep(0.005)
    assert client.deltas == ["One"]
    rest.set()
    assert (await asking).text == "One two"


A, B = '{"city":"A"}', '{"city":"B"}'
STREAMS = {
    "no index": [piece(A[:4], "get_time", id="a"), piece(A[4:]), piece(B, "get_time", id="b")],
    "no index or id": [piece(A, "get_time"), piece(B[:4], "get_time"), piece(B[4:])],
    "always index 0": [piece(A, "get_time", index=0, id="a"), piece(B, "get_time", index=0, id="b")],
    "one id for both": [piece(A, "get_time", index=0, id="a"), piece(B, "get_time", index=1, id="a")],
    "objects": [piece({"city": "A"}, "get_time", index=0), piece({"city": "B"}, "get_time", index=1)],
    "interleaved, the name repeated": [
        piece(A[:4], "get_time", index=0, id="a"),
        piece(B[:4], "get_time", index=1, id="b"),
        piece(A[4:], "get_time", index=0, id="a"),
        piece(B[4:], index=1),
    ],
}


@pytest.mark.parametrize("pieces", STREAMS.values(), ids=STREAMS)
async def test_streamed_calls_are_put_together(client, model_server, pieces):
    model_server.script(events(*pieces, delta("stop")), say("done"))
    completion = await client.ask()
    assert [(one.name, one.arguments) for one in completion.calls] == [("get_time", A), ("get_time", B)]
    assert (await client.follow(completion)).text == "done"


async def test_an_id_is_not_used_twice_in_a_history(client, model_server):
    model_server.respond(lambda body: events(piece(A, "get_time", id="call_0"), delta("tool_calls")))
    first = await client.ask()
    assert first.calls[0].id == "call_0"
    assert (await client.follow(first)).calls[0].id != "call_0"


@pytest.mark.parametrize("arguments", ['{"city": "Ro', "[1]", "{}{}", '"Rome"', '{"n": NaN}'])
async def test_a_bad_call_leaves_the_history_valid(client, model_server, arguments):
    model_server.script(call("get time?", arguments), say("sorry"))
    completion = await client.ask()
    assert (completion.calls[0].name, completion.calls[0].arguments) == ("get time?", arguments)
    assert completion.message()["tool_calls"][0]["function"] == {"name": "get_time_", "arguments": "{}"}
    assert (await client.follow(completion)).text == "sorry"


async def test_no_arguments_and_cut_arguments_differ(client, model_server):
    model_server.script(call("get_time", ""), call("get_time", "").cut_off())
    plain, cut = await client.ask(), await client.ask()
    assert (plain.calls[0].arguments, plain.cut_off) == ("{}", False)
    assert (cut.calls[0].arguments, cut.cut_off) == ("", True)


SSE = f": wait\r\n\r\ndata:{json.dumps(delta('stop', content='é b'), ensure_ascii=False)}".encode()
FORMS = {
    "plain JSON though asked to stream": whole(content="é\u2028b"),
    "no finish_reason in a whole reply": raw("\n \n", {"choices": [{"message": {"content": "é\u2028b"}}]}),
    "a byte at a time, mislabelled": raw(
        *(bytes([b]) for b in SSE.replace("é b".encode(), "é\u2028b".encode()))
    ),
    "parts": whole(content=[{"type": "thinking", "text": "hm"}, {"type": "text", "text": "é\u2028b"}]),
    "a refusal": whole(content=None, refusal="é\u2028b"),
    "cut after the finish": events(delta("stop", content="é\u2028b"), None),
    "left open after the end": events(
        delta("stop", content="é\u2028b"), "data: [DONE]\n\n", threading.Event()
    ),
}


@pytest.mark.parametrize("reply", FORMS.values(), ids=FORMS)
async def test_forms_of_text(client, model_server, reply):
    model_server.script(reply)
    assert (await client.ask()).text == client.shown == "é\u2028b"


async def test_half_a_surrogate_pair_goes_both_ways(client, model_server):
    model_server.script(say("a\ud83d"))
    assert '"text":"a?"' in (await client.ask(text="\udc00")).model_dump_json()


async def test_reasoning_goes_back_to_the_server_and_not_to_the_user(client, model_server):
    signature = {"google": {"thought_signature": "sig"}}
    detail = {"type": "reasoning.text", "index": 0}
    thinking = [
        delta(reasoning_content="let me ", reasoning_details=[{**detail, "text": "let me "}]),
        delta(reasoning_content="see", reasoning_details=[{**detail, "text": "see", "signature": "s"}]),
    ]
    model_server.script(
        events(*thinking, piece(A, "get_time", extra_content=signature), delta("stop")), say("ok")
    )
    completion = await client.ask()
    assert (completion.text, client.deltas) == ("", [])
    await client.follow(Completion.model_validate_json(completion.model_dump_json()))
    sent = model_server.requests[1]["messages"][1]
    assert sent["reasoning_content"] == "let me see"
    assert sent["reasoning_details"] == [{**detail, "text": "let me see", "signature": "s"}]
    assert sent["tool_calls"][0]["extra_content"] == signature


async def test_a_thought_opened_by_the_template_is_taken_back_and_then_expected(client, model_server):
    go_on = threading.Event()
    model_server.respond(
        lambda body: events(delta(content="hmm"), go_on, delta("stop", content="</think>Hi"))
    )
    asking = asyncio.create_task(client.ask())
    async with asyncio.timeout(10):
        while not client.deltas:
            await asyncio.sleep(0.005)
    go_on.set()
    assert ((await asking).text, client.deltas) == ("Hi", ["hmm", None, "Hi"])
    go_on.clear()
    asyncio.get_running_loop().call_later(0.1, go_on.set)
    assert ((await client.ask()).text, client.deltas) == ("Hi", ["Hi"])


@pytest.mark.parametrize(
    "text",
    [
        '<tool_call>\n{"name": "get_time", "arguments": {"city": "A"}}\n</tool_call>',
        '<tool_call>{"name": "get_time", "arguments": {"city": "A"}}',
        "<tool_call>\n<function=get_time>\n<parameter=city>\nA\n</parameter>\n</function>\n</tool_call>",
        '<function=get_time>{"city": "A"}</function>',
        '[TOOL_CALLS][{"name": "get_time", "arguments": {"city": "A"}}]',
        '[TOOL_CALLS]get_time[ARGS]{"city": "A"}',
        '<think>x</think>\n{"name": "get_time", "parameters": {"city": "A"}}',
    ],
)
async def test_a_call_left_in_the_text_is_made_and_not_shown(client, model_server, text):
    model_server.script(say(text))
    completion = await client.ask()
    assert [(one.name, one.arguments) for one in completion.calls] == [("get_time", A)]
    assert (completion.text, client.deltas) == ("", [])


async def test_json_that_names_no_tool_is_an_answer(client, model_server):
    model_server.script(say({"name": "Ann"}))
    assert (await client.ask()).text == client.shown == '{"name": "Ann"}'


async def test_many_calls_are_open_at_once(client, model_server):
    release = threading.Event()
    model_server.respond(lambda body: say(body["messages"][0]["content"]).held(release))
    asking = asyncio.gather(*(client.ask(text=str(number)) for number in range(200)))
    async with asyncio.timeout(30):
        while len(model_server.requests) < 200:
            await asyncio.sleep(0.01)
    release.set()
    assert [completion.text for completion in await asking] == [str(number) for number in range(200)]
