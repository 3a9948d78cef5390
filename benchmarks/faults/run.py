"""One run: real processes on one store, under traffic, while they and all around them fail."""

import asyncio
import random
import time
import zlib
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from uuid import uuid4

import httpx2

from benchmarks.faults.checks import judge
from benchmarks.faults.households import Households, judge_step
from benchmarks.faults.outside import Model, Parcels, Telegram
from benchmarks.faults.plan import messages_of
from memory.outgoing import DELIVER
from tests.support.chat import environment_of, until
from tests.support.cluster import fail_over, three_primaries
from tests.support.fleet import Member
from tests.support.redis import running_redis
from tests.support.stores import opened


async def run(plan, folder, kind, say=lambda line: None):
    """Gives the findings, and how many faults of each kind there were."""
    async with AsyncExitStack() as stack:
        model, telegram = stack.enter_context(Model(plan)), stack.enter_context(Telegram(plan))
        parcels = stack.enter_context(closing(Parcels()))
        url, outages = _start_store(stack, folder, kind, plan.kills)
        messages = messages_of(plan)
        settings = environment_of(
            data_dir=folder / "data",
            redis_url=url,
            skills=Path(__file__).with_name("books"),
            books_url=parcels.url,
            timezone="UTC",
            allowed_users=",".join({str(one.chat) for one in messages if one.by_telegram}),
            OPENAI_BASE_URL=model.url,
            model="main",
            reflector_model="reflector",
            model_timeout=plan.model_timeout,
            lease_seconds=plan.lease,
            daily_tokens=10**12,  # Counted, and never reached.
            user_daily_tokens=10**12,
        )
        environment = parcels.environment | telegram.environment | settings
        fleet = [Member(folder / f"process{n}", environment, one) for n, one in enumerate(plan.commands)]
        for member in fleet:
            stack.push_async_callback(member.close)
            member.launch()
        await until(lambda: all(member.ready for member in fleet), plan.patience)

        users, faults = _Users(plan, messages, telegram, fleet), Counter()
        stack.push_async_callback(users.close)
        homes = Households(plan, messages, users)
        stack.push_async_callback(homes.close)
        await homes.found()
        await _rounds(plan, messages, users, homes, fleet, outages, faults, say)
        store = await stack.enter_async_context(opened(folder / "data", url))
        with suppress(TimeoutError):  # What is still missing then counts as lost.
            async with asyncio.timeout(plan.patience):
                await asyncio.gather(users.settle(store), homes.settle(store))
        faults.update({f"model {kind}": count for kind, count in model.dice.thrown.items()})
        faults.update({f"Telegram {kind}": count for kind, count in telegram.dice.thrown.items()})
        findings = await judge(store, messages, users.seen, parcels.shipped)
        for step in homes.steps.values():
            judge_step(findings, step, homes.outcomes[step.household])
        return findings, faults


