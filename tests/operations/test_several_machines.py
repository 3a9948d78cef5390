"""Two `serve` processes and a worker, each with its own data folder, on a three-primary cluster."""

import asyncio
from itertools import count

import pytest

from memory.store.redis.partitions import partition_of
from tests.support.chat import until
from tests.support.cluster import three_primaries
from tests.support.model_server import say

POLLS = "now polls Telegram"


@pytest.mark.slow
async def test_they_are_one_bot_through_a_takeover_and_a_failover(
    make_member, bot_api, model_server, tmp_path
):
    model_server.respond(lambda body: say("A thought.").using(900, 200))
    # One on each primary.
    people = [
        bot_api.person(next(n for n in count(101) if partition_of(f"telegram:{n}") == partition))
        for partition in (0, 7, 15)
    ]
    with three_primaries(tmp_path) as nodes:
        settings = bot_api.environment | {
            "allowed_users": ",".join(str(person.id) for person in people),
            "OPENAI_BASE_URL": model_server.url,
            "model": "main",
            "rate_limit": 4,
            "user_daily_tokens": 1000,
            "lease_seconds": 2,
        }
        fleet = [
            make_member(command, redis_url=node.url, data_dir=tmp_path / f"data{node.port}", **settings)
            for command, node in zip(("serve", "serve", "worker"), nodes, strict=False)
        ]
        await asyncio.gather(*(member.start() for member in fleet))

        async def post(server, user, text):
            return await fleet[server].api.post("/v1/messages", json={"user_id": user, "text": text})

        # The rate limit and the spending cap are the bot's, not each process's.
        answers = [await post(n % 2, "cy", "count") for n in range(6)]
        assert [answer.json().get("reply") for answer in answers] == ["1", "2", "3", "4", None, None]
        assert all(
            one.status_code == 429 and 1 <= int(one.headers["Retry-After"]) <= 60 for one in answers[4:]
        )
        assert (await post(0, "di", "Why is the sky blue?")).json()["reply"] == "A thought."

        async def spent():
            return "offhand_model_calls_total 1.0" in (await fleet[1].api.get("/metrics")).text

        await until(spent)
        for server in (0, 1):
            assert (await post(server, "di", "And the sea?")).json()["status"] == "failed"
        assert len(model_server.requests) == 1

        async def all_count(expected):
            for person in people:
                person.say("count")
            await until(lambda: all(expected in person.texts for person in people), 60)

        await all_count("1")
        [poller] = [member for member in fleet if POLLS in member.log]
        assert ("getUpdates", 409) not in bot_api.refused
        poller.kill()
        await all_count("2")
        assert sum(POLLS in member.log for member in fleet if member is not poller) == 1

        # What the replica has not got, a failover may lose.
        await asyncio.sleep(0.3)
        written = nodes[0].client.info()["master_repl_offset"]
        await until(lambda: nodes[3].client.info()["slave_repl_offset"] >= written)
        nodes[0].kill()
        await all_count("3")
        assert nodes[3].client.info()["role"] == "master"
        assert [list(dict.fromkeys(person.texts)) for person in people] == [["1", "2", "3"]] * 3
        for member in fleet:
            assert member is poller or await member.stop() == 0
