"""How long the router takes to decide, beside the encoder's own time for the same messages.

    python -m benchmarks.decision_speed FOLDER

FOLDER holds CLINC150's `data_full.json` (see `builtin_skills`), whose validation sentences are the messages.
Times are CPU times on one thread, with the built-in skills.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from time import thread_time

import numpy as np

from benchmarks.builtin_skills import SITUATION, builtin_router, default_encoder
from memory.encoder import Encoder, Encoding
from router import Decision, slots
from router.cache import fit_cached

ROUNDS = 2


class Timed:
    """An encoder that adds up its own time."""

    def __init__(self, encoder: Encoder) -> None:
        self.name, self.seconds, self._encoder = encoder.name, 0.0, encoder

    def encoding(self, text: str) -> Encoding:
        start = thread_time()
        encoding = self._encoder.encoding(text)
        self.seconds += thread_time() - start
        return encoding


def kind(decision: Decision, encoded: bool) -> str:
    if decision.intent is None:
        return "Left to the agent"
    if decision.stage == "pattern":
        return "By pattern, with free text checked" if encoded else "By pattern"
    return "Learned, with slots" if decision.slots else "Learned, no slots"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    data = json.loads((parser.parse_args().folder / "data_full.json").read_bytes())
    router, encoder = builtin_router(), default_encoder()
    fit_cached(router, encoder)
    slots.warm()
    times = defaultdict(list)
    for round_ in range(1 + ROUNDS):  # The first fills the caches.
        for text, _ in data["val"] + data["oos_val"]:
            timed, start = Timed(encoder), thread_time()
            decision = router.decide(text, timed, SITUATION)
            whole = thread_time() - start
            if round_:
                times[kind(decision, timed.seconds > 0)].append((whole, timed.seconds))
    print(
        "| Decision | Count | Median, ms | 95th percentile, ms | Encoder's median, ms | Ratio |\n"
        + "|---" * 6
        + "|"
    )
    for name, each in sorted(times.items()):
        (median, encoding), (high, _) = 1000 * np.percentile(each, (50, 95), axis=0)
        beside = f"{encoding:.2f} | {median / encoding:.2f}" if encoding else "|"
        print(f"| {name} | {len(each) // ROUNDS} | {median:.2f} | {high:.2f} | {beside} |")


if __name__ == "__main__":
    main()
