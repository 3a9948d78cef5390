"""Recall's time and memory beyond the encoder, beside a bare NumPy search of the same vectors.

    python benchmarks/recall_speed.py [--sizes 10000 100000]

Entries are made-up episodes of 25 words, drawn from 30,000 by Zipf's law, with random vectors, in SQLite.
A query is eight words of one entry, with that entry's vector.
"""

import argparse
import asyncio
import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np

from memory.encoder import DEFAULT_MODEL, Embedder, load_encoder
from memory.encoder.base import unit_rows
from memory.entries import ENTRIES, Entry, Source
from memory.origin import Origin
from memory.service import Memory
from memory.store import Delete, Put, open_store

ORIGIN = Origin(scope="api:ann", chat="main", channel="api", speaker="ann")
QUERIES, WRITES = 300, 20
random = np.random.default_rng(0)


def made_up(count, encoder):
    odds = 1 / np.arange(20, 30_020)
    words = random.choice(len(odds), (count, 25), p=odds / odds.sum())
    vectors = unit_rows(random.standard_normal((count, encoder.dimension), np.float32))
    return [" ".join(f"w{word}" for word in row) for row in words], vectors


def put(text, vector, encoder):
    source = Source(type="conversation", chat="main", turn=text[:20])
    entry = Entry(scope=ORIGIN.scope, kind="episode", text=text, source=source, encoder=encoder.name)
    return Put(ENTRIES, entry.key, entry.document(), vector.tobytes())


async def timed(work):
    start = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - start)


async def with_stalls(work):
    """Milliseconds in all, and the longest for which the event loop was held."""
    task, longest = asyncio.create_task(timed(work)), 0
    while not task.done():
        longest = max(longest, await timed(asyncio.sleep(0.001)))
    return task.result(), longest


async def megabytes(store, embedder):
    """What a freshly loaded cache has allocated."""
    memory = Memory(store, embedder)
    tracemalloc.start()
    await memory.cache.index(ORIGIN.scope)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held / 1e6


async def measure(store, embedder, size):
    texts, vectors = made_up(size, embedder.encoder)
    for start in range(0, size, 2000):
        pairs = zip(texts[start : start + 2000], vectors[start : start + 2000], strict=True)
        await store.commit(ORIGIN.scope, [put(*pair, embedder.encoder) for pair in pairs])
    memory = Memory(store, embedder)
    await memory.cache.space()

    async def recall(row):
        hits = await memory.recall(ORIGIN, " ".join(texts[row].split()[:8]), vectors[row])
        assert hits[0].entry.text == texts[row]

    async def bare(row):
        np.argpartition(vectors @ vectors[row], -10)

    load, stall = await with_stalls(recall(0))
    warm = [await timed(recall(row)) for row in range(QUERIES)]
    peer = [await timed(bare(row)) for row in range(QUERIES)]
    after_write = []
    for text, vector in zip(*made_up(WRITES, embedder.encoder), strict=True):
        await store.commit(ORIGIN.scope, [last := put(text, vector, embedder.encoder)])
        after_write.append(await timed(recall(0)))
    await store.commit(ORIGIN.scope, [Delete(ENTRIES, last.key)])
    times = np.median(warm), np.percentile(warm, 95), np.median(peer), np.median(after_write)
    cells = [f"{one:.1f} ms" for one in times] + [
        f"{one:.0f} ms" for one in (await timed(recall(0)), load, stall)
    ]
    print(f"| {size:,} | {' | '.join(cells)} | {await megabytes(store, embedder):.0f} MB |")


async def main(sizes):
    embedder = Embedder(load_encoder(DEFAULT_MODEL))
    titles = (
        "Entries, Median, 95th, Bare NumPy, After a write, After a deletion, First load, Longest stall, Cache"
    )
    print(f"| {titles.replace(',', ' |')} |\n{'|---' * 9}|")
    for size in sizes:
        with tempfile.TemporaryDirectory() as data:
            store = await open_store(Path(data), None)
            await measure(store, embedder, size)
            await store.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    asyncio.run(main(parser.parse_args().sizes))
