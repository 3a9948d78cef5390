"""Kernel ridge regression over meaning and words: a score near 1 for a sentence's intent, and near 0 else."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from router.classifier.kernel import Kernel, product
from router.classifier.rows import NO_INTENT, Array, Rows, Source, sample
from router.classifier.words import word_vector

# SciPy is slow to import, and a cached fit needs none of it.
if TYPE_CHECKING:
    from scipy.sparse import csr_array

RIDGE = 0.1
WORD_WEIGHT = 0.45
GENERIC_TRUST = 0.03
LEARNED_TRUST = 0.3
MOST_EXACT = 3500  # rows; an exact fit takes time cubic in their number
LANDMARKS = 2000  # of a larger fit, which bounds the time of a guess
WORDS = 5000  # the commonest words and pairs that a larger fit weighs
DRAFT_ROWS = 1500
PROBES = 500
LEAST_STRETCH, MOST_STRETCH = 0.5, 8.0  # so that a few intents do not flatten the space
BATCH = 2000


@dataclass(frozen=True)
class Ridge:
    """Scores a sentence for each intent."""

    kernel: Kernel
    weights: Array  # a row for each intent, a column for each landmark
    words: Array  # their hashes, sorted
    word_weights: Array  # a row for each word
    boosts: Array  # each intent's odds are multiplied by this

    def score(self, vector: Array, text: str) -> Array:
        """`scores` for one sentence."""
        columns, values = _known(*word_vector(text), self.words)
        return self._with_meaning(vector[None], values @ self.word_weights[columns])

    def scores(self, vectors: Array, words: "csr_array") -> Array:
        if len(vectors) > BATCH:
            return np.vstack([self.scores(vectors[part], words[part]) for part in _batches(len(vectors))])
        return self._with_meaning(vectors, _among(words, self.words) @ self.word_weights)

    def _with_meaning(self, vectors: Array, by_words: Array) -> Array:
        scores = product(self.kernel(vectors), self.weights) + by_words
        share = scores.clip(0, 1)
        return np.asarray(scores - share + self.boosts * share / (1 + (self.boosts - 1) * share))


def fit_ridge(rows: Rows, shipped: Array) -> Ridge:
    """Fit a draft, learn from it which directions matter, and fit again with those stretched.

    `shipped` tells for each intent whether it comes with Offhand.
    """
    draft, drafted = fit_draft(rows, len(shipped))
    fit = _fit_exactly if len(rows) <= MOST_EXACT else _fit_on_landmarks
    ridge = fit(rows, len(shipped), _learn_metric(draft, rows[drafted]))
    return replace(ridge, boosts=_boosts(rows, shipped))


def fit_draft(rows: Rows, intents: int) -> tuple[Ridge, Array]:
    """A quick model, and the indices of the rows that it saw."""
    drafted = sample(rows.intents, DRAFT_ROWS)
    return _fit_exactly(rows[drafted], intents, np.eye(rows.vectors.shape[1], dtype=np.float32)), drafted


def _fit_exactly(rows: Rows, intents: int, metric: Array) -> Ridge:
    kernel, known = Kernel.around(rows, metric), np.union1d(rows.words.indices, [0])
    words = _among(rows.words, known)
    gram = kernel(rows.vectors) + WORD_WEIGHT * (words @ words.T).toarray()
    gram[np.diag_indices_from(gram)] += RIDGE / _trust(rows)
    weights = _solve(gram, _targets(rows, intents))
    word_weights = WORD_WEIGHT * (words.T @ weights)
    return Ridge(kernel, np.ascontiguousarray(weights.T), known, word_weights, np.ones(intents))


def _fit_on_landmarks(rows: Rows, intents: int, metric: Array) -> Ridge:
    """Nyström's method: every row is fitted, in time linear in their number."""
    from scipy.linalg import cholesky, solve_triangular
    from scipy.sparse import csr_array

    landmarks = rows[np.random.default_rng(0).permutation(len(rows))[:LANDMARKS]]
    kernel, size = Kernel.around(landmarks, metric), len(landmarks)
    hashes, counts = np.unique(np.append(rows.words.indices, 0), return_counts=True)
    known = np.sort(hashes[np.argsort(-counts, kind="stable")[:WORDS]])
    # The ridge on the diagonal keeps duplicates from making it singular.
    root = cholesky(kernel(landmarks.vectors) + RIDGE / 10 * np.eye(size, dtype=np.float32), lower=True)
    scale = np.sqrt(_trust(rows))[:, None]
    words = csr_array(_among(rows.words, known) * (scale * WORD_WEIGHT**0.5))
    alike = kernel(rows.vectors) * scale
    meaning = solve_triangular(root, alike.T, lower=True, overwrite_b=True, check_finite=False).T
    mixed, targets = words.T @ meaning, _targets(rows, intents) * scale
    normal = np.block([[meaning.T @ meaning, mixed.T], [mixed, (words.T @ words).toarray()]])
    normal[np.diag_indices_from(normal)] += RIDGE
    found = _solve(normal, np.vstack([meaning.T @ targets, words.T @ targets]))
    weights = np.ascontiguousarray(solve_triangular(root, found[:size], lower=True, trans="T").T)
    return Ridge(kernel, weights, known, found[size:] * WORD_WEIGHT**0.5, np.ones(intents))


def _known(hashes: Array, values: Array, known: Array) -> tuple[Array, Array]:
    """Each word's place among the known ones, and its value. That of an unknown word is zero."""
    columns = known.searchsorted(hashes).clip(max=len(known) - 1)
    return columns, values * (known[columns] == hashes)


def _among(words: "csr_array", known: Array) -> "csr_array":
    """With a column for each known word."""
    from scipy.sparse import csr_array

    columns, values = _known(words.indices, words.data, known)
    return csr_array((values, columns, words.indptr.copy()), (words.shape[0], len(known)))


def _boosts(rows: Rows, shipped: Array) -> Array:
    """Intents with many examples would swallow those with few, so the odds of the small ones are raised.

    Not those of shipped intents: each has enough, and a boost would only draw near misses to it.
    """
    sizes = _targets(rows, len(shipped)).sum(0)
    present = (sizes > 0) & ~shipped
    boosts = np.ones_like(sizes)
    if present.any():
        boosts[present] = np.sqrt(np.exp(np.log(sizes[present]).mean()) / sizes[present])
    return np.asarray(boosts)


def _learn_metric(draft: Ridge, rows: Rows) -> Array:
    """Stretch the directions along which the draft's scores change: their average gradient outer product."""
    alike = draft.kernel(rows.vectors[sample(rows.intents, PROBES)])
    coupling = (alike.T @ alike) * (draft.weights.T @ draft.weights)
    strengths, directions = np.linalg.eigh(rows.vectors.T @ coupling @ rows.vectors)
    strengths = np.maximum(strengths, 0) + 1e-12
    stretch = np.minimum(strengths / strengths.mean() + LEAST_STRETCH, MOST_STRETCH)
    return np.ascontiguousarray((directions * np.sqrt(stretch)).T, np.float32)


def _solve(matrix: Array, targets: Array) -> Array:
    from scipy.linalg import cho_factor, cho_solve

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
