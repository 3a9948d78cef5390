"""How alike two sentences are."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from router.classifier.rows import Array, Rows, spread

SHARPNESS = 2.2
WORD_WEIGHT = 0.45


@dataclass(frozen=True)
class Kernel:
    """How alike a sentence is to each of the landmarks, in meaning and in words."""

    metric: Array
    sharpness: float
    landmarks: Array  # already through the metric
    postings: csr_array  # a row for each word, a column for each landmark

    @classmethod
    def around(cls, rows: Rows, metric: Array) -> "Kernel":
        landmarks = _project(rows.vectors, metric)
        return cls(metric, SHARPNESS / spread(landmarks, rows.intents), landmarks, rows.words.T.tocsr())

    def by_meaning(self, vectors: Array) -> Array:
        alike: Array = product(_project(vectors, self.metric), self.landmarks)
        alike -= 1
        alike *= self.sharpness
        return np.exp(alike, out=alike)

    def __call__(self, vectors: Array, words: csr_array) -> Array:
        alike = self.by_meaning(vectors)
        alike += WORD_WEIGHT * self._by_words(words)
        return alike

    def _by_words(self, words: csr_array) -> Array:
        if words.shape[0] > 1:
            return np.asarray((words @ self.postings).toarray())
        # For one sentence, this takes less time than setting up a sparse product.
        alike, ends = np.zeros(len(self.landmarks), np.float32), self.postings.indptr
        for bucket, value in zip(words.indices.tolist(), words.data, strict=True):
            found = slice(ends[bucket], ends[bucket + 1])
            np.add.at(alike, self.postings.indices[found], value * self.postings.data[found])
        return alike


def product(rows: Array, others: Array) -> Array:
    """`rows @ others.T`. One row stays on one thread: waking BLAS's others can take milliseconds."""
    return np.asarray(np.vecdot(others, rows[0])[None] if len(rows) == 1 else rows @ others.T)


def _project(vectors: Array, metric: Array) -> Array:
    projected = product(vectors, metric)
    return np.asarray(projected / np.maximum(np.linalg.norm(projected, axis=1, keepdims=True), 1e-12))
