"""What serving needs to know about a prepared model, kept beside its graph and tokenizer."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

GRAPH = "model.onnx"
TOKENIZER = "tokenizer.json"
RECIPE = "recipe.json"
DENSE = "dense.npz"


@dataclass(frozen=True)
class Recipe:
    max_tokens: int
    prompt: str = ""
    # A published graph stops at token vectors, so the steps after it are listed. An exported one has them all.
    pooling: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    keep_dimensions: int | None = None

    def save(self, folder: Path) -> None:
        (folder / RECIPE).write_text(json.dumps(asdict(self)), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Recipe":
        return cls(**json.loads((folder / RECIPE).read_bytes()))
