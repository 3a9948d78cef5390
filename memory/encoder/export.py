"""Convert a sentence-transformers model to int8 ONNX, and check the result against the original."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch

from memory.encoder.base import EncoderError, Vectors
from memory.encoder.graph import fuse, quantize, save_graph, show_layers
from memory.encoder.onnx_encoder import OnnxEncoder
from memory.encoder.probes import PROBES
from memory.encoder.recipe import Recipe
from memory.encoder.tokenizer import save_tokenizer
from memory.encoder.torch_encoder import TorchEncoder

MIN_MEAN_COSINE = 0.98
MIN_COSINE = 0.95
INPUTS = ["input_ids", "attention_mask"]


def export(original: TorchEncoder, output: Path) -> None:
    model = original.model
    transformer: Any = getattr(model[0], "auto_model", None)
    if transformer is None:
        raise EncoderError(f"its first module is a {type(model[0]).__name__}, not a Transformer")
    expected = original.encode(PROBES)
    prompt = model.prompts.get(model.default_prompt_name or "") or ""
    Recipe(original.max_tokens, prompt, model.truncate_dim).save(output)
    tokenizer = model.tokenizer.backend_tokenizer
    tokenizer.enable_truncation(original.max_tokens, direction=model.tokenizer.truncation_side)
    save_tokenizer(tokenizer, original.max_tokens, output)
    # Plain attention traces to the operations that the fusion knows.
    transformer.set_attn_implementation("eager")
    if type(table := transformer.get_input_embeddings()) is torch.nn.Embedding:
        transformer.set_input_embeddings(Int8Table(table))
    with tempfile.TemporaryDirectory(dir=output) as scratch:
        traced = _trace(model, prompt, Path(scratch))
        try:
            config = transformer.config
            fused = fuse(onnx.load(traced), config.num_attention_heads, config.hidden_size)
            _finish(fused, Path(scratch), output, expected)
        except Exception:
            # Fusion goes by the look of the graph, and can misread an architecture.
            _finish(onnx.load(traced), Path(scratch), output, expected)


def check(found: Vectors, expected: Vectors) -> None:
    cosines = np.sum(found * expected, axis=1)
    if not (cosines.mean() >= MIN_MEAN_COSINE and cosines.min() >= MIN_COSINE):
        detail = f"mean cosine {cosines.mean():.3f}, lowest {cosines.min():.3f}"
        raise EncoderError(f"its int8 vectors are too far from the original's: {detail}")


class Int8Table(torch.nn.Module):
    """The word table with a scale for each row. Shrinking it first keeps the whole export small and quick."""

    def __init__(self, table: torch.nn.Embedding) -> None:
        super().__init__()
        weight = table.weight.detach()
        scales = torch.linalg.vector_norm(weight, torch.inf, dim=1, keepdim=True).clamp(min=1e-12) / 127
        blocks = zip(torch.split(weight, 4096), torch.split(scales, 4096), strict=True)
        self.rows = torch.nn.Buffer(
            torch.cat([(rows / scale).round().to(torch.int8) for rows, scale in blocks])
        )
        self.scales = torch.nn.Buffer(scales)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        look_up = torch.nn.functional.embedding
        return look_up(ids, self.rows).float() * look_up(ids, self.scales)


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


def _trace(model: Any, prompt: str, scratch: Path) -> Path:
    # Two lengths, so that the trace takes the branches that use the mask.
    features = dict(model.preprocess(PROBES[:2], prompt=prompt or None))
    with torch.no_grad():
        torch.onnx.export(
            Pipeline(model, features).eval(),
            tuple(features[name] for name in INPUTS),
            str(scratch / "traced.onnx"),
            input_names=INPUTS,
            output_names=["vector"],
            dynamic_axes={"vector": {0: "texts"}} | {name: {0: "texts", 1: "tokens"} for name in INPUTS},
            opset_version=17,
            dynamo=False,
        )
    return scratch / "traced.onnx"


def _finish(graph: onnx.ModelProto, scratch: Path, output: Path, expected: Vectors) -> None:
    save_graph(show_layers(quantize(graph, scratch)), output)
    check(OnnxEncoder("", output).encode(PROBES), expected)
