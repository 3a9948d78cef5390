"""Single messages through Offhand's encoder and through plain sentence-transformers, in one run.

    .venv/bin/python benchmarks/encoder.py [MODEL]

Each contender has its own process, and they take turns, so that a busy spell costs all of them alike.
It fails if Offhand is less than 4x as fast as the quickest of the others.
"""

import argparse
import multiprocessing
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from typing import Any

import numpy as np

from memory.encoder import DEFAULT_MODEL, load_encoder

TARGET = 4.0
ROUNDS = 10
OURS = "Offhand"
# The peer's own choice of threads, and one thread, which is quicker on some machines.
PEERS = {"sentence-transformers": None, "sentence-transformers, 1 thread": 1}
# Model-written, at the lengths of chat messages.
MESSAGES = [
    "good morning",
    "thanks a lot",
    "what's on my packing list?",
    "put oat milk on the grocery list",
    "how many ounces are in 300 grams",
    "will I need an umbrella in Leeds tomorrow?",
    "wake me at quarter past six",
    "remind me on Friday to send Priya the invoice",
    "what did I tell you about my landlord?",
    "I live in Porto now",
    "how late is it in Nairobi",
    "pick a number between one and fifty",
    "can you explain why bread goes stale faster in the fridge?",
    "draft a polite note to my neighbour about the noise last night, and keep it short",
    "forget what I said about the dentist",
    "下午三点提醒我去取快递",
    "今天上海冷不冷",
    "¿qué tiempo hará el domingo en Sevilla?",
    "Wie viel sind 80 Franken in Euro?",
    "ajoute des tomates à ma liste",
]

encode: Callable[[str], Any]


def prepare(model: str) -> bool:
    encoder = load_encoder(model)
    return encoder is not None and encoder.backend == "onnx-int8"


def start(contender: str, model: str) -> float:
    """Seconds from before the libraries are imported to the first vector."""
    global encode
    began = time.perf_counter()
    if contender == OURS:
        encoder = load_encoder(model)
        assert encoder is not None
        encode = lambda text: encoder.encode([text])[0]  # noqa: E731
    else:
        import torch
        from sentence_transformers import SentenceTransformer

        if threads := PEERS[contender]:
            torch.set_num_threads(threads)
        try:
            # Spare the peer its trips to the hub, as Offhand makes none.
            encode = SentenceTransformer(model, device="cpu", local_files_only=True).encode
        except OSError:
            encode = SentenceTransformer(model, device="cpu").encode
    encode("hello")
    return time.perf_counter() - began


def one_round() -> list[float]:
    times = []
    for message in MESSAGES:
        began = time.perf_counter()
        encode(message)
        times.append((time.perf_counter() - began) * 1000)
    return times


def vectors() -> Any:
    rows = np.array([encode(message) for message in MESSAGES])
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1024**2 if sys.platform == "darwin" else 1024
    )


def new_process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def compare(model: str, processes: dict[str, ProcessPoolExecutor]) -> float:
    starts = {name: process.submit(start, name, model).result() for name, process in processes.items()}
    found = {name: process.submit(vectors).result() for name, process in processes.items()}
    times: dict[str, list[float]] = {name: [] for name in processes}
    for _ in range(ROUNDS):
        for name, process in processes.items():
            times[name] += process.submit(one_round).result()
    print(f"{model}, {ROUNDS} rounds of {len(MESSAGES)} messages\n")
    print("| | Median | p95 | Start | Peak memory | Mean cosine | Lowest cosine |\n" + "|---" * 7 + "|")
    for name, process in processes.items():
        median, p95 = np.percentile(times[name], [50, 95])
        cosines = np.sum(found[name] * found[next(iter(PEERS))], axis=1)
        peak = process.submit(peak_megabytes).result()
        print(
            f"| {name} | {median:.1f} ms | {p95:.1f} ms | {starts[name]:.1f} s "
            f"| {peak:.0f} MB | {cosines.mean():.3f} | {cosines.min():.3f} |"
        )
    return float(min(np.median(times[name]) for name in PEERS) / np.median(times[OURS]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", nargs="?", default=DEFAULT_MODEL)
    model = parser.parse_args().model
    with new_process() as process:
        if not process.submit(prepare, model).result():
            sys.exit(f"{model} is not served as int8 ONNX.")
    with ExitStack() as stack:
        ratio = compare(model, {name: stack.enter_context(new_process()) for name in [OURS, *PEERS]})
    print(f"\nOffhand is {ratio:.1f}x as fast as the quickest peer (target: {TARGET:.0f}x).")
    sys.exit(0 if ratio >= TARGET else 1)


if __name__ == "__main__":
    main()
