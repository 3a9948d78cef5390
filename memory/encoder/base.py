"""What an encoder is, and the steps that every kind shares."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

# For models that state no limit, such as static embeddings.
MAX_TOKENS = 8192
# Tokenizers read a whole text before they cut it, so a huge one is cut by characters first.
MAX_CHARACTERS_PER_TOKEN = 32

Vectors = NDArray[np.float32]
Say = Callable[[str], None]
Span = tuple[int, int]
NO_SPAN = (0, 0)


class Encoding(NamedTuple):
    """What one pass of the encoder makes of a text."""

    vector: Vectors  # Of unit length.
    # By token, layer (see `chosen_layers`) and dimension. A model that shows no layers gives none.
    tokens: Vectors
    spans: Sequence[Span]  # Each token's characters in the text. Empty for start marks and the prompt.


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

    def encoding(self, text: str) -> Encoding:
        """The vector that `encode` gives, with the token vectors of the same pass."""


class EncoderError(Exception):
    """A model could not be converted or opened. The message is for the operator."""


class UnavailableError(EncoderError):
    """The model's files cannot be had."""


def clean(text: str, max_tokens: int) -> str:
    """Text that a tokenizer accepts: bounded, and without lone surrogates."""
    return text[: max_tokens * MAX_CHARACTERS_PER_TOKEN].encode("utf-8", "ignore").decode()


def chosen_layers(count: int) -> list[int]:
    """Indices of the layers at each third of the depth. The last alone says little about single words."""
    return sorted({max(0, count * third // 3 - 1) for third in (1, 2, 3)})


def after_prompt(spans: Sequence[Span], prompt: str) -> list[Span]:
    """Spans in prompt + text, as spans in the text."""
    return [(max(0, start - len(prompt)), max(0, end - len(prompt))) for start, end in spans]


def unit_rows(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), dtype=np.float32)


def one_line(error: BaseException) -> str:
    lines = str(error).strip().splitlines()
    return lines[0][:500] if lines else type(error).__name__
