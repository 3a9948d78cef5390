"""Whole turns over HTTP, beside nanobot and a bare FastAPI route, against a model that answers at once.

Everything runs in a new network namespace that has only loopback. Linux only.

    python -m benchmarks.turns [--turns N] [--redis | --cluster]
"""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import aiohttp
import numpy as np
import uvloop

from benchmarks.turns import processes
from benchmarks.turns.costs import on_cluster
from benchmarks.turns.processes import Running
from benchmarks.turns.traffic import Traffic, Turn, a_question, a_sum, disk_sync, flood, medians, row, timed
from memory.encoder import DEFAULT_MODEL, load_encoder
from tests.support.bot_api import BotApi
from tests.support.chat import until
from tests.support.cluster import three_primaries
from tests.support.redis import running_redis

SAMPLES = 100
USERS = 50
CLIENTS = 32
SLOW_CHATS = 500


async def start_of(contender: Running, turn: Turn) -> str:
    """Each builds some parts only once it is ready, so the first reply is timed too."""
    first = contender.start_seconds + await timed(turn, 0) / 1000
    return f"ready in {contender.start_seconds:.1f} s, first reply at {first:.1f} s"


async def single_turns(
    traffic: Traffic, bot: Running, peer: Running, bare: Running, texts: list[str]
) -> dict[str, Turn]:
    if len(texts) < 4 * SAMPLES:  # Each is sent once, so that none comes from the encoder's cache.
        raise SystemExit(f"Only {len(texts)} of the paraphrases are answered by embedding.")
    ours = {
        "pattern": traffic.offhand(bot.url, "pattern", a_sum, USERS),
        "embedding": traffic.offhand(bot.url, "embedding", texts.__getitem__, USERS),
        "agent": traffic.offhand(bot.url, "agent", a_question, USERS),
    }
    everyone = {"bare": traffic.bare(bare.url), "nanobot": traffic.nanobot(peer.url, USERS), **ours}
    await medians(everyone, 10, first=SAMPLES)
    taken = await medians(everyone, SAMPLES)
    row("Bare FastAPI route", f"{taken['bare']:.1f} ms")
    row("nanobot's turn", f"{taken['nanobot']:.1f} ms")
    for path in ours:
        row(
            f"{path.capitalize()} turn",
            f"{taken[path]:.1f} ms, {taken['nanobot'] / taken[path]:.1f}x as fast",
        )
    return ours


async def beside_slow_chats(traffic: Traffic, bot: Running, paraphrases: list[str], folder: Path) -> None:
    """All are sent in the same instant, and then waited for."""
    began = time.perf_counter()
    unsent = paraphrases[::-1]
    # In chats apart, or one kind would wait in its lane behind the other.
    direct = {
        "pattern": traffic.offhand(bot.url, "pattern", a_sum, USERS),
        "embedding": traffic.offhand(
            bot.url, "embedding", lambda number: unsent[number % len(unsent)], USERS, "other"
        ),
        "disk": disk_sync(folder / "synced"),
    }

    async def send(number: int) -> str:
        body = {"user_id": f"slow {number}", "text": f"{a_question(number)}, slowly", "wait": 0}
        return (await traffic.post(f"{bot.url}/v1/messages", body))["id"]

    async def probing(work: asyncio.Future, path: str, pause: float) -> str:
        # At a fixed pace, so that a stall counts for every turn that it would have delayed.
        probes = []
        while not work.done():
            probes.append(asyncio.create_task(timed(direct[path], len(probes))))
            await asyncio.sleep(pause)
        times = await asyncio.gather(*probes)
        return f"median {np.median(times):.0f} ms, p99 {np.percentile(times, 99):.0f} ms"

    async def answers(identifiers: list[str]) -> float:
        for identifier in identifiers:
            await traffic.answered(f"{bot.url}/v1/messages/{identifier}?wait=120")
        return time.perf_counter() - began

    arriving = asyncio.gather(*map(send, range(SLOW_CHATS)))
    while_arriving = await probing(arriving, "pattern", 0.02)
    stored = time.perf_counter() - began
    waiting = asyncio.create_task(answers(await arriving))
    by_pattern, by_embedding, syncs = await asyncio.gather(
        probing(waiting, "pattern", 0.02), probing(waiting, "embedding", 0.2), probing(waiting, "disk", 0.05)
    )
    row(
        f"{SLOW_CHATS} chats on a 2 s model",
        f"stored within {stored:.1f} s, and all answered within {await waiting:.1f} s",
    )
    row("Other chats' pattern turns while those arrive", while_arriving)
    row("Other chats' pattern turns while those wait", by_pattern)
    row("Other chats' embedding turns while those wait", by_embedding)
    row("A bare sync of the disk meanwhile", syncs)


