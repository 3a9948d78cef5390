"""Prepare the int8 graph that a repository publishes, from its settings files and without torch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from safetensors.numpy import load_file
from tokenizers import Tokenizer, normalizers

from memory.encoder.base import MAX_TOKENS, EncoderError
from memory.encoder.graph import save_graph, show_layers
from memory.encoder.head import ACTIVATIONS, NORMALIZE, POOLING, dense_file
from memory.encoder.onnx_encoder import OnnxEncoder
from memory.encoder.probes import PROBES
from memory.encoder.recipe import Recipe
from memory.encoder.tokenizer import save_tokenizer

# Older models have a flag for each pooling mode.
POOLING_FLAGS = {"cls": "cls_token", "max": "max_tokens", "mean": "mean_tokens"}


def adopt(folder: Path, graph: str, output: Path) -> None:
    settings = _read(folder / "sentence_bert_config.json")
    if settings.get("processing_kwargs") or "message" in settings.get("modality_config", {}):
        raise EncoderError("it has its own way of preparing text")
    general = _read(folder / "config_sentence_transformers.json")
    prompt = general.get("prompts", {}).get(general.get("default_prompt_name")) or ""
    max_tokens = settings.get("max_seq_length") or _max_tokens(folder)
    pooling, steps = _head(folder, prompt, output)
    Recipe(max_tokens, prompt, general.get("truncate_dim"), pooling, steps).save(output)
    save_tokenizer(_tokenizer(folder, settings.get("do_lower_case", False)), max_tokens, output)
    save_graph(show_layers(onnx.load(folder / graph)), output)
    vectors = OnnxEncoder("", output).encode(PROBES)
    if not np.isfinite(vectors).all() or np.allclose(vectors, vectors[0]):
        raise EncoderError("it gives no usable vectors")


def _read(file: Path) -> Any:
    return json.loads(file.read_bytes()) if file.exists() else {}


def _max_tokens(folder: Path) -> int:
    limits = [
        _read(folder / "tokenizer_config.json").get("model_max_length"),
        _read(folder / "config.json").get("max_position_embeddings"),
        MAX_TOKENS,
    ]
    return int(min(limit for limit in limits if limit and limit > 0))


def _tokenizer(folder: Path, lower_case: bool) -> Tokenizer:
    tokenizer: Tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    settings = _read(folder / "tokenizer_config.json")
    tokenizer.enable_truncation(MAX_TOKENS, direction=settings.get("truncation_side", "right"))
    normalizer = tokenizer.normalizer
    # transformers lets this setting overrule the tokenizer's own file, for BERT's kind only.
    if isinstance(normalizer, normalizers.BertNormalizer) and "do_lower_case" in settings:
        normalizer.lowercase = settings["do_lower_case"]
    if lower_case:
        rest = [] if normalizer is None else [normalizer]
        tokenizer.normalizer = normalizers.Sequence([normalizers.Lowercase(), *rest])
    return tokenizer


def _head(folder: Path, prompt: str, output: Path) -> tuple[list[str], list[str]]:
    modules = _read(folder / "modules.json")
    if not modules:
        return ["mean"], []
    kinds = [module["type"].rpartition(".")[2] for module in modules]
    if kinds[:2] != ["Transformer", "Pooling"] or not set(kinds[2:]) <= {"Dense", NORMALIZE}:
        raise EncoderError(f"its modules ({', '.join(kinds)}) need an export")
    steps = [
        kind if kind == NORMALIZE else _dense(folder / module["path"], dense_file(output, position))
        for position, (kind, module) in enumerate(zip(kinds[2:], modules[2:], strict=True))
    ]
    return _pooling(folder / modules[1]["path"], prompt), steps


def _pooling(module: Path, prompt: str) -> list[str]:
    settings = json.loads((module / "config.json").read_bytes())
    if prompt and not settings.get("include_prompt", True):
        raise EncoderError("pooling without the prompt needs an export")
    flagged = [mode for mode in POOLING if settings.get(f"pooling_mode_{POOLING_FLAGS.get(mode, mode)}")]
    modes = settings.get("pooling_mode") or flagged or "mean"
    return [modes] if isinstance(modes, str) else list(modes)


def _dense(module: Path, output: Path) -> str:
    settings = json.loads((module / "config.json").read_bytes())
    activation: str = settings.get("activation_function", "Tanh").rpartition(".")[2]
    on_tokens = settings.get("module_input_name", "sentence_embedding") != "sentence_embedding"
    if activation not in ACTIVATIONS or on_tokens or settings.get("use_residual"):
        raise EncoderError("its Dense module needs an export")
    arrays = load_file(module / "model.safetensors")
    weight = arrays["linear.weight"].astype(np.float32)
    np.savez(output, weight=weight, bias=arrays.get("linear.bias", np.zeros(len(weight))).astype(np.float32))
    return activation
