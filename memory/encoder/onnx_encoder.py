"""Serve a prepared folder with ONNX Runtime. Nothing here may import torch."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from memory.encoder.base import NO_SPAN, Encoding, Vectors, after_prompt, clean, unit_rows
from memory.encoder.head import load_head
from memory.encoder.recipe import GRAPH, Recipe
from memory.encoder.tokenizer import load_tokenizer


class OnnxEncoder:
    backend = "onnx-int8"

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self._recipe = Recipe.load(folder)
        self._tokenize = load_tokenizer(folder)
        self._head = load_head(self._recipe, folder)
        self._session = _open_session(folder / GRAPH)
        self._inputs = [item.name for item in self._session.get_inputs()]
        self._outputs = [item.name for item in self._session.get_outputs()]
        self.dimension = len(self.encoding("warm up").vector)

    def encode(self, texts: Sequence[str]) -> Vectors:
        # One text a run. Int8 scales are taken over a whole batch, so batching would let texts move each
        # other's vectors, and on a CPU it gains little.
        vectors = np.empty((len(texts), self.dimension), np.float32)
        for row, text in enumerate(texts):
            vectors[row] = self.encoding(text).vector
        return vectors

    def encoding(self, text: str) -> Encoding:
        tokens, spans = self._tokenize(clean(self._recipe.prompt + text, self._recipe.max_tokens))
        # A tokenizer without start and end marks gives nothing for an empty text.
        ids = np.array([tokens or [0]], np.int64)
        offered = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
            "position_ids": np.arange(ids.size, dtype=np.int64)[None],
        }
        outputs = self._session.run(self._outputs, {key: offered[key] for key in self._inputs})
        vector, *layers = (output[0] for output in outputs)
        for step in self._head:
            vector = step(vector)
        return Encoding(
            unit_rows(vector[None, : self._recipe.keep_dimensions])[0],
            np.stack(layers, axis=1) if layers else np.zeros((ids.size, 0, 0), np.float32),
            after_prompt(spans or [NO_SPAN], self._recipe.prompt),
        )


def _open_session(graph: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # A second thread helps on an idle machine, but doubles the time on a busy one.
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    # The fused kernel is slower on a CPU than the two that it replaces.
    slower = ["SkipLayerNormFusion"]
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"], disabled_optimizers=slower)
