import asyncio
import threading

import pytest

from agent.model import WHOLE_BOT, CapReached, Caps
from agent.model.prices import Pricing
from memory.origin import SYSTEM, Origin
from memory.store import Unavailable
from memory.usage import Tally, used
from tests.support.model_server import delta, events, say

BOB = Origin(scope="api:bob", chat="c", channel="api", speaker="bob")
PRICES = {"main": (2, 0.5, 10)}


async def test_tokens_and_money_are_counted_for_the_speaker_and_the_bot(make_client, model_server, store):
    model_server.respond(lambda body: say("ok").using(1000, 100, cached=400))
    client = make_client(prices=PRICES)
    one = Tally(model_calls=1, input_tokens=600, cached_tokens=400, output_tokens=100, microdollars=2400)
    assert (await client.ask()).usage == one
    await client.ask(origin=BOB)
    await client.models.close()
    assert await used(store, "api:ann", "ann") == await used(store, "api:bob", "bob") == one
    assert await used(store, SYSTEM, WHOLE_BOT) == one + one


async def test_a_known_model_is_priced_by_the_library(make_client, model_server):
    model_server.script(say("ok").using(1000, 0), say("ok").using(1000, 0, cached=1000))
    client = make_client(model="gpt-4o")
    fresh, cached = (await client.ask()).usage, (await client.ask()).usage
    assert fresh.microdollars > cached.microdollars > fresh.unpriced_calls == 0


OPENROUTER, LOCAL = "https://openrouter.ai/api/v1", "http://127.0.0.1:11434/v1"


@pytest.mark.parametrize(
    ("model", "url", "microdollars"),
    [
        ("anthropic/claude-sonnet-4.6:nitro", OPENROUTER, 3000),
        ("openai/gpt-4o:online", OPENROUTER, 2500),
        ("openai/gpt-4o:free", OPENROUTER, 0),
        ("models/gemini-2.5-flash", "https://generativelanguage.googleapis.com/v1beta/openai", 300),
        ("anthropic/claude-sonnet-4.6", "http://litellm:4000/v1", 3000),
        ("us.anthropic.claude-sonnet-4-20250514-v1:0", "https://gateway.example/v1", 3000),
        ("deepseek-r1", LOCAL, None),
        ("deepseek-r1", "http://ollama:11434/v1", None),
        ("openai/gpt-oss-20b", "http://192.168.1.5:8000/v1", None),
        ("gpt-oss-20b", "http://host.docker.internal:8080/v1", None),
        ("deepseek-r1:8b", "https://ollama.example/v1", None),
    ],
)
def test_the_price_follows_the_name_and_the_server(model, url, microdollars):
    priced = Pricing(model, url, None).priced(Tally(input_tokens=1000))
    assert (priced.microdollars, priced.unpriced_calls) == (microdollars or 0, microdollars is None)


async def test_an_unknown_price_is_reported_once_and_missing_usage_estimated(client, model_server, caplog):
    model_server.respond(lambda body: events(delta("stop", content="word " * 80)))
    await client.ask()
    usage = (await client.ask(text="word " * 800, tools=False)).usage
    assert (usage.unpriced_calls, usage.microdollars, usage.output_tokens) == (1, 0, 100)
    assert 1000 < usage.input_tokens < 1100
    assert caplog.text.count("OFFHAND_PRICES") == 1


@pytest.mark.parametrize("cap", ["user_daily_tokens", "user_daily_cost", "daily_tokens", "daily_cost"])
async def test_a_cap_stops_the_next_call_even_after_a_restart(make_client, model_server, cap):
    model_server.respond(lambda body: say("ok").using(1000, 0))
    caps = Caps(**{cap: 1500 if "tokens" in cap else 0.003})
    client = make_client(caps, prices=PRICES)
    await client.ask()
    await client.ask()
    for asker in (client, make_client(caps)):
        with pytest.raises(CapReached, match=f"OFFHAND_{cap.upper()}") as caught:
            await asker.ask()
    assert (caught.value.personal, len(model_server.requests)) == ("user" in cap, 2)
    if caught.value.personal:
        assert (await client.ask(origin=BOB)).text == "ok"
    else:
        with pytest.raises(CapReached):
            await client.ask(origin=BOB)


async def test_caps_are_on_by_default_and_zero_turns_them_off(make_client, model_server):
    model_server.respond(lambda body: say("ok").using(50_000_000, 0))
    client = make_client(prices=PRICES)
    await client.ask()
    with pytest.raises(CapReached):
        await client.ask()
    off = Caps(user_daily_tokens=0, user_daily_cost=0, daily_tokens=0, daily_cost=0)
    assert (await make_client(off).ask()).text == "ok"


async def test_a_cancelled_answer_is_counted(client, model_server, store):
    model_server.script(events(delta(content="Hal"), threading.Event()))
    asking = asyncio.create_task(client.ask())
    async with asyncio.timeout(10):
        while not client.deltas:
            await asyncio.sleep(0.005)
    asking.cancel()
    await asyncio.wait([asking])
    await client.models.close()
    assert (await used(store, "api:ann", "ann")).model_calls == 1


async def test_the_reply_does_not_wait_for_a_write_and_a_repeated_write_counts_once(
    client, model_server, store, monkeypatch
):
    replied, commit, failed = asyncio.Event(), store.commit, set()

    async def slow_and_flaky(scope, operations, **more):
        await replied.wait()
        await commit(scope, operations, **more)
        if scope not in failed:
            failed.add(scope)
            raise Unavailable("the acknowledgement was lost")

    monkeypatch.setattr(store, "commit", slow_and_flaky)
    model_server.script(say("ok"))
    await asyncio.wait_for(client.ask(), 10)
    replied.set()
    await client.models.close()
    assert (await used(store, "api:ann", "ann")).model_calls == 1
