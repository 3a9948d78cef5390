"""The files of a prepared model, and what serving must know beside them."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

GRAPH = "model.onnx"
WEIGHTS = "model.weights"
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
