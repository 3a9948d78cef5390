"""Kernel ridge regression: a score near 1 for a sentence's intent, and near 0 for the others."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import cho_factor, cho_solve, cholesky, solve_triangular
from scipy.sparse import csr_array

from router.classifier.rows import Array, Rows, Source, sample, spread

SHARPNESS = 2.2
WORD_WEIGHT = 0.3
RIDGE = 0.1
# Rows that nobody vouched for may be wrong, so they are fitted more loosely.
TRUST = {Source.EXAMPLE: 1, Source.BACKGROUND: 1, Source.GENERIC: 0.03, Source.LEARNED: 0.3}
MAX_LANDMARKS = 3000  # bounds the time of a guess
DRAFT_ROWS = 1500
PROBES = 500
LEAST_STRETCH, MOST_STRETCH = 0.5, 8.0  # so that a few intents do not flatten the space
BATCH = 2000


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
        alike: Array = _project(vectors, self.metric) @ self.landmarks.T
        alike -= 1
        alike *= self.sharpness
        return np.exp(alike, out=alike)

    def __call__(self, vectors: Array, words: csr_array) -> Array:
        alike = self.by_meaning(vectors)
        alike += WORD_WEIGHT * (words @ self.postings).toarray()
        return alike


@dataclass(frozen=True)
class Ridge:
    kernel: Kernel
    weights: Array  # a row for each landmark, a column for each intent

    def scores(self, vectors: Array, words: csr_array) -> Array:
        if len(vectors) <= BATCH:
            return np.asarray(self.kernel(vectors, words) @ self.weights)
        return np.vstack([self.scores(vectors[part], words[part]) for part in _batches(len(vectors))])


def fit_ridge(rows: Rows, intents: int) -> Ridge:
    """Fit a draft, learn from it which directions matter, and fit again with those stretched."""
    draft, drafted = fit_draft(rows, intents)
    metric = _learn_metric(draft, rows[drafted])
    if len(rows) <= MAX_LANDMARKS:
        return _fit_exactly(rows, intents, metric)
    # Landmarks are of most use where the draft is wrong.
    misses = ((draft.scores(rows.vectors, rows.words) - _targets(rows, intents)) ** 2).sum(1)
    misses[drafted] = np.inf
    return _fit_on_landmarks(rows, intents, metric, rows[np.argsort(-misses)[:MAX_LANDMARKS]])


def fit_draft(rows: Rows, intents: int) -> tuple[Ridge, Array]:
    """A quick model, and the indices of the rows that it saw."""
    drafted = sample(rows.intents, DRAFT_ROWS)
    return _fit_exactly(rows[drafted], intents, np.eye(rows.vectors.shape[1], dtype=np.float32)), drafted


def _fit_exactly(rows: Rows, intents: int, metric: Array) -> Ridge:
    kernel = Kernel.around(rows, metric)
    gram = kernel(rows.vectors, rows.words)
    gram[np.diag_indices_from(gram)] += RIDGE / _trust(rows)
    return Ridge(kernel, _solve(gram, _targets(rows, intents)))


def _fit_on_landmarks(rows: Rows, intents: int, metric: Array, landmarks: Rows) -> Ridge:
    """Nyström's method: every row is fitted, in time linear in their number."""
    kernel = Kernel.around(landmarks, metric)
    gram = kernel(landmarks.vectors, landmarks.words)
    gram[np.diag_indices_from(gram)] += RIDGE / 10  # duplicates would make it singular
    root = cholesky(gram.T, lower=True, overwrite_a=True, check_finite=False)
    normal = RIDGE * np.eye(len(root), dtype=np.float32)
    moments = np.zeros((len(root), intents), np.float32)
    targets, scale = _targets(rows, intents), np.sqrt(_trust(rows))[:, None]
    for part in _batches(len(rows)):
        alike = kernel(rows.vectors[part], rows.words[part]) * scale[part]
        features = solve_triangular(root, alike.T, lower=True, overwrite_b=True, check_finite=False)
        normal += features @ features.T
        moments += features @ (targets[part] * scale[part])
    weights = solve_triangular(root, _solve(normal, moments), lower=True, trans="T", check_finite=False)
    return Ridge(kernel, np.ascontiguousarray(weights))


def _learn_metric(draft: Ridge, rows: Rows) -> Array:
    """Stretch the directions along which the draft's scores change: their average gradient outer product."""
    alike = draft.kernel.by_meaning(rows.vectors[sample(rows.intents, PROBES)])
    coupling = (alike.T @ alike) * (draft.weights @ draft.weights.T)
    strengths, directions = np.linalg.eigh(rows.vectors.T @ coupling @ rows.vectors)
    strengths = np.maximum(strengths, 0) + 1e-12
    stretch = np.minimum(strengths / strengths.mean() + LEAST_STRETCH, MOST_STRETCH)
    return np.asarray(directions * np.sqrt(stretch), np.float32)


def _solve(matrix: Array, targets: Array) -> Array:
    # The transpose of a symmetric matrix is itself in LAPACK's order, which saves a copy.
    factor = cho_factor(matrix.T, lower=True, overwrite_a=True, check_finite=False)
    return np.ascontiguousarray(cho_solve(factor, targets, check_finite=False))


def _project(vectors: Array, metric: Array) -> Array:
    projected = vectors @ metric
    return np.asarray(projected / np.maximum(np.linalg.norm(projected, axis=1, keepdims=True), 1e-12))


def _targets(rows: Rows, intents: int) -> Array:
    return np.asarray(rows.intents[:, None] == np.arange(intents), np.float32)


def _trust(rows: Rows) -> Array:
    return np.array([TRUST[source] for source in sorted(TRUST)], np.float32)[rows.sources]


def _batches(count: int) -> list[slice]:
    return [slice(start, start + BATCH) for start in range(0, count, BATCH)]
