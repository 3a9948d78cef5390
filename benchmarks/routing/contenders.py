"""Runs each contender in a process of its own, so that its peak memory is its own."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks.routing.child import lookup
from benchmarks.routing.clinc import CACHE
from benchmarks.routing.measures import best_coverage
from languages import enabled
from router.text.message import read

PEER_VERSION = "1.1.1"
TOP_KS = (1, 3, 5, 10, 20, 40, 80)
AGGREGATIONS = {"mean": fmean, "max": max, "sum": sum}
ROOT = Path(__file__).parents[2]


def sentences(data: dict[str, list]) -> set[str]:
    """All that any contender embeds: each sentence as written, and as the router tidies it."""
    texts = {text for rows in data.values() for text, _ in rows}
    shipped = {text for pack in enabled().values() for text in pack.background}
    return texts | {read(text).core for text in texts | shipped}


def run_all(job: dict, vectors: Path, tuning: list, peer: bool) -> Iterator[tuple[str, dict]]:
    job = job | {"vectors": str(vectors)}
    yield "Offhand, classifier alone", _run(sys.executable, "run_offhand", job | {"whole": False})
    yield "Offhand, whole router", _run(sys.executable, "run_offhand", job | {"whole": True})
    if not peer:
        return
    python = _peer_python()
    yield (
        "semantic-router, defaults",
        _run(python, "run_peer", job | {"settings": {}, "background_route": False}),
    )
    aggregation, top_k, background = _best_peer_setting(job, tuning)
    best = {"settings": {"aggregation": aggregation, "top_k": top_k}, "background_route": background}
    name = f"semantic-router, best ({aggregation} of top {top_k}{', background route' if background else ''})"
    yield name, _run(python, "run_peer", job | best)


def _run(python: str, module: str, job: dict) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        result = Path(folder) / "result.json"
        command = [python, "-m", f"benchmarks.routing.{module}", str(result)]
        subprocess.run(command, input=json.dumps(job), text=True, cwd=ROOT, check=True)
        return json.loads(result.read_text())


def _peer_python() -> str:
    """The peer needs an older `openai` than Offhand does, so it has its own environment."""
    folder = CACHE / f"semantic-router-{PEER_VERSION}"
    python, ready = str(folder / "bin" / "python"), folder / "ready"
    if not ready.exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", f"semantic-router=={PEER_VERSION}"], check=True)
        ready.touch()
    return python


def _best_peer_setting(job: dict, tuning: list) -> tuple[str, int, bool]:
    """Chosen on the validation split. Its rule is restated here, as the grid would take the peer an hour."""
    encode, truths = lookup(job["vectors"]), [label for _, label in tuning]
    coverages = {}
    for background in (False, True):
        rows = job["examples"] + [(text, None) for text in job["background"] if background]
        cosines = encode([text for text, _ in tuning]) @ encode([text for text, _ in rows]).T
        hits = [[(rows[i][1], float(row[i])) for i in np.argsort(-row)[: max(TOP_KS)]] for row in cosines]
        for aggregation, top_k in product(AGGREGATIONS, TOP_KS):
            guesses = [_vote(nearest[:top_k], aggregation) for nearest in hits]
            coverages[aggregation, top_k, background] = best_coverage(guesses, truths, job["precision"])
    return max(coverages, key=coverages.__getitem__)


def _vote(hits: list, aggregation: str) -> tuple[str | None, float]:
    cosines: dict[str | None, list[float]] = {}
    for label, cosine in hits:
        cosines.setdefault(label, []).append(cosine)
    scores = {label: AGGREGATIONS[aggregation](values) for label, values in cosines.items()}
    return max(scores.items(), key=lambda item: item[1])
