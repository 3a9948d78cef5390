"""Rewrite ONNX graphs for serving. Only child processes import this."""

import re
from pathlib import Path

import onnx

from memory.encoder.base import chosen_layers
from memory.encoder.recipe import GRAPH, WEIGHTS

RUNTIME_DOMAIN = "com.microsoft"
# torch names a tensor for the module that makes it: /encoder/layer.3/output/LayerNorm/Add_1_output_0.
_IN_LAYER = re.compile(r".*/(?:layers?|block)\.(\d+)/(?:.*/)?(?:\w*LayerNorm\w*|Add(?:_\d+)?)_output_0")


def show_layers(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Add outputs for the token vectors of the chosen layers, as far as the tensors' names tell them."""
    made = (name for node in graph.graph.node for name in node.output)
    last = {int(found[1]): name for name in made if (found := _IN_LAYER.fullmatch(name))}
    layers = [last[number] for number in sorted(last)]
    first = graph.graph.output[0]
    if len(first.type.tensor_type.shape.dim) == 3:
        layers[-1:] = [first.name]  # A published graph ends in its last layer, under another name.
    del graph.graph.output[1:]
    for index in chosen_layers(len(layers)) if layers else ():
        graph.graph.node.append(onnx.helper.make_node("Identity", [layers[index]], [f"layer_{index}"]))
        graph.graph.output.append(onnx.helper.make_empty_tensor_value_info(f"layer_{index}"))
    return graph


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


def quantize(scratch: Path) -> onnx.ModelProto:
    """The int8 form of the graph that is saved in this folder."""
    from onnxruntime.quantization import QuantType, quantize_dynamic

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
