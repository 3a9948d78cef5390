"""Serve a model with sentence-transformers itself: the fallback, and the original that exports must match."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sentence_transformers import SentenceTransformer

from memory.encoder.base import MAX_TOKENS, Encoding, Vectors, after_prompt, chosen_layers, clean, unit_rows

BATCH = 16


class TorchEncoder:
    backend = "torch"

    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.folder = name, folder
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

    def encoding(self, text: str) -> Encoding:
        transformer: Any = getattr(self.model[0], "auto_model", None)
        if transformer is None:
            return Encoding(self.encode([text])[0], np.zeros((0, 0, 0), np.float32), [])
        text = clean(text, self.max_tokens)
        prompt = self.model.prompts.get(self.model.default_prompt_name or "") or ""
        with self._lock:
            transformer.config.output_hidden_states = True
            with torch.inference_mode():
                made = self.model(self.model.preprocess([text], prompt=prompt or None))
            spans = self.model.tokenizer(
                prompt + text, truncation=True, max_length=self.max_tokens, return_offsets_mapping=True
            )["offset_mapping"]
        layers = made["all_layer_embeddings"][1:]  # The first holds the word table's rows.
        tokens = np.stack([layers[index][0].numpy() for index in chosen_layers(len(layers))], axis=1)
        vector = unit_rows(made["sentence_embedding"].numpy()[:, : self.dimension])[0]
        return Encoding(vector, tokens, after_prompt(spans, prompt)[: len(tokens)])

    def _batch(self, texts: list[str]) -> Vectors:
        with self._lock:
            return np.asarray(self.model.encode(texts, show_progress_bar=False), dtype=np.float32)
