"""The first half of an export, and the only one with torch: record what a sentence-transformers model does.

The word table is most of a multilingual model, and tracing, fusing and quantizing each copy all weights. So
the table goes round them in a file of its own, and the graph has a stand-in of one row.
"""

import gc
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import safe_open

from memory.encoder.base import EncoderError
from memory.encoder.probes import PROBES
from memory.encoder.recipe import TABLE, Recipe, Scratch
from memory.encoder.torch_encoder import TorchEncoder

INPUTS = ["input_ids", "attention_mask"]
BLOCK_ROWS = 1024


def trace(original: TorchEncoder, output: Path) -> None:
    """This uses `original` up."""
    model = original.model
    transformer: Any = getattr(model[0], "auto_model", None)
    if transformer is None:
        raise EncoderError(f"its first module is a {type(model[0]).__name__}, not a Transformer")
    scratch = Scratch(output)
    scratch.folder.mkdir()
    # One at a time, or each would be padded to the longest.
    np.save(scratch.expected, [original.encode([text])[0] for text in PROBES])
    prompt = model.prompts.get(model.default_prompt_name or "") or ""
    Recipe(original.max_tokens, prompt, model.truncate_dim).save(output)
    # Two lengths, so that the trace takes the branches that use the mask.
    features = dict(model.preprocess(PROBES[:2], prompt=prompt or None))
    _set_tokenizer_aside(model, original.max_tokens, scratch.tokenizer)
    config = transformer.config
    np.save(scratch.attention, [getattr(config, size, 0) for size in ("num_attention_heads", "hidden_size")])
    # Plain attention traces to the operations that the fusion knows.
    transformer.set_attn_implementation("eager")
    if type(transformer.get_input_embeddings()) is torch.nn.Embedding:
        blocks = _blocks(transformer.get_input_embeddings().weight.detach(), original.folder)
        transformer.set_input_embeddings(Int8Table(blocks, output / TABLE))
        features["input_ids"] = torch.zeros_like(features["input_ids"])
    # Out of the mapped file, and into the memory that the tokenizer has left.
    for weights in model.parameters():
        weights.data = weights.data.clone()
    with torch.no_grad():
        torch.onnx.export(
            Pipeline(model, features).eval(),
            tuple(features[name] for name in INPUTS),
            str(scratch.graph),
            input_names=INPUTS,
            output_names=["vector"],
            dynamic_axes={"vector": {0: "texts"}} | {name: {0: "texts", 1: "tokens"} for name in INPUTS},
            opset_version=17,
            dynamo=False,
        )


def _set_tokenizer_aside(model: Any, max_tokens: int, file: Path) -> None:
    """A multilingual one holds 300 MB, which the trace can use instead."""
    model.tokenizer.backend_tokenizer.enable_truncation(max_tokens, direction=model.tokenizer.truncation_side)
    model.tokenizer.backend_tokenizer.save(str(file), pretty=False)
    model[0].processor = model[0].input_formatter = None
    gc.collect()


def _blocks(table: torch.Tensor, folder: Path) -> Iterator[torch.Tensor]:
    """The table's rows. Read through the model's own mapping of its file, they would all stay in memory."""
    for file in folder.glob("*.safetensors"):
        with safe_open(file, "pt") as tensors:
            parts = ((name, tensors.get_slice(name)) for name in tensors.keys())  # noqa: SIM118
            alike = [name for name, part in parts if part.get_shape() == list(table.shape)]
        if len(alike) == 1:
            for start in range(0, len(table), BLOCK_ROWS):
                with safe_open(file, "pt") as tensors:
                    yield tensors.get_slice(alike[0])[start : start + BLOCK_ROWS].float()
            return
    yield from torch.split(table, BLOCK_ROWS)


class Int8Table(torch.nn.Module):
    """The word table with a scale for each row. The rows go to a file."""

    def __init__(self, blocks: Iterator[torch.Tensor], file: Path) -> None:
        super().__init__()
        scales = []
        with file.open("wb") as rows:
            for block in blocks:
                scales.append(block.abs().amax(dim=1, keepdim=True).clamp(min=1e-12) / 127)
                rows.write((block / scales[-1]).round().to(torch.int8).numpy().tobytes())
        self.int8_rows = torch.nn.Buffer(torch.zeros_like(block[:1], dtype=torch.int8))
        self.scales = torch.nn.Buffer(torch.cat(scales))

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        look_up = torch.nn.functional.embedding
        return look_up(ids, self.int8_rows).float() * look_up(ids, self.scales)


class Pipeline(torch.nn.Module):
    """All of the model's modules as one function, so that pooling and what follows it are in the graph."""

    def __init__(self, model: torch.nn.Module, features: dict[str, Any]) -> None:
        super().__init__()
        self.model = model
        self.features = features

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> Any:
        features = {**self.features, "input_ids": ids, "attention_mask": mask}
        if "token_type_ids" in features:
            features["token_type_ids"] = torch.zeros_like(ids)
        return self.model(features)["sentence_embedding"]
