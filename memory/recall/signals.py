"""The two measures of how well an entry matches a message, over the rows of several indexes end to end."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from memory.encoder.base import Vectors
from memory.recall.index import Index, Mask

Scores = NDArray[np.float64]

K1, B = 1.2, 0.3
MOST_TERMS = 64


def cosines(indexes: Sequence[Index], vector: Vectors | None) -> Scores:
    """Zero where either vector is missing."""
    if vector is None:
        return np.zeros(sum(len(index.keys) for index in indexes))
    return np.concatenate([index.vectors @ vector for index in indexes], dtype=np.float64)


def keywords(indexes: Sequence[Index], words: Sequence[str], mask: Mask) -> tuple[Scores, Scores]:
    """BM25, and the share of the message's keywords that each row has, weighted by their rarity."""
    lengths, count = np.concatenate([index["length"] for index in indexes]), int(mask.sum())
    damping = K1 * (1 - B + B * lengths / max(float(lengths[mask].mean()), 1))
    scores, shares, whole = np.zeros(len(mask)), np.zeros(len(mask)), 0.0
    for word in list(dict.fromkeys(words))[:MOST_TERMS]:
        rows, counts = _postings(indexes, word, mask)
        rarity = math.log(1 + (count - len(rows) + 0.5) / (len(rows) + 0.5))
        scores[rows] += rarity * counts * (K1 + 1) / (counts + damping[rows])
        # Smoothed, or in a scope of three entries every word that they have would count as common.
        weight = math.log((count + 20) / (max(len(rows), 1) + 0.5))
        shares[rows] += weight
        whole += weight
    return scores, shares / (whole or 1)


def _postings(indexes: Sequence[Index], word: str, mask: Mask) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    parts, offset = [np.zeros((0, 2), np.int32)], 0
    for index in indexes:
        if word in index.postings:
            parts.append(np.array(index.postings[word], np.int32).reshape(-1, 2))
            parts[-1][:, 0] += offset
        offset += len(index.keys)
    rows, counts = np.concatenate(parts).T
    kept = mask[rows]
    return rows[kept], counts[kept]
