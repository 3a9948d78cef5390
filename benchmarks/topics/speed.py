"""The time of direct turns while topics are found among 50,000 messages, beside their time before and after.

    python -m benchmarks.topics.speed FOLDER [--redis-url URL]

To spare the CPU, only BANKING77's validation sentences are embedded. Each stored message has one of those
vectors with noise added, so that no two are the same. A Redis server must be empty.
"""

import argparse
import asyncio
import time
from pathlib import Path

import numpy as np

from benchmarks.topics.bank import bank, rows
from bot.app.garbage_collector import collect_seldom
from bot.learning.topics.missed import MISSED, MOST_READ
from bot.turns.record import TURNS
from memory.encoder import DEFAULT_MODEL, load_encoder
from memory.ids import new_key
from memory.store import Put

USERS = 500
NOISE = 0.012  # In each dimension. It leaves a cosine of about 0.97 to the sentence's own vector.
QUIET_SECONDS = 5


async def fill(bot, texts, encoder):
    """With copies of the records that one real missed turn left."""
    store, turn = bot.assistant.host.store, await bot.say("who wrote Emma", "first")
    said, missed = [(await store.get(turn.origin.scope, name, turn.key)).value for name in (TURNS, MISSED)]
    vectors, random = encoder.encode(texts), np.random.default_rng(0)
    for user in range(USERS):
        writes = []
        for row in random.integers(len(texts), size=MOST_READ // USERS):
            vector, key = vectors[row] + random.normal(0, NOISE, vectors.shape[1]), new_key()
            packed = np.round(vector * 127 / np.abs(vector).max()).astype(np.int8).tobytes()
            writes.append(Put(TURNS, key, said | {"message": said["message"] | {"text": texts[row]}}))
            writes.append(Put(MISSED, key, missed | {"user": str(user)}, packed))
        await store.commit(f"trial:stored-{user}", writes)


async def turn_times(bot, work, text):
    """Milliseconds for each turn, one every 20 ms, until the work is done."""
    task, times = asyncio.ensure_future(work), []
    while not task.done():
        start = time.perf_counter()
        assert (await bot.say(text, len(times) % 50)).direct
        times.append(1000 * (time.perf_counter() - start))
        await asyncio.sleep(0.02)
    return times, task.result()


async def main(folder, redis_url):
    encoder = load_encoder(DEFAULT_MODEL)
    async with bank(folder, encoder, redis_url=redis_url) as bot:
        await fill(bot, [text for text, _ in rows(folder / "valid.csv")], encoder)
        text = next(text for text, intent in rows(folder / "train_10.csv") if intent in bot.known)
        collect_seldom()  # As a server does once it has started.
        phases = {
            "Before": lambda: asyncio.sleep(QUIET_SECONDS),
            "Finding topics": lambda: bot.admin.get("/topics"),
            "Listing them again": lambda: bot.admin.get("/topics"),
            "After": lambda: asyncio.sleep(QUIET_SECONDS),
        }
        print("| While | Seconds | Turns | Median, ms | 99th, ms | Longest, ms |\n" + "|---" * 6 + "|")
        for title, work in phases.items():
            start = time.perf_counter()
            times, reply = await turn_times(bot, work(), text)
            assert reply is None or (reply.json()["messages"] == MOST_READ and reply.json()["items"])
            figures = " | ".join(f"{one:.1f}" for one in np.percentile(times, (50, 99, 100)))
            print(f"| {title} | {time.perf_counter() - start:.1f} | {len(times)} | {figures} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--redis-url")
    asyncio.run(main(**vars(parser.parse_args())))
