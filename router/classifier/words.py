"""A sentence's words as a sparse vector. They carry what the encoder blurs: "add" against "remove"."""

import re
import zlib
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

BUCKETS = 1 << 20
STEM = 5  # letters kept of a word: a stemmer for any language
PAIR_SHARE = 1 / 3
MAX_CHARACTERS = 1000

# Chinese and Japanese have no spaces, so each character is a word.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+")
_DIGITS = re.compile(r"\d+")


def word_vectors(texts: Sequence[str]) -> csr_array:
    """One row for each text, of about unit length; an empty row for a text with no words."""
    columns: list[int] = []
    values: list[float] = []
    ends = [0]
    for text in texts:
        for terms, share in _terms(text):
            columns += [zlib.crc32(term.encode()) % BUCKETS for term in terms]
            values += [(share / len(terms)) ** 0.5] * len(terms)
        ends.append(len(columns))
    arrays = np.array(values, np.float32), np.array(columns, np.int32), np.array(ends, np.int32)
    return csr_array(arrays, shape=(len(texts), BUCKETS))


def _terms(text: str) -> list[tuple[list[str], float]]:
    words = _WORD.findall(_DIGITS.sub("0", text[:MAX_CHARACTERS].casefold()))
    if not words:
        return []
    stems = {word[:STEM] for word in words}
    pairs = {f"{first} {second}" for first, second in pairwise(["^", *words, "$"])}
    return [(sorted(stems), 1 - PAIR_SHARE), (sorted(pairs), PAIR_SHARE)]
