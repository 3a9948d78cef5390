"""Kernel ridge regression: a score near 1 for a sentence's intent, and near 0 for the others."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import cho_factor, cho_solve, cholesky, solve_triangular
from scipy.sparse import csr_array

from router.classifier.kernel import Kernel, product
from router.classifier.rows import NO_INTENT, Array, Rows, Source, sample

RIDGE = 0.1
GENERIC_TRUST = 0.03
LEARNED_TRUST = 0.3
MAX_LANDMARKS = 4000  # bounds the time of a guess
DRAFT_ROWS = 1500
PROBES = 500
LEAST_STRETCH, MOST_STRETCH = 0.5, 8.0  # so that a few intents do not flatten the space
BATCH = 2000


@dataclass(frozen=True)
class Ridge:
    kernel: Kernel
    weights: Array  # a row for each intent, a column for each landmark
    boosts: Array  # each intent's odds are multiplied by this

    def scores(self, vectors: Array, words: csr_array) -> Array:
        if len(vectors) > BATCH:
            return np.vstack([self.scores(vectors[part], words[part]) for part in _batches(len(vectors))])
        scores = product(self.kernel(vectors, words), self.weights)
        share = scores.clip(0, 1)
        return np.asarray(scores - share + self.boosts * share / (1 + (self.boosts - 1) * share))


def fit_ridge(rows: Rows, intents: int, share: float = 1) -> Ridge:
    """Fit a draft, learn from it which directions matter, and fit again with those stretched.

    A model of only a `share` of the rows gets that share of the landmarks.
    """
    most = round(MAX_LANDMARKS * share)
    draft, drafted = fit_draft(rows, intents)
    metric = _learn_metric(draft, rows[drafted])
    if len(rows) <= most:
        return _fit_exactly(rows, intents, metric)
    # Landmarks are of most use where the draft is wrong.
    misses = ((draft.scores(rows.vectors, rows.words) - _targets(rows, intents)) ** 2).sum(1)
    misses[drafted] = np.inf
    return _fit_on_landmarks(rows, intents, metric, rows[np.argsort(-misses)[:most]])


def fit_draft(rows: Rows, intents: int) -> tuple[Ridge, Array]:
    """A quick model, and the indices of the rows that it saw."""
    drafted = sample(rows.intents, DRAFT_ROWS)
    return _fit_exactly(rows[drafted], intents, np.eye(rows.vectors.shape[1], dtype=np.float32)), drafted


def _fit_exactly(rows: Rows, intents: int, metric: Array) -> Ridge:
    kernel = Kernel.around(rows, metric)
    gram = kernel(rows.vectors, rows.words)
    gram[np.diag_indices_from(gram)] += RIDGE / _trust(rows)
    return _ridge(kernel, _solve(gram, _targets(rows, intents)), rows)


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
    return _ridge(kernel, weights, rows)


def _ridge(kernel: Kernel, weights: Array, rows: Rows) -> Ridge:
    """Intents with many examples would swallow those with few, so the odds of the small ones are raised."""
    sizes = _targets(rows, weights.shape[1]).sum(0)
    present = sizes > 0
    boosts = np.ones_like(sizes)
    boosts[present] = np.sqrt(np.exp(np.log(sizes[present]).mean()) / sizes[present])
    return Ridge(kernel, np.ascontiguousarray(weights.T), boosts)


def _learn_metric(draft: Ridge, rows: Rows) -> Array:
    """Stretch the directions along which the draft's scores change: their average gradient outer product."""
    alike = draft.kernel.by_meaning(rows.vectors[sample(rows.intents, PROBES)])
    coupling = (alike.T @ alike) * (draft.weights.T @ draft.weights)
    strengths, directions = np.linalg.eigh(rows.vectors.T @ coupling @ rows.vectors)
    strengths = np.maximum(strengths, 0) + 1e-12
    stretch = np.minimum(strengths / strengths.mean() + LEAST_STRETCH, MOST_STRETCH)
    return np.ascontiguousarray((directions * np.sqrt(stretch)).T, np.float32)


def _solve(matrix: Array, targets: Array) -> Array:
    # The transpose of a symmetric matrix is itself in LAPACK's order, which saves a copy.
    factor = cho_factor(matrix.T, lower=True, overwrite_a=True, check_finite=False)
    return np.asarray(cho_solve(factor, targets, check_finite=False))


def _targets(rows: Rows, intents: int) -> Array:
    return np.asarray(rows.intents[:, None] == np.arange(intents), np.float32)


def _trust(rows: Rows) -> Array:
    """Rows that may be wrong are fitted loosely. Not counter-examples: a wrong one only costs coverage."""
    trust = np.ones(len(rows), np.float32)
    trust[rows.sources == Source.GENERIC] = GENERIC_TRUST
    trust[(rows.sources == Source.LEARNED) & (rows.intents != NO_INTENT)] = LEARNED_TRUST
    return trust


def _batches(count: int) -> list[slice]:
    return [slice(start, start + BATCH) for start in range(0, count, BATCH)]
