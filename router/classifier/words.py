"""A sentence's words as a sparse vector. They carry what the encoder blurs: "add" against "remove"."""

import re
import zlib
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from scipy.sparse import csr_array

BUCKETS = 1 << 20
STEM = 5  # letters kept of a word: a stemmer for any language
PAIR_SHARE = 1 / 3
MAX_CHARACTERS = 1000

# Chinese and Japanese have no spaces, so each character is a word.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+")
_DIGITS = re.compile(r"\d+")


def word_vector(text: str) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
    """Its columns and values, of about unit length. Both are empty for a text with no words."""
    parts = _terms(text)
    columns = [zlib.crc32(term.encode()) % BUCKETS for terms, _ in parts for term in terms]
    values = [(share / len(terms)) ** 0.5 for terms, share in parts for _ in terms]
    return np.array(columns, np.int32), np.array(values, np.float32)


def word_vectors(texts: Sequence[str]) -> "csr_array":
    """One row for each text."""
    from scipy.sparse import csr_array  # Slow to import, and a cached fit needs none of it.

    # The empty first row gives the zero with which the rows' bounds start.
    columns, values = zip(*map(word_vector, ["", *texts]), strict=True)
    ends = np.cumsum([len(row) for row in columns], dtype=np.int32)
    return csr_array((np.concatenate(values), np.concatenate(columns), ends), shape=(len(texts), BUCKETS))


def _terms(text: str) -> list[tuple[list[str], float]]:
    words = _WORD.findall(_DIGITS.sub("0", text[:MAX_CHARACTERS].casefold()))
    if not words:
        return []
    stems = {word[:STEM] for word in words}
    pairs = {f"{first} {second}" for first, second in pairwise(["^", *words, "$"])}
    return [(sorted(stems), 1 - PAIR_SHARE), (sorted(pairs), PAIR_SHARE)]
