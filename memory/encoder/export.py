"""The second half of an export: make the traced model int8, and check the result against the original."""

import shutil
from pathlib import Path

import numpy as np
import onnx
from onnx.external_data_helper import set_external_data
from tokenizers import Tokenizer

from memory.encoder.base import EncoderError, Vectors
from memory.encoder.graph import fuse, quantize, save_graph, show_layers
from memory.encoder.onnx_encoder import OnnxEncoder
from memory.encoder.probes import PROBES
from memory.encoder.recipe import TABLE, Recipe, Scratch
from memory.encoder.tokenizer import save_tokenizer

MIN_MEAN_COSINE = 0.98
MIN_COSINE = 0.95


def export(output: Path) -> None:
    scratch = Scratch(output)
    save_tokenizer(Tokenizer.from_file(str(scratch.tokenizer)), Recipe.load(output).max_tokens, output)
    try:
        _finish(output, fused=True)
    except Exception:
        # Fusion goes by the look of the graph, and can misread an architecture.
        _finish(output, fused=False)
    shutil.rmtree(scratch.folder)


def check(found: Vectors, expected: Vectors) -> None:
    cosines = np.sum(found * expected, axis=1)
    if not (cosines.mean() >= MIN_MEAN_COSINE and cosines.min() >= MIN_COSINE):
        detail = f"mean cosine {cosines.mean():.3f}, lowest {cosines.min():.3f}"
        raise EncoderError(f"its int8 vectors are too far from the original's: {detail}")


def _finish(output: Path, fused: bool) -> None:
    scratch = Scratch(output)
    graph = onnx.load(scratch.graph)
    save_graph(fuse(graph, *np.load(scratch.attention).tolist()) if fused else graph, scratch.folder)
    graph = quantize(scratch.folder)
    _link_table(graph, output / TABLE)
    save_graph(show_layers(graph), output)
    check(OnnxEncoder("", output).encode(PROBES), np.load(scratch.expected))


def _link_table(graph: onnx.ModelProto, rows: Path) -> None:
    for table in graph.graph.initializer:
        if table.name.endswith(".int8_rows"):
            set_external_data(table, rows.name, 0, rows.stat().st_size)
            table.ClearField("raw_data")
            table.dims[0] = rows.stat().st_size // table.dims[1]
            for known in graph.graph.value_info:
                if known.name == table.name:
                    known.type.tensor_type.shape.dim[0].dim_value = table.dims[0]
