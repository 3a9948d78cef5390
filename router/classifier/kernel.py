"""How alike two sentences are in meaning."""

from dataclasses import dataclass

import numpy as np

from router.classifier.rows import Array, Rows, spread

SHARPNESS = 2.2


@dataclass(frozen=True)
class Kernel:
    """Compares sentences with a fixed set of others, the landmarks."""

    metric: Array
    sharpness: float
    landmarks: Array  # already through the metric

    @classmethod
    def around(cls, rows: Rows, metric: Array) -> "Kernel":
        landmarks = _project(rows.vectors, metric)
        return cls(metric, SHARPNESS / spread(landmarks, rows.intents), landmarks)

    def __call__(self, vectors: Array) -> Array:
        alike: Array = product(_project(vectors, self.metric), self.landmarks)
        alike -= 1
        alike *= self.sharpness
        return np.exp(alike, out=alike)


def product(rows: Array, others: Array) -> Array:
    """`rows @ others.T`. One row stays on one thread: waking BLAS's others can take milliseconds."""
    return np.asarray(np.vecdot(others, rows[0])[None] if len(rows) == 1 else rows @ others.T)


def _project(vectors: Array, metric: Array) -> Array:
    projected = product(vectors, metric)
    return np.asarray(projected / np.maximum(np.linalg.norm(projected, axis=1, keepdims=True), 1e-12))
