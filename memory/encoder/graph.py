"""Rewrite ONNX graphs for serving. Only child processes import this."""

from pathlib import Path

import onnx

from memory.encoder.recipe import GRAPH, WEIGHTS

RUNTIME_DOMAIN = "com.microsoft"


def save_graph(graph: onnx.ModelProto, folder: Path) -> None:
    """Weights get their own file, which ONNX Runtime maps: words never seen then take no memory."""
    (folder / WEIGHTS).unlink(missing_ok=True)
    onnx.save(graph, folder / GRAPH, save_as_external_data=True, location=WEIGHTS)
    (folder / WEIGHTS).touch()
    # onnx makes the file private, but in an image one user fills the cache and another reads it.
    (folder / WEIGHTS).chmod(0o644)


def fuse(graph: onnx.ModelProto, heads: int, width: int) -> onnx.ModelProto:
    """Make one operation of each attention block that has BERT's shape."""
    from onnxruntime.transformers.fusion_options import FusionOptions
    from onnxruntime.transformers.optimizer import optimize_model

    options = FusionOptions("bert")
    options.enable_embed_layer_norm = False
    options.enable_skip_layer_norm = options.enable_bias_skip_layer_norm = False
    fused: onnx.ModelProto = optimize_model(graph, "bert", heads, width, options, opt_level=0).model
    # The optimizer adds operations from this domain, but does not always declare it.
    if all(opset.domain != RUNTIME_DOMAIN for opset in fused.opset_import):
        fused.opset_import.append(onnx.helper.make_opsetid(RUNTIME_DOMAIN, 1))
    return fused


def quantize(graph: onnx.ModelProto, scratch: Path) -> onnx.ModelProto:
    from onnxruntime.quantization import QuantType, quantize_dynamic

    save_graph(graph, scratch)
    quantize_dynamic(
        scratch / GRAPH,
        scratch / "int8.onnx",
        op_types_to_quantize=["MatMul", "Attention"],
        weight_type=QuantType.QInt8,
        per_channel=True,
        # Full-range weights overflow on processors without VNNI.
        reduce_range=True,
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )
    return onnx.load(scratch / "int8.onnx")
