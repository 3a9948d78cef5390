"""Convert a model to int8 ONNX: `python -m memory.encoder.export MODEL_FOLDER OUTPUT_FOLDER`.

It runs as a child process, so that torch and the gigabytes that it takes never enter the server.
"""

import sys
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from memory.encoder.recipe import GRAPH, TOKENIZER, Recipe
from memory.encoder.torch_encoder import TorchEncoder


def export(source: Path, output: Path) -> None:
    original = TorchEncoder("", source)
    model = original.model
    features = model.preprocess(["hello there my friend", "hi"])

    class Whole(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
            return self.model({"input_ids": ids, "attention_mask": mask})["sentence_embedding"]

    names = ["input_ids", "attention_mask"]
    torch.onnx.export(
        Whole().eval(),
        tuple(features[name] for name in names),
        output / "float.onnx",
        input_names=names,
        dynamic_axes={name: {0: "texts", 1: "tokens"} for name in names},
        opset_version=17,
        dynamo=False,
    )
    quantize_dynamic(
        output / "float.onnx", output / GRAPH, ["MatMul", "Gather"], True, True, weight_type=QuantType.QInt8
    )
    (output / "float.onnx").unlink()
    model.tokenizer.backend_tokenizer.save(str(output / TOKENIZER))
    Recipe(original.max_tokens).save(output)


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]))
