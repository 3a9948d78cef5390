"""From a published graph's token vectors to one vector: pooling, then Dense and Normalize modules."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from memory.encoder.base import Vectors, unit_rows
from memory.encoder.recipe import Recipe

Step = Callable[[Vectors], Vectors]

NORMALIZE = "Normalize"
# In the order in which sentence-transformers joins them.
POOLING: dict[str, Step] = {
    "cls": lambda tokens: tokens[0],
    "max": lambda tokens: tokens.max(axis=0),
    "mean": lambda tokens: tokens.mean(axis=0),
    "mean_sqrt_len_tokens": lambda tokens: tokens.sum(axis=0) / len(tokens) ** 0.5,
    "weightedmean": lambda tokens: np.average(tokens, axis=0, weights=np.arange(1, len(tokens) + 1)),
    "lasttoken": lambda tokens: tokens[-1],
}
# A Dense module's step is named after its activation.
ACTIVATIONS: dict[str, Step] = {"Identity": lambda x: x, "Tanh": np.tanh, "ReLU": lambda x: np.maximum(x, 0)}


def dense_file(folder: Path, position: int) -> Path:
    return folder / f"dense-{position}.npz"


def load_head(recipe: Recipe, folder: Path) -> list[Step]:
    if not recipe.pooling:
        return []
    steps: list[Step] = [lambda tokens: np.concatenate([POOLING[mode](tokens) for mode in recipe.pooling])]
    for position, name in enumerate(recipe.steps):
        steps.append(_normalize if name == NORMALIZE else _dense(dense_file(folder, position), name))
    return steps


def _normalize(vector: Vectors) -> Vectors:
    return unit_rows(vector[None]).ravel()


def _dense(file: Path, activation: str) -> Step:
    with np.load(file) as arrays:
        weight, bias = arrays["weight"], arrays["bias"]
    return lambda vector: ACTIVATIONS[activation](weight @ vector + bias)
