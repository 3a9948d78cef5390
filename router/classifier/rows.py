"""The sentences that a classifier is fitted on."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from router.classifier.words import word_vectors

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Array = NDArray[Any]

NO_INTENT = -1
USUAL_SPREAD = 0.85  # of the default encoder; used only where there is too little to measure


class Source(IntEnum):
    EXAMPLE = 0
    BACKGROUND = 1
    GENERIC = 2
    LEARNED = 3
    UNFORESEEN = 4  # an example shown to a model that was fitted without its intent
    SHIPPED = 5  # a generic row that is near none of the operator's intents, and so is trusted


@dataclass(frozen=True)
class Rows:
    vectors: Array
    words: "csr_array"
    intents: Array  # an index into the sorted labels, or NO_INTENT
    sources: Array
    numbers: Array  # each row's place among all that were joined

    def __len__(self) -> int:
        return len(self.vectors)

    def __getitem__(self, index: Array) -> "Rows":
        columns = self.vectors, self.words, self.intents, self.sources, self.numbers
        return Rows(*(column[index] for column in columns))


def make_rows(source: Source, vectors: Array, intents: Sequence[int], texts: Sequence[str] | None) -> Rows:
    vectors = np.asarray(vectors, np.float32)
    texts = [""] * len(vectors) if texts is None else texts
    name = source.name.lower()
    if vectors.ndim != 2 or not np.isfinite(vectors).all():
        raise ValueError(f"the {name} vectors must be rows of finite numbers")
    if not len(vectors) == len(intents) == len(texts):
        raise ValueError(f"{len(vectors)} {name} vectors have {len(intents)} labels and {len(texts)} texts")
    count = len(vectors)
    return Rows(vectors, word_vectors(texts), np.array(intents), np.full(count, source), np.arange(count))


def join(parts: Sequence[Rows]) -> Rows:
    from scipy.sparse import vstack  # Slow to import, and a cached fit needs none of it.

    if len({part.vectors.shape[1] for part in parts}) > 1:
        raise ValueError("the vectors differ in length, so they come from different encoders")
    return Rows(
        np.vstack([part.vectors for part in parts]),
        vstack([part.words for part in parts], format="csr"),
        np.concatenate([part.intents for part in parts]),
        np.concatenate([part.sources for part in parts]),
        np.arange(sum(map(len, parts))),
    )


def sample(intents: Array, count: int) -> Array:
    """Up to `count` indices, taken from each intent in turn so that small intents stay whole."""
    shuffled = np.random.default_rng(0).permutation(len(intents))
    grouped = shuffled[np.argsort(intents[shuffled], kind="stable")]
    turn = np.arange(len(grouped)) - np.searchsorted(intents[grouped], intents[grouped])
    return np.sort(grouped[np.argsort(turn, kind="stable")[:count]])


def spread(vectors: Array, intents: Array) -> float:
    """The usual cosine distance between unrelated sentences: the unit that suits any encoder."""
    index = sample(intents, 400)
    vectors, intents = vectors[index], intents[index]
    unrelated = (intents[:, None] != intents) | (intents == NO_INTENT)
    np.fill_diagonal(unrelated, False)
    distances = 1 - (vectors @ vectors.T)[unrelated]
    return float((distances.sum() + 10 * USUAL_SPREAD) / (len(distances) + 10))
