"""What a turn and a start may cost, in counts."""

import subprocess
import sys

from memory.store.redis.pipeline import SharedPipeline
from tests.bot.turns.test_inbox import syncs_of
from tests.support.model_replies import say

SUM = {"user_id": "ann", "text": "what is 17 * 23"}


async def least(chat, counts):
    """What a pattern turn adds to `counts`. Polls add to them at times, so it is the least of a few."""
    added = []
    for _ in range(6):
        before = len(counts)
        assert "391" in (await chat.api.post("/v1/messages", json=SUM)).json()["reply"]
        added.append(counts[before:])
    return min(added, key=len)


async def test_a_pattern_turn_makes_three_round_trips_to_redis(make_chat, redis_url, monkeypatch):
    trips, send = [], SharedPipeline._send

    async def counting(pipeline):
        trips.extend([len(pipeline._waiting)] if pipeline._waiting else [])
        await send(pipeline)

    monkeypatch.setattr(SharedPipeline, "_send", counting)
    chat = await make_chat(encoder=None, builtin_skills="calc", redis_url=redis_url, rate_limit=100)
    assert await least(chat, trips) == [3, 1, 1]  # The scripts in each.


async def test_a_pattern_turn_syncs_sqlite_once(make_chat):
    chat = await make_chat(encoder=None, builtin_skills="calc", rate_limit=100)
    assert await least(chat, syncs_of(chat.store)) == [False, False, True]


async def test_the_first_prompt_stays_under_5000_bytes(make_chat, model_server):
    chat = await make_chat(model_server=model_server)
    for user, text in enumerate(["why was the year 1066 important in history", "Who first bred the dahlia?"]):
        model_server.script(say("Noted."))
        assert (await chat.say(text, user=str(user))).path == "agent"
        assert model_server.requests[-1]["tools"]
        assert model_server.sizes[-1] < 5_000


def test_the_server_and_the_learned_stage_load_without_the_heavy_libraries():
    code = "import sys, bot.app.server, agent.model.server, router.learned.training; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, text=True).stdout
    assert not {"openai", "aiogram", "scipy", "bot.app.admin_api"} & set(loaded.split())
