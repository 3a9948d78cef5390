"""Text to vectors: a sentence-transformers model, served as int8 ONNX."""

from memory.encoder.base import DEFAULT_MODEL, Encoder
from memory.encoder.embedder import Embedder
from memory.encoder.loading import load_encoder

__all__ = ["DEFAULT_MODEL", "Embedder", "Encoder", "load_encoder"]
