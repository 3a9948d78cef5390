"""What an encoder is, and the steps that every kind shares."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

# For models that state no limit, such as static embeddings.
MAX_TOKENS = 8192
# Tokenizers read a whole text before they cut it, so a huge one is cut by characters first.
MAX_CHARACTERS_PER_TOKEN = 32

Vectors = NDArray[np.float32]
Say = Callable[[str], None]


class Encoder(Protocol):
    @property
    def name(self) -> str:
        """The vector space: vectors can be compared only if their encoders have the same name."""

    @property
    def dimension(self) -> int: ...

    @property
    def backend(self) -> str:
        """`onnx-int8` or `torch`."""

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text. It blocks, and may be called from several threads."""


class EncoderError(Exception):
    """A model could not be converted or opened. The message is for the operator."""


class UnavailableError(EncoderError):
    """The model's files cannot be had."""


def clean(text: str, max_tokens: int) -> str:
    """Text that a tokenizer accepts: bounded, and without lone surrogates."""
    return text[: max_tokens * MAX_CHARACTERS_PER_TOKEN].encode("utf-8", "ignore").decode()


def unit_rows(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), dtype=np.float32)


def one_line(error: BaseException) -> str:
    lines = str(error).strip().splitlines()
    return lines[0][:500] if lines else type(error).__name__
