"""Text to vectors: a sentence-transformers model, served as int8 ONNX."""

import os

from memory.encoder.base import DEFAULT_MODEL, Encoder, Encoding
from memory.encoder.embedder import Embedder
from memory.encoder.loader import load_encoder

# ONNX Runtime reports to its maker unless this is set before its import. The modules above load it lazily.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

__all__ = ["DEFAULT_MODEL", "Embedder", "Encoder", "Encoding", "load_encoder"]
