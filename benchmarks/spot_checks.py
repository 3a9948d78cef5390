"""Spot checks on BANKING77 when 27 of its intents are unlisted: python -m benchmarks.spot_checks FOLDER

No model runs: the data set's label stands in for the auditor.
"""

import argparse
import asyncio
import csv
import random
import sys
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.learning.precision import Verdict, confidence_floors, measure
from bot.turns.routing import Routing
from memory.encoder import DEFAULT_MODEL, Embedder, load_encoder
from router import Intent, Router, Situation

LISTED = 50
DRAWS = 5  # Of the listed intents.
ORDERS = 20  # Of the messages, for each draw.
FILES = {"train": "train_10.csv", "val": "valid.csv", "test": "test.csv"}

Rows = list[tuple[str, str]]


class Routed(NamedTuple):
    listed: bool
    verdict: Verdict | None  # None if the message was left to the agent.


def load(path: Path) -> Rows:
    with path.open(encoding="utf-8", newline="") as file:
        return [(row["text"], row["intent"]) for row in csv.DictReader(file)]


async def route(train: Rows, messages: Rows, embedder: Embedder, precision: float, draw: int) -> list[Routed]:
    """What a router with no background sentences and no floor does with each message."""
    listed = random.Random(draw).sample(sorted({name for _, name in train}), LISTED)
    intents = [Intent(name, examples=tuple(text for text, of in train if of == name)) for name in listed]
    routing, situation = Routing(Router(intents, (), precision), embedder), Situation(datetime.now(UTC))
    await routing.fit()
    routed = []
    for text, name in messages:
        answer = await routing.decide(routing.read(text, situation), situation)
        verdict = None
        if answer.intent and answer.stage:
            right = answer.intent == name
            verdict = Verdict(
                source=answer.stage, intent=answer.intent, confidence=answer.confidence, right=right
            )
        routed.append(Routed(name in listed, verdict))
    return routed


def after_checks(routed: Sequence[Routed], checks: int, precision: float, order: int) -> tuple[float, float]:
    """Precision and coverage on the messages that arrive after the first `checks` answers were judged."""
    stream, judged = random.Random(order).sample(routed, len(routed)), []
    while stream and len(judged) < checks:
        if verdict := stream.pop().verdict:
            judged.append(verdict)
    if not stream:
        sys.exit(
            f"The router gave only {len(judged)} answers, too few to check {checks} and measure on more."
        )
    floors, answers = confidence_floors(judged, precision), (one for _, one in stream if one)
    given = [
        one for one in answers if one.source == "pattern" or not floors.withhold(one.intent, one.confidence)
    ]
    right = sum(one.right for one in given)
    return measure(given).precision if given else np.nan, right / sum(one.listed for one in stream)


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.spot_checks", description=__doc__)
    parser.add_argument("folder", type=Path, help=f"holds {', '.join(FILES.values())}")
    parser.add_argument("--split", choices=["test", "val"], default="test", help="tune on val only")
    parser.add_argument("--precision", type=float, default=0.98)
    parser.add_argument("--checks", type=int, nargs="+", default=[0, 30, 100, 300])
    options = parser.parse_args()
    paths = [options.folder / FILES[split] for split in ("train", options.split)]
    if missing := [path.name for path in paths if not path.is_file()]:
        parser.error(f"{options.folder} has no {missing[0]}")
    if (encoder := load_encoder(DEFAULT_MODEL)) is None:
        sys.exit("The benchmark needs the encoder.")

    (train, messages), embedder, asked = map(load, paths), Embedder(encoder), options.precision
    draws = [await route(train, messages, embedder, asked, draw) for draw in range(DRAWS)]
    print(f"{options.split}, asked for {asked:.1%}, {DRAWS * ORDERS} runs\n")
    print("| Checked | Precision, mean | Worst tenth of runs | Coverage, mean | Runs with no answer |")
    print("|---" * 5 + "|")
    for checks in options.checks:
        runs = [after_checks(routed, checks, asked, order) for routed in draws for order in range(ORDERS)]
        reached, coverage = np.array(runs).T
        print(
            f"| {checks} | {np.nanmean(reached):.1%} | under {np.nanquantile(reached, 0.1):.1%} "
            f"| {coverage.mean():.1%} | {np.isnan(reached).sum()} |"
        )


if __name__ == "__main__":
    asyncio.run(main())
