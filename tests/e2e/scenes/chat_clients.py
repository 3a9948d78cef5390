"""OpenAI's protocol, with the real openai client."""

import threading

import openai

from tests.bot.channels.http.clients import Talk
from tests.support.chat import TOKENS, until
from tests.support.model_server import call, delta, events, say

LONG = "The tide comes in twice a day. " * 8


def connect(server):
    return openai.AsyncOpenAI(base_url=f"{server.url}/v1", api_key=TOKENS.api, max_retries=0)


async def the_user_has_the_router_and_a_memory_and_nobody_has_none(stage):
    client = stage.openai
    assert [model.id async for model in client.models.list()] == ["offhand"]
    await Talk(client, user="zoe").say("my name is Zelda")
    for header in ("X-Offhand-User", "X-OpenWebUI-User-Id"):
        assert "Zelda" in await Talk(client, extra_headers={header: "zoe"}, stream=True).say(
            "what is my name"
        )
    assert stage.asked("Zelda") == []
    await Talk(client).say("my name is Quentin")
    await Talk(client, extra_headers={"X-Offhand-User": ""}).say("Could you guess what people call me?")
    [asked] = map(str, stage.asked("people call me"))
    assert ("Zelda" in asked, "Quentin" in asked) == (False, False)


async def the_clients_messages_are_the_history_until_new(stage):
    past = [{"role": "user", "content": "Name a llama."}, {"role": "assistant", "content": "Paco."}]
    talk = Talk(stage.openai, [{"role": "system", "content": "Be terse."}, *past], user="hal")
    for text in ("And an alpaca?", "/new", "And a vicuna?"):
        await talk.say(text)
    [before], [after] = stage.asked("alpaca"), stage.asked("vicuna")
    assert ["Paco." in str(asked) for asked in (before, after)] == [True, False]
    assert "Be terse." in str(after)


async def an_approval_is_asked_and_answered_in_text(stage):
    talk = Talk(stage.openai, user="abe", stream=True)
    assert "Answer yes or no" in await talk.say("wipe the desk")
    assert await stage.effects("api:abe") == []
    assert await talk.say("yes") == "Wiped."


async def a_long_answer_streams_before_the_model_has_finished(stage):
    gate, usage = threading.Event(), {"choices": [], "usage": {"prompt_tokens": 90, "completion_tokens": 10}}
    stage.cue("estuary", events(delta(content=LONG), gate, delta("stop", content="So it goes."), usage))
    stream = await stage.openai.chat.completions.create(
        model="offhand",
        messages=[{"role": "user", "content": "Explain the estuary"}],
        stream=True,
        stream_options={"include_usage": True},
    )
    chunks = []
    async for chunk in stream:
        chunks.append(chunk)
        if chunk.choices and chunk.choices[0].delta.content:
            gate.set()
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks[:-1]) == LONG + "So it goes."
    assert (chunks[-2].choices[0].finish_reason, chunks[-1].usage.total_tokens) == ("stop", 100)


async def hanging_up_cancels_the_turn(stage):
    stage.cue("paradox", say("Late.").held(threading.Event()))
    messages = [{"role": "user", "content": "Resolve the paradox"}]
    stream = await stage.openai.chat.completions.create(model="offhand", messages=messages, stream=True)
    chunk = await anext(stream)
    await until(lambda: stage.asked("paradox"))
    await stream.close()
    assert (await stage.server.api.get(f"/v1/messages/{chunk.id}?wait=30")).json()["status"] == "cancelled"


async def a_clients_request_for_a_title_repeats_nothing(stage):
    stage.cue(
        "Title this chat", call("list_add", items=["quince"], name="shopping"), say('{"title": "Fruit"}')
    )
    chore = (
        "### Task:\nTitle this chat.\n<chat_history>\nUSER: add quince to my shopping list\n</chat_history>"
    )
    assert await Talk(stage.openai, user="tia").say(chore) == '{"title": "Fruit"}'
    assert "empty" in await Talk(stage.openai, user="tia").say("show my shopping list")