def _start_store(stack, folder, kind, rounds):
    """Gives its address, and by round the name of an outage and the function that causes it."""
    if kind == "sqlite":
        return None, {}
    if kind == "cluster":
        nodes = stack.enter_context(three_primaries(folder))
        failover = "Redis failover", lambda: fail_over((nodes[0], nodes[3]))
        seeds = ",".join(f"127.0.0.1:{node.port}" for node in nodes)
        return f"redis://{seeds}", {rounds * quarter // 4: failover for quarter in (1, 2, 3)}
    redis = stack.enter_context(running_redis(folder / "redis"))

    def restart():
        redis.kill()
        time.sleep(1)
        redis.start()

    return redis.url, {rounds // 2: ("Redis kill -9 and restart", restart)}


async def _rounds(plan, messages, users, homes, fleet, outages, faults, say):
    """Each round sends its share of the messages, and has one kill while they flow."""
    chance, rounds = random.Random(plan.seed), plan.kills
    for number in range(rounds):
        share = messages[len(messages) * number // rounds : len(messages) * (number + 1) // rounds]
        victim = fleet[(number + plan.seed) % len(fleet)]
        # Or on a slow machine none would live long enough to work, and the backlog would only grow.
        await until(lambda: all(member.ready for member in fleet), plan.patience)
        strike, outage = (chance.randrange(len(share) // 4, len(share)) for _ in range(2))
        for place, message in enumerate(share):
            users.send(message)
            homes.take_step(message.number)
            await asyncio.sleep(chance.expovariate(plan.rate))
            if place == strike:
                victim.kill()
                if number + 1 < rounds or victim.command == "serve":  # The others can finish alone.
                    victim.launch()
                faults["kill -9"] += 1
            if number in outages and place == outage:
                # A process that finds no Redis at its start stops, as for a wrong address.
                await until(lambda: all(one.process.returncode or one.ready for one in fleet), plan.patience)
                name, cause = outages[number]
                await asyncio.to_thread(cause)
                faults[name] += 1
        say(f"round {number + 1} of {rounds}")


class _Users:
    """An HTTP client sends a message again, under its id, until some process acknowledges it."""

    def __init__(self, plan, messages, telegram, fleet):
        self._telegram, self._chance = telegram, random.Random(plan.seed)
        self._servers = [member for member in fleet if member.command == "serve"]
        self._seats = {one.scope: telegram.person(one.chat) for one in messages if one.by_telegram}
        self._in_turn = defaultdict(asyncio.Lock)
        self._posts = defaultdict(list)
        self._replies = defaultdict(list)
        self._deadline = time.monotonic() + plan.patience * (plan.kills + 1)

    def send(self, message):
        if message.by_telegram:
            self._seats[message.scope].say(message.text)
        else:
            self._posts[message.scope].append(asyncio.create_task(self._post(message)))

    def seen(self, scope):
        return self._seats[scope].texts if scope in self._seats else self._replies[scope]

    async def ask(self, user, text):
        body = {"user_id": user, "text": text, "message_id": uuid4().hex, "wait": 0}
        return await self._reply_to((await self._request("POST", "/v1/messages", json=body))["id"]) or ""

    async def outbox(self, user):
        return (await self._request("GET", "/v1/outbox", params={"user_id": user}))["items"]

    async def settle(self, store):
        for scope, posts in self._posts.items():
            for post in posts:
                self._replies[scope].append(await self._reply_to(await post))
        while self._telegram.pending:
            await asyncio.sleep(0.1)
        for scope, seat in self._seats.items():
            for lane in ("telegram-update", f"turn:{seat.id}", f"{DELIVER}:{seat.id}"):
                while await store.lane_depth(scope, lane):
                    await asyncio.sleep(0.1)
        # A send that hangs may yet land, as a repeat.
        while any(call.status is None and call.method == "sendMessage" for call in self._telegram.calls):
            await asyncio.sleep(0.1)

    async def close(self):
        posts = [post for own in self._posts.values() for post in own]
        for post in posts:
            post.cancel()
        await asyncio.gather(*posts, return_exceptions=True)

    async def _post(self, message):
        body = {"user_id": str(message.chat), "text": message.text, "message_id": str(message.number)}
        async with self._in_turn[message.scope]:
            # A sender who waits at all has the turn started by the commit that stores it.
            wait = 0.01 * (zlib.crc32(body["text"].encode()) % 2)
            return (await self._request("POST", "/v1/messages", json=body | {"wait": wait}))["id"]

    async def _reply_to(self, identifier):
        result = {"status": "pending"}
        while result["status"] == "pending":
            result = await self._request("GET", f"/v1/messages/{identifier}", params={"wait": 10})
        return result.get("reply")

    async def _request(self, method, path, **details):
        while time.monotonic() < self._deadline:
            if ready := [server for server in self._servers if server.ready]:
                with suppress(httpx2.TransportError):
                    response = await self._chance.choice(ready).api.request(method, path, **details)
                    if response.status_code == 404:
                        return {"status": "lost"}
                    if response.status_code not in (429, 503):
                        return response.raise_for_status().json()
            await asyncio.sleep(0.3)
        raise TimeoutError
