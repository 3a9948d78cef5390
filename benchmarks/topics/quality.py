"""How pure the largest topics are on BANKING77, and what accepting them does to the direct share.

    python -m benchmarks.topics.quality FOLDER [--precision 0.99] [--tune]

Half of the test sentences arrive as traffic, each from a new user, and the other half are held out. A
simulated operator gives each topic the intent that most of its samples have. With --tune, the validation
sentences are the traffic, and it only prints the purity for several values of `ALIKE`.
"""

import argparse
import asyncio
import random
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.topics.bank import bank, rows
from bot.learning import versions
from bot.learning.topics.accepting import AsIntent, into_intent
from bot.learning.topics.grouping import group
from bot.learning.topics.missed import read_missed
from bot.learning.topics.topic import topics_of
from memory.encoder import DEFAULT_MODEL, load_encoder
from router.situation import ANY_TIME

# The topics taken, whether stray samples are unticked, and whether the rest become the intent's own examples.
WAYS = {
    "Ten topics, checked": (10, True, False),
    "Ten topics, unchecked": (10, False, False),
    "Ten topics, checked, as own examples": (10, True, True),
    "Fifty topics, checked": (50, True, False),
}


def purity(topics, truth):
    """The share of their messages that have their topic's commonest intent."""
    counts = [Counter(truth[key] for key in topic.keys) for topic in topics]
    return sum(max(one.values()) for one in counts) / sum(one.total() for one in counts)


async def print_purity(bot, truth, thresholds):
    missed, vectors = await read_missed(bot.assistant.host.store, bot.assistant.routing.embedder.name)
    print(f"{len(missed):,} of {len(truth):,} messages were missed.\n")
    print(
        "| Least likeness | Top ten: purity | messages | All topics: purity | number |\n" + "|---" * 5 + "|"
    )
    for alike in thresholds:
        topics = topics_of(missed, group(vectors, alike))
        top = f"{purity(topics[:10], truth):.1%} | {sum(len(topic.keys) for topic in topics[:10])}"
        print(f"| {alike or 'As shipped'} | {top} | {purity(topics, truth):.1%} | {len(topics)} |")
    print(
        "\nEach of the top ten:", *(f"{purity([one], truth):.0%} of {len(one.keys)};" for one in topics[:10])
    )


async def accept(bot, topic, truth, checked, as_own):
    host, teaching = bot.assistant.host, bot.assistant.learner.teaching
    labelled = [(sample, truth[sample["id"].partition(".")[0]]) for sample in topic["samples"]]
    name = Counter(intent for _, intent in labelled).most_common(1)[0][0]
    kept = [sample for sample, intent in labelled if intent == name or not checked]
    wording = (
        {"examples": [one["text"] for one in kept]} if as_own else {"samples": [one["id"] for one in kept]}
    )
    await into_intent(host, teaching, AsIntent(name=name, reply=name, **wording))


async def print_share(bot, title, held_out):
    routing, updater = bot.assistant.routing, bot.assistant.learner.updater
    while updater.refitting:
        await asyncio.sleep(0.2)
    given = [(await routing.decide(routing.read(text, ANY_TIME), ANY_TIME)).intent for text, _ in held_out]
    right = [got == intent for got, (_, intent) in zip(given, held_out, strict=True) if got]
    figures = f"{len(right) / len(held_out):.1%} | {np.mean(right):.1%} | {sum(right) / len(held_out):.1%}"
    print(
        f"| {title} | {sum(not one.shipped for one in routing.router.profiles.values())} | {figures} |",
        flush=True,
    )


async def main(folder, precision, seed, tune):
    sentences = rows(folder / ("valid.csv" if tune else "test.csv"))
    random.Random(seed).shuffle(sentences)
    traffic, held_out = (sentences, []) if tune else (sentences[::2], sentences[1::2])
    encoder = load_encoder(DEFAULT_MODEL)
    encoder.encoding = cache(encoder.encoding)  # The held-out sentences are routed several times.
    async with bank(folder, encoder, seed, precision=precision) as bot:
        truth = {(await bot.say(text, user)).key: intent for user, (text, intent) in enumerate(traffic)}
        await print_purity(bot, truth, (0.7, 0.72, 0.74, 0.78, 0.8, None) if tune else [None])
        if tune:
            return
        topics = (await bot.admin.get("/topics")).json()["items"]
        print("\n| Accepted | Intents | Direct share | Precision | Direct and right |\n" + "|---" * 5 + "|")
        await print_share(bot, "None", held_out)
        for title, (count, *way) in WAYS.items():
            for topic in topics[:count]:
                await accept(bot, topic, truth, *way)
            await print_share(bot, title, held_out)
            if count < versions.KEPT_VERSIONS:
                await versions.roll_back(bot.assistant.host.store, 0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--precision", type=float, default=0.99)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tune", action="store_true")
    asyncio.run(main(**vars(parser.parse_args())))
