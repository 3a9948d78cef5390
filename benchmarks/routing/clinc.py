"""CLINC150 (Larson et al. 2019, CC BY 3.0), and its vectors."""

import hashlib
import json
import sys
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from memory.encoder import DEFAULT_MODEL, load_encoder

CACHE = user_cache_path("offhand") / "benchmarks"


def load(folder: Path) -> dict[str, list]:
    return json.loads((folder / "data_full.json").read_text(encoding="utf-8"))


def queries(data: dict[str, list], split: str) -> list[tuple[str, str | None]]:
    return [(text, label) for text, label in data[split]] + [(text, None) for text, _ in data[f"oos_{split}"]]


def embed(texts: set[str]) -> Path:
    """A file with the vector of every text. It is kept, so a later run embeds only new texts."""
    encoder = load_encoder(DEFAULT_MODEL)
    if encoder is None:
        sys.exit("The benchmark needs the encoder.")
    key = hashlib.sha256(f"{encoder.name} {encoder.backend}".encode()).hexdigest()[:12]
    path = CACHE / f"clinc-{key}.npz"
    known, vectors = [], np.zeros((0, encoder.dimension), np.float32)
    if path.exists():
        with np.load(path) as saved:
            known, vectors = json.loads(saved["texts"].item()), saved["vectors"]
    if new := sorted(texts - set(known)):
        print(f"Embedding {len(new)} sentences", file=sys.stderr)
        vectors = np.vstack([vectors, encoder.encode(new)])
        CACHE.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial.npz")
        np.savez(partial, texts=np.array(json.dumps(known + new).encode()), vectors=vectors)
        partial.replace(path)
    return path
