import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from memory.encoder import load_encoder
from memory.encoder.base import EncoderError
from memory.encoder.variants import published_graph

pytestmark = pytest.mark.filterwarnings("ignore")

pytestmark = pytest.mark.slow  # They export models with torch.


def assert_same_vectors(found, original):
    """Far nearer to the original's vectors than these are to each other, which is little in a tiny model."""
    apart = np.linalg.norm(original[:, None] - original, axis=2)
    assert np.linalg.norm(np.array(found) - original, axis=1).max() < apart[apart > 1e-4].min() / 5


def test_two_first_starts_export_once_and_later_starts_need_no_torch_or_network(hub, start, tiny, original):
    hub.models["acme/tiny"] = tiny
    with ThreadPoolExecutor(2) as pool:
        (first, said), (second, also_said) = pool.map(start, ["acme/tiny"] * 2)
    assert (said + also_said).count("Converting acme/tiny") == 1
    assert (said + also_said).count("Downloading model.safetensors") == 1
    assert first["backend"] == second["backend"] == "onnx-int8"
    assert not first["torch"] and first["connections"] + second["connections"] > 0
    assert_same_vectors(first["vectors"], original)

    later, said = start("acme/tiny")
    assert later == {**first, "torch": False, "connections": 0, "name": "acme/tiny"}
    assert said == ""


def test_a_published_graph_is_used_in_place_of_the_weights(hub, start, published, original, tmp_path):
    hub.models["sentence-transformers/tiny"] = published
    report, said = start("tiny")
    assert "published onnx/model_quint8_avx2.onnx" in said
    assert (report["backend"], report["name"]) == ("onnx-int8", "sentence-transformers/tiny")
    assert_same_vectors(report["vectors"], original)
    assert not [path for path in hub.requests if path.endswith(("main/model.safetensors", "/model.onnx"))]

    # With the hub gone, what was downloaded is enough to rebuild the cache.
    hub.models.clear()
    shutil.rmtree(tmp_path / "cache")
    assert start("tiny")[0]["vectors"] == report["vectors"]


@pytest.mark.parametrize(
    ("processor", "expected"),
    [
        (set(), "quint8_avx2"),
        ({"arm64"}, "qint8_arm64"),
        ({"avx512"}, "qint8_avx512"),
        ({"avx512", "avx512_vnni"}, "qint8_avx512_vnni"),
    ],
)
def test_the_published_graph_suits_the_processor(processor, expected):
    variants = ["O4", "qint8_arm64", "qint8_avx512", "qint8_avx512_vnni", "quint8_avx2"]
    files = [f"onnx/model_{variant}.onnx" for variant in variants]
    assert published_graph(files, processor) == f"onnx/model_{expected}.onnx"
    assert published_graph(["onnx/model.onnx"], processor) is None


def test_a_cache_with_one_wrong_byte_is_rebuilt(published, texts, tmp_path):
    said = []
    before = load_encoder(str(published), tmp_path, said.append).encode(texts)
    (weights,) = tmp_path.rglob("model.weights")
    content = bytearray(weights.read_bytes())
    content[100] ^= 0x40
    weights.write_bytes(content)
    assert np.array_equal(load_encoder(str(published), tmp_path, said.append).encode(texts), before)
    assert sum("damaged" in line for line in said) == 1
    assert weights.read_bytes() != content


def test_a_folder_is_named_by_its_content_whatever_serves_it(published, tiny, original, texts, tmp_path):
    said = []
    copy = shutil.copytree(published, tmp_path / "copy")
    int8 = load_encoder(str(copy), tmp_path / "cache", said.append)
    (tmp_path / "not a folder").touch()
    fallback = load_encoder(str(tiny), tmp_path / "not a folder", said.append)
    assert (int8.backend, fallback.backend) == ("onnx-int8", "torch")
    assert "through sentence-transformers" in said[-1] and "not a folder" in said[-1]
    assert int8.name == fallback.name
    assert_same_vectors(fallback.encode(texts), original)

    weights = copy / "2_Dense/model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-4] + np.float32(9).tobytes())
    retrained = load_encoder(str(copy), tmp_path / "cache", said.append)
    assert retrained.name != int8.name
    assert not np.allclose(retrained.encode(texts), int8.encode(texts), atol=1e-3)


def test_a_model_that_fits_neither_int8_path_is_served_by_torch(tiny, tmp_path):
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import StaticEmbedding
    from tokenizers import Tokenizer

    static = StaticEmbedding(Tokenizer.from_file(str(tiny / "tokenizer.json")), embedding_dim=8)
    model, folder = SentenceTransformer(modules=[static]), tmp_path / "static"
    model.save(str(folder), create_model_card=False)
    (folder / "model_quantized.onnx").write_text("not a graph")
    first, second = [], []
    encoder = load_encoder(str(folder), tmp_path / "cache", first.append)
    assert (encoder.backend, encoder.dimension) == ("torch", 8)
    expected = model.encode(["hello"], normalize_embeddings=True)
    assert np.allclose(encoder.encode(["hello\ud83d", ""])[0], expected, atol=1e-5)
    assert encoder.encode([]).shape == (0, 8)
    assert any("model_quantized.onnx cannot be used" in line for line in first)
    assert "export failed" in first[-1] and "StaticEmbedding" in first[-1]

    assert load_encoder(str(folder), tmp_path / "cache", second.append).backend == "torch"
    assert second == first[-1:]


def test_an_export_that_does_not_match_the_original_is_refused(tiny, tmp_path):
    import torch

    from memory.encoder.export import export
    from memory.encoder.torch_encoder import TorchEncoder
    from memory.encoder.trace import trace

    # One huge value leaves int8 no room for the others, though the original multiplies it by zero.
    original = TorchEncoder("", tiny)
    layer = original.model[0].auto_model.encoder.layer[0]
    with torch.no_grad():
        layer.intermediate.dense.bias[0] = 1e5
        layer.output.dense.weight.mul_(20)[:, 0] = 0
    trace(original, tmp_path)
    with pytest.raises(EncoderError, match="too far from the original"):
        export(tmp_path)


@pytest.mark.parametrize("model", ["acme/missing", "./no/such/folder"])
def test_a_missing_model_is_one_line(start, model):
    report, said = start(model)
    assert report is None
    assert len(said.splitlines()) == 1 and model in said and "patterns and keywords" in said


def test_a_folder_without_a_model_is_one_line(tmp_path):
    said = []
    assert load_encoder(str(tmp_path), tmp_path / "cache", said.append) is None
    assert len(said) == 1 and "neither modules.json nor config.json" in said[0]


def test_every_way_of_serving_gives_the_same_token_vectors(published, tiny, tmp_path):
    from memory.encoder.export import export
    from memory.encoder.onnx_encoder import OnnxEncoder
    from memory.encoder.torch_encoder import TorchEncoder
    from memory.encoder.trace import trace

    expected = TorchEncoder("", tiny).encoding("ab c")
    assert [span for span in expected.spans if span != (0, 0)] == [(0, 1), (1, 2), (3, 4)]
    np.testing.assert_allclose(expected.vector, TorchEncoder("", tiny).encode(["ab c"])[0], atol=1e-5)
    trace(TorchEncoder("", tiny), tmp_path)
    export(tmp_path)
    for encoder in (OnnxEncoder("", tmp_path), load_encoder(str(published), tmp_path / "cache")):
        found = encoder.encoding("ab c")
        assert found.spans == expected.spans
        np.testing.assert_allclose(found.tokens, expected.tokens, atol=0.2)
