"""Tiny real models, built on the spot, and a model hub on loopback."""

import hashlib
import json
import os
import shutil
import string
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

COMMIT = "a" * 40
START = """
import json, sys
from pathlib import Path
connections = []
network = ("socket.connect", "socket.getaddrinfo")
sys.addaudithook(lambda event, _: event in network and connections.append(event))
from memory.encoder import load_encoder
encoder = load_encoder(sys.argv[1], Path(sys.argv[2]))
print(json.dumps(encoder and {
    "name": encoder.name, "backend": encoder.backend, "vectors": encoder.encode(sys.argv[3:]).tolist(),
    "torch": "torch" in sys.modules, "connections": len(connections),
}))
"""


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """A cased BERT with a setting of every kind: lower-casing, a limit, two poolings, Dense, a prompt."""
    import torch
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import Dense, Normalize, Pooling, Transformer
    from transformers import BertConfig, BertModel, BertTokenizer

    torch.manual_seed(0)
    base, folder = tmp_path_factory.mktemp("bert"), tmp_path_factory.mktemp("tiny")
    letters = string.ascii_letters + string.digits
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{letter}" for letter in letters)]
    vocabulary = {word: number for number, word in enumerate(words)}
    BertTokenizer(vocab=vocabulary, do_lower_case=False).save_pretrained(base)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2, "num_hidden_layers": 1}
    BertModel(BertConfig(vocab_size=len(words), initializer_range=0.1, **sizes)).save_pretrained(base)
    modules = [Transformer(str(base)), Pooling(32, ("max", "mean")), Dense(64, 24), Normalize()]
    SentenceTransformer(modules=modules, prompts={"ask": "q "}, default_prompt_name="ask").save(
        str(folder), create_model_card=False
    )
    (folder / "sentence_bert_config.json").write_text('{"max_seq_length": 16, "do_lower_case": true}')
    return folder


@pytest.fixture(scope="session")
def published(tiny, tmp_path_factory):
    """The tiny model with an int8 graph of its transformer, as repositories publish them."""
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from transformers import BertModel

    class Tokens(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.bert = BertModel.from_pretrained(tiny, attn_implementation="eager")

        def forward(self, ids, mask, types):
            return self.bert(input_ids=ids, attention_mask=mask, token_type_ids=types)[0]

    folder = shutil.copytree(tiny, tmp_path_factory.mktemp("published") / "model")
    (folder / "onnx").mkdir()
    names = ["input_ids", "attention_mask", "token_type_ids"]
    mask = torch.tensor([[1, 1, 1], [1, 1, 0]])
    axes = {name: {0: "texts", 1: "tokens"} for name in names}
    graph = folder / "onnx/model.onnx"
    inputs = (mask * 7, mask, mask * 0)
    torch.onnx.export(Tokens().eval(), inputs, graph, input_names=names, dynamic_axes=axes, dynamo=False)
    quantize_dynamic(graph, folder / "onnx/model_quint8_avx2.onnx", weight_type=QuantType.QUInt8)
    return folder


@pytest.fixture(scope="session")
def texts():
    return ["Hello World", "hello world", "zq", "", "42 quick brown foxes jump over the lazy dog again"]


@pytest.fixture(scope="session")
def original(tiny, texts):
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(str(tiny), device="cpu").encode(texts)


class HubHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self):
        self.server.requests.append(self.path)
        body = self.content(self.path.partition("?")[0])
        self.send_response(404 if body is None else 200)
        body = body or b""
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        self.send_header("X-Repo-Commit", COMMIT)
        self.end_headers()
        return body

    def content(self, path):
        for name, folder in self.server.models.items():
            files = {str(file.relative_to(folder)): file for file in folder.rglob("*") if file.is_file()}
            if path == f"/api/models/{name}":
                siblings = [{"rfilename": file} for file in files]
                return json.dumps({"id": name, "sha": COMMIT, "siblings": siblings}).encode()
            if file := files.get(path.removeprefix(f"/{name}/resolve/main/")):
                return file.read_bytes()
        return None

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), HubHandler) as server:
        server.models, server.requests = {}, []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def start(hub, texts, tmp_path):
    """Load a model in a new process that knows only the loopback hub. Gives its report and its stderr."""
    env = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
    env |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path / "hf")}

    def start(model):
        command = [sys.executable, "-c", START, str(model), str(tmp_path / "cache"), *texts]
        done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout), done.stderr

    return start
