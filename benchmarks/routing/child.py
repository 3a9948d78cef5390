"""What every contender's process shares. It needs only numpy, as the peer has an environment of its own."""

import json
import resource
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np


def lookup(path: Path | str) -> Callable[[Sequence[str]], np.ndarray]:
    """An encoder that reads stored vectors, so that every contender gets the same ones at no cost."""
    with np.load(path) as saved:
        rows = {text: row for row, text in enumerate(json.loads(saved["texts"].item()))}
        vectors = saved["vectors"]
    return lambda texts: vectors[[rows[text] for text in texts]]


def timed(function: Callable, *arguments, **options) -> tuple:
    start = time.perf_counter()
    return function(*arguments, **options), time.perf_counter() - start


def decide_all(decide: Callable, queries: Sequence[str]) -> tuple[list, float]:
    """One query at a time: the decisions, and their median time."""
    decisions, seconds = zip(*(timed(decide, query) for query in queries), strict=True)
    return list(decisions), statistics.median(seconds)


def serve(contender: Callable) -> None:
    """Run the job on standard input, and write the result to the file that the command names."""
    job = json.load(sys.stdin)
    result = contender(job, lookup(job["vectors"]))
    Path(sys.argv[1]).write_text(json.dumps(result | {"peak_bytes": _peak_bytes()}))


def _peak_bytes() -> int:
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    # On Linux, ru_maxrss starts from the parent's.
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024