async def growth(traffic: Traffic, bot: Running, ours: dict[str, Turn], turns: int) -> None:
    """A tenth of the users and turns first, and then the rest."""
    users = turns // 10
    await flood(traffic.offhand(bot.url, "pattern", a_sum, users // 10, "crowd"), turns // 10, CLIENTS)
    before, memory = await medians(ours, SAMPLES, first=200), [bot.megabytes()]
    for _ in range(3):
        await flood(traffic.offhand(bot.url, "pattern", a_sum, users, "crowd"), turns * 3 // 10, CLIENTS)
        memory.append(bot.megabytes())
    after = await medians(ours, SAMPLES, first=300)
    row(
        f"Resident memory at 10%, 40%, 70% and all of {turns:,} turns",
        ", ".join(f"{size:.0f}" for size in memory) + " MB",
    )
    row(
        "Latency at 10x the users and stored turns",
        ", ".join(f"{path} {after[path] / before[path]:.2f}x" for path in ours),
    )


async def measure(folder: Path, turns: int, store: dict[str, str]) -> None:
    print("| Median, or as stated | Measured |\n|---|---|")
    session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
    async with session, processes.stand_ins(folder) as bare:
        traffic = Traffic(session)
        async with processes.offhand(folder, bare.url, store) as bot:  # This start fills the caches.
            paraphrases = await traffic.by_embedding(bot.url)
        with BotApi() as telegram:
            async with processes.offhand(folder, bare.url, store | telegram.environment) as bot:
                began = time.perf_counter() - bot.start_seconds
                ready = await start_of(bot, traffic.offhand(bot.url, "pattern", a_sum, 1, "first"))
                await until(lambda: any(call.method == "getUpdates" for call in telegram.calls))
                ready += f", Telegram joined at {time.perf_counter() - began:.1f} s"
                await medians({"agent": traffic.offhand(bot.url, "agent", a_question, 1, "first")}, 3)
                row("Warm start with Telegram; memory", f"{ready}; {bot.megabytes():.0f} MB")
        async with processes.offhand(folder, bare.url, store) as bot:
            ready = await start_of(bot, traffic.offhand(bot.url, "pattern", a_sum, 1, "first"))
            await medians({"agent": traffic.offhand(bot.url, "agent", a_question, 1, "first")}, 3)
            async with processes.nanobot(folder, bare.url) as peer:
                theirs = await start_of(peer, traffic.nanobot(peer.url, 1))
                ours = await single_turns(traffic, bot, peer, bare, paraphrases)
                row("nanobot's start; memory", f"{theirs}; {peer.megabytes():.0f} MB")
            row("Warm start; memory", f"{ready}; {bot.megabytes():.0f} MB")
            ceiling, _ = await flood(traffic.bare(bare.url), 10_000, CLIENTS)
            rate, p99 = await flood(
                traffic.offhand(bot.url, "pattern", a_sum, USERS, "flood"), 3_000, CLIENTS
            )
            ratio = f"{rate / ceiling:.1%} of the bare route's {ceiling:,.0f}"
            row(f"Pattern turns a second, {CLIENTS} clients", f"{rate:.0f}, p99 {p99:.0f} ms; {ratio}")
            if turns:
                await growth(traffic, bot, ours, turns)
            await beside_slow_chats(traffic, bot, paraphrases, folder)
            async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as unconnected:
                _, p99 = await flood(Traffic(unconnected).bare(bare.url), SLOW_CHATS, SLOW_CHATS)
            row(f"{SLOW_CHATS} requests at once to the bare route", f"p99 {p99:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--turns", type=int, default=50_000, help="for the growth rows; 0 leaves them out")
    parser.add_argument("--redis", action="store_true", help="in place of SQLite")
    parser.add_argument(
        "--cluster", action="store_true", help="throughput and costs, over a tenth of --turns"
    )
    parser.add_argument("--isolated", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if not arguments.isolated:
        if not arguments.cluster:
            processes.install_nanobot()
        load_encoder(DEFAULT_MODEL)
        again = [sys.executable, "-m", "benchmarks.turns", "--isolated", *sys.argv[1:]]
        os.execvp("unshare", ["unshare", "--net", "--map-root-user", *again])
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        if arguments.cluster:
            nodes = stack.enter_context(three_primaries(Path(name)))
            uvloop.run(on_cluster(Path(name), nodes, max(arguments.turns // 10, 60)))
            return
        store = (
            {"OFFHAND_REDIS_URL": stack.enter_context(running_redis(Path(name))).url}
            if arguments.redis
            else {}
        )
        uvloop.run(measure(Path(name), arguments.turns, store))


if __name__ == "__main__":
    main()
