"""The router learning from CLINC150's training set: python -m benchmarks.replay FOLDER

No model runs: the data set's label stands in for the agent's choice of tool.
"""

import argparse
import asyncio
import random
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from benchmarks.routing import clinc, contenders
from benchmarks.routing.child import lookup
from benchmarks.routing.measures import operating_point
from benchmarks.routing.run_offhand import Stored
from bot.learning.admission import admit
from bot.learning.candidates import MOST_PENDING
from bot.learning.examples import Example, StoredExample
from bot.learning.labels import can_be_kept, stands_alone
from bot.learning.trainer import Trainer
from router import Intent, Situation

PRECISION = 0.98
EXAMPLES = 5
USERS = 200
ROUNDS = 5
RUNS = {"True labels": 0, "5% swapped": 0.05}
SITUATION = Situation(datetime.now(UTC))


class Step(NamedTuple):
    streamed: int
    learned: int
    mislabelled: int
    coverage: float
    precision: float


class Replay:
    """The product's filters, admission and router, with lists in place of the store."""

    def __init__(self, data: dict, encode) -> None:
        examples, self.stream = {}, []
        for row, (text, label) in enumerate(data["train"]):
            if row % (100 // EXAMPLES):
                self.stream.append((text, label))
            else:
                examples.setdefault(label, []).append(text)
        random.Random(0).shuffle(self.stream)
        intents = [Intent(name, examples=tuple(texts)) for name, texts in examples.items()]
        self.trainer = Trainer(intents, [text for text, _ in data["oos_train"]], PRECISION)
        self.encode, self.encoder = encode, Stored(encode)
        self.trusted_fit = self.trainer.fit(self.encoder, [])

    async def run(self, swapped: float, queries: list):
        trainer, chance = self.trainer, random.Random(1)
        truths, fitted, pending, learned, streamed = dict(self.stream), self.trusted_fit, [], [], 0
        router = trainer.router(learned, fitted)
        yield Step(0, 0, 0, *self.measure(router, queries))
        size = -(-len(self.stream) // ROUNDS)
        for batch in (self.stream[start : start + size] for start in range(0, len(self.stream), size)):
            waiting = Counter(held.example.user for held in pending)
            for text, label in batch:
                user, message = f"user{chance.randrange(USERS)}", router.read(text, SITUATION)
                if chance.random() < swapped:
                    label = chance.choice(sorted(trainer.names - {label}))
                fits = can_be_kept(message) and stands_alone(message, asked=False)
                if fits and waiting[user] < MOST_PENDING and self.decide(router, text) is None:
                    pending.append(StoredExample(Example(text, label, user), self.encode([message.core])[0]))
                    waiting[user] += 1
            before = [self.trusted_fit, fitted]
            verdict = await admit(trainer, pending, learned, trainer.names, before, self.fit)
            if verdict.refusal:
                print(verdict.refusal)
            taken = set(verdict.admitted)
            pending = [held for held in pending if held not in taken]
            learned += [held.amended(automatic=True) for held in verdict.admitted]
            router = trainer.router(learned, fitted := verdict.fitted or fitted)
            wrong = sum(held.example.intent != truths[held.example.text] for held in learned)
            yield Step(streamed := streamed + len(batch), len(learned), wrong, *self.measure(router, queries))

    async def fit(self, learned: list) -> bytes:
        return self.trainer.fit(self.encoder, learned)

    def decide(self, router, text: str) -> str | None:
        return router.decide(text, self.encoder, SITUATION).intent

    def measure(self, router, queries: list) -> tuple[float, float]:
        answers = [self.decide(router, text) for text, _ in queries]
        return operating_point(answers, [label for _, label in queries])


def plot(runs: dict[str, list[Step]], split: str, path: Path) -> None:
    figure = Figure(figsize=(10, 4.2), layout="constrained")
    coverage, precision = figure.subplots(1, 2)
    for (name, steps), style in zip(runs.items(), [("#0072b2", "o-"), ("#d55e00", "s--")], strict=True):
        streamed = [step.streamed for step in steps]
        coverage.plot(streamed, [step.coverage for step in steps], style[1], color=style[0], label=name)
        precision.plot(streamed, [step.precision for step in steps], style[1], color=style[0])
    precision.axhline(PRECISION, color="black", linewidth=0.8, linestyle=":", label="Precision asked for")
    coverage.set(title="Coverage", ylim=(0, 1))
    precision.set(title="Precision", ylim=(0.94, 1))
    for axes in (coverage, precision):
        axes.set_xlabel("Messages streamed")
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.grid(alpha=0.25)
    figure.suptitle(
        f"CLINC150 ({split}), from {EXAMPLES} examples an intent. Its labels stand in for the agent's choice."
    )
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(path, dpi=120)


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.replay", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds data_full.json from github.com/clinc/oos-eval")
    parser.add_argument("--split", choices=["test", "val"], default="test", help="tune on val only")
    parser.add_argument("--plot", type=Path, default=Path("replay.png"), help="where to write the plot")
    options = parser.parse_args()
    if not (options.folder / "data_full.json").is_file():
        parser.error(f"{options.folder} has no data_full.json")
    data = clinc.load(options.folder)
    replay = Replay(data, lookup(clinc.embed(contenders.sentences(data))))
    runs = {name: [] for name in RUNS}
    print("| Run | Streamed | Learned | Of those, mislabelled | Coverage | Precision |\n" + "|---" * 6 + "|")
    for name, swapped in RUNS.items():
        async for step in replay.run(swapped, clinc.queries(data, options.split)):
            runs[name].append(step)
            print("| {} | {:,} | {:,} | {} | {:.1%} | {:.1%} |".format(name, *step), flush=True)
    plot(runs, options.split, options.plot)
    print(f"\nWrote {options.plot}")


if __name__ == "__main__":
    asyncio.run(main())
