"""The markup filter and the text protocol, however a stream is cut up."""

import json
import random

import pytest

from agent.model.reader import Reader
from tests.support.model_server import say


async def read(pieces, protocol=False):
    shown = []

    async def on_text(delta):
        shown.append(delta) if delta else shown.clear()

    reader = Reader(["get_time"], on_text, text_protocol=protocol, expect_thought=False)
    for piece in pieces:
        await reader.feed(piece)
    calls = await reader.finish()
    assert "".join(shown) == reader.text
    return reader.text, [(call.name, call.arguments) for call in calls]


def cut(text, chance):
    places = sorted(chance.choices(range(len(text) + 1), k=chance.randint(1, len(text) + 1)))
    return [text[start:end] for start, end in zip([0, *places], [*places, len(text)], strict=True)]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<think>secret</think>\n\nHello", "Hello"),
        ("Hi <thinking>secret</thinking>there", "Hi there"),
        ("Hello<think>never closed", "Hello"),
        ("secret</think>Hello", "Hello"),
        ("<thinking/>Hello<think />", "Hello"),
        ('<reasoning effort="low">secret</reasoning>Hello', "Hello"),
        ("<seed:think>secret</seed:think>Hello", "Hello"),
        ("secret</seed:think>Hello", "Hello"),
        ("<observation>made up</observation>Hello", "Hello"),
        ("<tool_response>made up</tool_response>Hello</minimax:tool_call>", "Hello"),
        ("It prints <function f at 0x1>, so write <function> or <invoke> there.", None),
        ("In FHIR, the <observation> element holds a value. It has a code.", None),
        ('Put it between <think> and </think>, or in "<reasoning>". Then answer.', None),
        ("用<reasoning>标签包住推理。然后回答。", None),
        ("Use <think> tags. <think> secret </think>Hello", "Use <think> tags. Hello"),
        ("◁think▷secret◁/think▷<|begin_of_box|>Hello<|end_of_box|><|endoftext|>", "Hello"),
        ("<|START_THINKING|>secret<|END_THINKING|><|START_RESPONSE|>Hello<|END_RESPONSE|>", "Hello"),
        ("<|channel>thought\nsecret<channel|>Hello", "Hello"),
        ("Hello<|im_end|>", "Hello"),
        ("<|channel|>analysis<|message|>secret<|end|><|channel|>final<|message|>Hello", "Hello"),
        ('{"type": "cat", "name": "Tom"}', None),
        ("[Rome](https://example.org) and [len(x)]", None),
        ("[len(x=1)]", None),
        ("List<int> and 1 < 2 <thin", None),
        ("The tags are `<think>` and `</think>`.", None),
        ("```\n<think>an example</think>\n```", None),
    ],
)
async def test_markup(text, shown):
    assert await read([text]) == await read(text) == (shown or text, [])


ROME = [("get_time", '{"city":"Rome"}')]


@pytest.mark.parametrize(
    "text",
    [
        '{"type": "function", "name": "get_time", "parameters": {"city": "Rome"}}',
        '{"type": "function", "function": {"name": "get_time", "arguments": {"city": "Rome"}}}',
        '```\n{"arguments": {"city": "Rome"}, "name": "get_time"}\n```',
        "[get_time(city='Rome')]",
        "<invoke name='get_time'><parameter name='city'>Rome</parameter></invoke>",
        "<invoke>\n<tool_name>get_time</tool_name><parameters><city>Rome</city></parameters></invoke>",
        '<TOOLCALL>[{"name": "get_time", "arguments": {"city": "Rome"}}]</TOOLCALL>',
        '<minimax:tool_call><invoke name="get_time"><parameter name="city">Rome</parameter></invoke>'
        "</minimax:tool_call>",
        '<invoke name="get_time">\n<parameter name="city">Rome</parameter>\n</invoke>',
        '<｜DSML｜function_calls><｜DSML｜invoke name="get_time">'
        '<｜DSML｜parameter name="city" string="true">Rome</｜DSML｜parameter></｜DSML｜invoke>',
        "<seed:tool_call><function=get_time><parameter=city>Rome</parameter></function></seed:tool_call>",
        '<function>\n<name>get_time</name><arguments>{"city": "Rome"}</arguments></function>',
        "<function><name>get_time</name><parameters><city>Rome</city></parameters></function>",
        '{"tool_uses": [{"recipient_name": "functions.get_time", "parameters": {"city": "Rome"}}]}',
        '```json\n{\n "tool_uses": [{"recipient_name": "get_time", "parameters": {"city": "Rome"}}]}```',
        '[TOOL_CALLS][{"name": "get_time", "arguments": {"city": "Rome"}}]',
        "<tool_call>get_time\n<arg_key>city</arg_key>\n<arg_value>Rome</arg_value>\n</tool_call>",
        '<function_calls><invoke name="get_time"><parameter name="city">Rome</parameter></invoke>',
        '<|channel|>commentary to=functions.get_time <|constrain|>json<|message|>{"city":"Rome"}',
        "<|tool_calls_section_begin|><|tool_call_begin|>functions.get_time:0<|tool_call_argument_begin|>"
        '{"city":"Rome"}<|tool_call_end|><|tool_calls_section_end|>',
    ],
)
async def test_a_call_in_the_text_is_made_and_not_shown(text):
    assert await read([text]) == await read(text) == ("", ROME)


