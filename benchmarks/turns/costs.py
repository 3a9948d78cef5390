"""What one turn costs in CPU time and stored bytes, and how throughput grows with processes."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp

from benchmarks.turns import processes
from benchmarks.turns.processes import cpu_seconds
from benchmarks.turns.traffic import Traffic, Turn, a_question, a_sum, flood, row
from tests.support.redis import RedisServer

CLIENTS = 32  # Of each process.
USERS = 200


def spread(turns: Sequence[Turn]) -> Turn:
    return lambda number: turns[number % len(turns)](number)


def lasting_bytes(node: RedisServer) -> int:
    """Its memory in use, once the calls' ids and the events, which last an hour at most, are deleted."""
    deleting = node.client.pipeline(transaction=False)
    for key in (*node.client.keys("*once:*"), *node.client.keys("*events:*")):
        deleting.delete(key)
    deleting.execute()
    return node.client.info("memory")["used_memory"]


async def on_cluster(folder: Path, nodes: Sequence[RedisServer], count: int) -> None:
    """The three primaries come first in `nodes`."""
    print("| On Redis Cluster | Measured |\n|---|---|")
    store = {"OFFHAND_REDIS_URL": nodes[0].url}
    async with AsyncExitStack() as stack:
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        traffic = Traffic(await stack.enter_async_context(session))
        model = await stack.enter_async_context(processes.stand_ins(folder))
        bots: list[processes.Running] = []

        def spent() -> list[float]:
            return [
                sum(cpu_seconds(bot.pid) for bot in bots),
                sum(cpu_seconds(node.process.pid) for node in nodes[:3]),
                cpu_seconds("self"),
            ]

        async def measure(path: str, text, turns: int) -> None:
            turn = spread([traffic.offhand(bot.url, path, text, USERS, path) for bot in bots])
            await flood(turn, USERS, CLIENTS)
            await asyncio.sleep(2)
            kept, before = sum(map(lasting_bytes, nodes[:3])), spent()
            rate, p99 = await flood(turn, turns, CLIENTS * len(bots))
            await asyncio.sleep(2)  # The jobs that follow a turn count too.
            own, redis, client = (
                (new - old) * 1000 / turns for old, new in zip(before, spent(), strict=True)
            )
            size = (sum(map(lasting_bytes, nodes[:3])) - kept) / turns
            row(
                f"{path.capitalize()} turns, {len(bots)} process{'es' * (len(bots) > 1)}",
                f"{rate:.0f} a second, p99 {p99:.0f} ms. Each takes {own:.2f} ms of Offhand's CPU, "
                f"{redis:.2f} of Redis's and {client:.2f} of the client's, and {size:,.0f} bytes",
            )

        bots.append(await stack.enter_async_context(processes.offhand(folder, model.url, store)))
        await measure("pattern", a_sum, count)
        await measure("agent", a_question, count // 6)
        bots.append(await stack.enter_async_context(processes.offhand(folder, model.url, store)))
        await measure("pattern", a_sum, count)
        await measure("agent", a_question, count // 6)
