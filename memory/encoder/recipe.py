"""The files of a prepared model, and what serving must know beside them."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

GRAPH = "model.onnx"
WEIGHTS = "model.weights"
TABLE = "words.weights"
RECIPE = "recipe.json"


@dataclass(frozen=True)
class Recipe:
    max_tokens: int
    prompt: str = ""
    keep_dimensions: int | None = None
    # A published graph stops at token vectors, so what follows is listed. An exported graph does it all.
    pooling: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)

    def save(self, folder: Path) -> None:
        (folder / RECIPE).write_text(json.dumps(asdict(self)), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Recipe":
        return cls(**json.loads((folder / RECIPE).read_bytes()))


class Scratch:
    """What the first half of an export leaves for the second."""

    def __init__(self, output: Path) -> None:
        self.folder = output / "scratch"
        self.graph = self.folder / "traced.onnx"
        self.tokenizer = self.folder / "tokenizer.json"
        self.attention = self.folder / "attention.npy"  # The number of heads, and their width together.
        self.expected = self.folder / "expected.npy"  # The original's vectors of the probes.
