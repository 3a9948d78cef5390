"""Serve a model with sentence-transformers itself: the fallback, and the original that exports must match."""

import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sentence_transformers import SentenceTransformer

from memory.encoder.base import MAX_TOKENS, Vectors, clean, unit_rows

BATCH = 16


class TorchEncoder:
    backend = "torch"

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self.model = SentenceTransformer(str(folder), device="cpu", local_files_only=True).float().eval()
        self.max_tokens = int(min(self.model.max_seq_length or MAX_TOKENS, MAX_TOKENS))
        # The library sets options on its tokenizer in every call, which two threads cannot do at once.
        self._lock = threading.Lock()
        self.dimension = self._batch(["warm up"]).shape[1]

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors = np.empty((len(texts), self.dimension), np.float32)
        order = sorted(range(len(texts)), key=lambda row: len(texts[row]))
        for start in range(0, len(order), BATCH):
            rows = order[start : start + BATCH]
            vectors[rows] = self._batch([clean(texts[row], self.max_tokens) for row in rows])
        return unit_rows(vectors)

    def _batch(self, texts: list[str]) -> Vectors:
        with self._lock:
            return np.asarray(self.model.encode(texts, show_progress_bar=False), dtype=np.float32)
