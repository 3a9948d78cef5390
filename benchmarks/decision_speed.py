"""How long the router takes to decide, with the built-in skills, on one thread.

    python -m benchmarks.decision_speed FOLDER

FOLDER holds CLINC150's `data_full.json` (see `builtin_skills`). Its validation sentences are the English
messages, and the skills' own examples the Chinese ones. Times are CPU times, without the encoder's.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from time import thread_time
from typing import Any

import numpy as np
from numpy.typing import NDArray

import bot.skills.builtin
from benchmarks.builtin_skills import SITUATION, builtin_router, default_encoder
from router import Router, parse_intents, slots

ROUNDS = 3


def seconds(work: Callable[[], object]) -> float:
    start = thread_time()
    work()
    return thread_time() - start


def route(router: Router, text: str, vector: NDArray[Any]) -> str:
    message = router.read(text, SITUATION)
    if decision := router.match(message, SITUATION):
        return "by pattern, with slots" if decision.slots else "by pattern, no slots"
    return "by embedding" if router.classify(message, vector, SITUATION).intent else "left to the agent"


def chinese() -> list[str]:
    paths = sorted(Path(bot.skills.builtin.__file__).parent.glob("*/zh.yaml"))
    files = [parse_intents(path.read_text("utf-8"), str(path), "zh") for path in paths]
    return [example for file in files for intent in file.intents for example in intent.examples]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    data = json.loads((parser.parse_args().folder / "data_full.json").read_bytes())
    start = thread_time()
    router = builtin_router()
    print(f"Loading and building: {thread_time() - start:.2f} s. Slot tables: {seconds(slots.warm):.2f} s.\n")
    encoder = default_encoder()
    router.load(router.fit(encoder.encode))
    print("| Messages | Decision | Count | Median, ms | 95th percentile, ms |\n|---|---|---|---|---|")
    for language, texts in (
        ("English", [t for t, _ in data["val"] + data["oos_val"]]),
        ("Chinese", chinese()),
    ):
        vectors = encoder.encode([router.read(text, SITUATION).core for text in texts])
        times = defaultdict(list)
        for round_ in range(1 + ROUNDS):
            for text, vector in zip(texts, vectors, strict=True):
                start = thread_time()
                kind = route(router, text, vector)
                taken = 1000 * (thread_time() - start)
                for row in (kind, "by pattern, all")[: 1 + kind.startswith("by pattern")] if round_ else ():
                    times[row].append(taken)
        for kind, each in sorted(times.items()):
            median, high = np.percentile(each, (50, 95))
            print(f"| {language} | {kind} | {len(each) // ROUNDS} | {median:.2f} | {high:.2f} |")


if __name__ == "__main__":
    main()