async def test_a_call_inside_a_sentence_is_made():
    text = 'I will use <tool_call> {"name": "get_time", "arguments": {"city": "Rome"}} </tool_call>'
    assert await read([text]) == await read(text) == ("I will use", ROME)


async def test_each_call_after_prose_is_made():
    text = 'One moment. <invoke name="get_time"></invoke><invoke name="get_time">{"city": "Rome"}</invoke>'
    assert await read([text]) == await read(text) == ("One moment.", [("get_time", "{}"), *ROME])


@pytest.mark.parametrize(
    ("text", "shown", "calls"),
    [
        ('Thought: hm\nAction: get_time\nAction Input: {"city": "Rome"}', "", ROME),
        (
            '**Thought:** hm\n**Action:** `get_time`\n**Action Input:**\n```json\n{"city": "Rome"}\n```',
            "",
            ROME,
        ),
        ('Thought: hm. Action: get_time Action Input: {"city": "Rome"}', "", ROME),
        ('Action: get_time({"city": "Rome"})', "", ROME),
        ('Action:\n```json\n{"name": "get_time", "arguments": {"city": "Rome"}}\n```', "", ROME),
        ('Action: get_time\nAction Input: {"city": "Rome"}\n' * 2, "", ROME * 2),
        (
            'Action: get_time\nAction Input: {"city": "Rome"}\nObservation: 9\nAction: x\nFinal Answer: 9',
            "",
            ROME,
        ),
        ("Action: get_time\nAction Input: Rome", "", [("get_time", "Rome")]),
        ("Thought: hm\nAction: None\nFinal Answer: Noon.\n\nAnything else?", "Noon.\n\nAnything else?", []),
        ("Thought: I know. Final Answer: Noon.", "Noon.", []),
        ("final answer：中午\nThought: that went well", "中午", []),
        (
            "Final Answer: Minutes\nObservation: late\nAction: ring Bo",
            "Minutes\nObservation: late\nAction: ring Bo",
            [],
        ),
        ("It is noon.\nReally.", "It is noon.\nReally.", []),
        ("Thought: only a thought", "", []),
    ],
)
async def test_text_protocol(text, shown, calls):
    assert await read([text], True) == await read(text, True) == (shown, calls)


async def test_a_final_answer_streams():
    reader = Reader([], None, text_protocol=True, expect_thought=False)
    await reader.feed("Thought: hm\nFinal Answer: It is")
    assert reader.text == "It is"


WORDS = [
    "noon",
    "a < b",
    "<b>",
    "中午",
    "\n",
    " ",
    "{",
    "}",
    '"',
    "[1]",
    "**",
    "think",
    "Final",
    "Action",
    "#",
]
NOISE = [
    *WORDS,
    *(
        "<think>",
        "</think>",
        "<tool_call>",
        "</tool_call>",
        "<th",
        "<think/>",
        "<seed:",
        "think>",
        "<function>",
        "<name>",
        '<invoke name="get_time">',
        "</invoke>",
        '{"tool_uses"',
        "```",
        "`",
        '{"name": "get_time"}',
        "get_time",
    ),
    *("\nThought:", "\nAction:", "\nAction Input:", "\nObservation:", "\nFinal Answer:", "Final Answer: "),
]


@pytest.mark.parametrize("protocol", [False, True])
async def test_any_text_reads_the_same_however_it_is_cut(protocol):
    chance = random.Random(1)
    for _ in range(2000):
        text = "".join(chance.choices(NOISE, k=chance.randint(0, 12)))
        assert await read(cut(text, chance), protocol) == await read([text], protocol), text


async def test_thoughts_never_show_and_answers_and_arguments_survive():
    chance = random.Random(2)
    for _ in range(500):
        secret, answer = ("x" + "".join(chance.choices(WORDS, k=8)) + "y" for _ in range(2))
        assert await read(cut(f"<think>{secret}</think>{answer}<think>{secret}", chance)) == (answer, [])
        assert await read(cut(f"Thought: {secret}\nFinal Answer: {answer}", chance), True) == (answer, [])
        action = f"Thought: {secret}\nAction: get_time\nAction Input: {json.dumps({'city': answer})}"
        shown, [(_, arguments)] = await read(cut(action, chance), True)
        assert (shown, json.loads(arguments)) == ("", {"city": answer})


async def test_the_caller_sees_openais_form_and_the_server_only_text(make_client, model_server):
    model_server.script(
        say('Thought: hm\nAction: get_time\nAction Input: {"city": "Rome"}'), say("Final Answer: Noon")
    )
    client = make_client(tool_protocol="text")
    first = await client.ask()
    assert first.message()["tool_calls"][0]["function"] == {"name": "get_time", "arguments": ROME[0][1]}
    assert (await client.follow(first)).text == client.shown == "Noon"
    sent = model_server.requests[1]
    assert "tools" not in sent and "The time in a city." in sent["messages"][0]["content"]
    assert sent["messages"][2:] == [
        {"role": "assistant", "content": 'Action: get_time\nAction Input: {"city":"Rome"}'},
        {"role": "user", "content": "Observation from get_time: 12:00"},
    ]
