"""Serve a prepared folder with ONNX Runtime. Nothing here may import torch."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from memory.encoder.base import Vectors, clean, unit_rows
from memory.encoder.recipe import GRAPH, TOKENIZER, Recipe


class OnnxEncoder:
    backend = "onnx-int8"

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self._recipe = Recipe.load(folder)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(self._recipe.max_tokens)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
        self.dimension = len(self._vector("warm up"))

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors = np.empty((len(texts), self.dimension), np.float32)
        for row, text in enumerate(texts):
            vectors[row] = self._vector(text)
        return unit_rows(vectors)

    def _vector(self, text: str) -> Vectors:
        text = clean(self._recipe.prompt + text, self._recipe.max_tokens)
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        vector: Vectors = self._session.run(None, {"input_ids": ids, "attention_mask": np.ones_like(ids)})[0][
            0
        ]
        return vector
