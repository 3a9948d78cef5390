"""A linear-chain conditional random field (CRF) over dense vectors and hashed features."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from router.classifier.rows import Array

# SciPy is slow to import, and a cached fit needs none of it.
if TYPE_CHECKING:
    from scipy.sparse import csr_array

MOST_STEPS = 60
PENALTY = 0.05
DENSE_SCALE = 0.1  # Of a standardised dimension, beside a feature's 1.
NO_FEATURE = 0


class Chain(NamedTuple):
    """What is seen at each place of a sequence."""

    vectors: Array
    features: Array  # From `hashed`.


def hashed(rows: Sequence[Sequence[str]]) -> Array:
    """Features by their checksums, in rows of one length. A model so holds no table of words."""
    width = max(map(len, rows))
    sums = [[zlib.crc32(name.encode(errors="replace")) for name in row] for row in rows]
    return np.array([row + [NO_FEATURE] * (width - len(row)) for row in sums], np.uint32)


@dataclass(frozen=True)
class Crf:
    """Scores the labels of a chain. With chains of one place, it is a logistic regression."""

    features: Array  # Sorted. The first is NO_FEATURE, whose weights are zero.
    dense: Array
    sparse: Array  # A row for each feature.
    bias: Array
    transitions: Array  # The last row is the start.

    def scores(self, chain: Chain) -> Array:
        rows = _rows(self.features, chain.features)
        return np.asarray(chain.vectors @ self.dense + self.sparse[rows].sum(1) + self.bias)


def _rows(known: Array, features: Array) -> Array:
    rows = known.searchsorted(features, "right") - 1
    return np.asarray(rows * (known[rows] == features))


def best_path(scores: Array, transitions: Array) -> tuple[list[int], float]:
    """The likeliest labels for one sentence, by Viterbi's method, and their probability."""
    scores = scores - scores.max(1, keepdims=True).astype(np.float64)
    odds, steps = np.exp(scores.clip(-50)), np.exp(transitions, dtype=np.float64)
    best = total = steps[-1] * odds[0]
    steps, earlier = steps[:-1], []
    for row in odds[1:]:
        ways = best[:, None] * steps
        earlier.append(ways)
        best, total = ways.max(0) * row, total.dot(steps) * row
    path = [int(best.argmax())]
    for ways in reversed(earlier):
        path.append(int(ways[:, path[-1]].argmax()))
    return path[::-1], float(best.max() / max(total.sum(), 1e-300))


def probability(scores: Array, transitions: Array, path: Sequence[int]) -> float:
    """Of these labels for one sentence."""
    scores, transitions = scores.astype(np.float64), transitions.astype(np.float64)
    own = scores[np.arange(len(path)), path].sum() + transitions[[-1, *path[:-1]], path].sum()
    return min(1.0, float(np.exp(min(0, own - marginals(scores, transitions, range(1, len(path) + 1))[2]))))


def marginals(scores: Array, transitions: Array, ends: Sequence[int]) -> tuple[Array, Array, float]:
    """Each word's label probabilities, the expected count of each transition, and the log partition.

    Rows are all first words, then all second words and so on, longest sentence first. `ends` bounds them.
    """
    top = scores.max(1, keepdims=True)
    odds, steps = np.exp((scores - top).clip(-50)), np.exp(transitions)
    forward, backward, sums = np.empty_like(odds), np.ones_like(odds), np.empty_like(top)
    parts = [slice(start, end) for start, end in pairwise([0, *ends])]
    earlier = [slice(a.start, a.start + b.stop - b.start) for a, b in pairwise(parts)]
    for part, before in zip(parts, [None, *earlier], strict=True):
        reached = odds[part] * (forward[before] @ steps[:-1] if before else steps[-1])
        sums[part] = reached.sum(1, keepdims=True)
        forward[part] = reached / sums[part]
    odds /= sums
    counts = np.zeros_like(steps)
    for part, before in zip(parts[:0:-1], earlier[::-1], strict=True):
        onward = odds[part] * backward[part]
        backward[before] = onward @ steps[:-1].T
        counts[:-1] += forward[before].T @ onward
    counts *= steps
    forward *= backward
    counts[-1] = forward[parts[0]].sum(0)
    return forward, counts, float(np.log(sums).sum() + top.sum())


def fit_crfs(
    chains: Sequence[Chain],
    paths: Sequence[Sequence[int]],
    subsets: Iterable[Sequence[int]],
    barred: Array,
    prior: Mapping[str, Array],
) -> list[Crf]:
    """A CRF for each subset of the chains, with weights held near `prior`. `barred` adds to transitions."""
    from scipy.sparse import csr_array

    given = hashed([["", *prior]])[0]
    known = np.unique(np.concatenate([given, *(chain.features.ravel() for chain in chains)]))
    columns = [row[row > 0] for chain in chains for row in _rows(known, chain.features)]
    ends = np.cumsum([0, *map(len, columns)])
    cells = np.ones(ends[-1], np.float32), np.concatenate(columns), ends
    sparse = csr_array(cells, (len(columns), len(known)))
    dense = np.vstack([chain.vectors for chain in chains], dtype=np.float32)
    width, labels = dense.shape[1], barred.shape[1]
    mean, spread = dense.mean(0), dense.std(0)
    scale = DENSE_SCALE / (spread + 0.1 * spread.sum() / max(width, 1) + 1e-6)
    dense -= mean
    dense *= scale
    start = np.zeros((width + len(known) + labels + 1, labels), np.float32)
    for row, weights in zip(_rows(known, given[1:]), prior.values(), strict=True):
        start[width + row] = weights
    owners, fitted = np.repeat(np.arange(len(paths)), [len(path) for path in paths]), []
    for subset in subsets:
        rows, own = np.flatnonzero(np.isin(owners, subset)), [paths[number] for number in sorted(subset)]
        found = _optimise(dense, sparse, rows, own, start, barred) if own else start.copy()
        raw = found[:width] * scale[:, None]
        fitted.append(Crf(known, raw, found[width : -labels - 1], -mean @ raw, found[-labels - 1 :] + barred))
    return fitted


def _optimise(
    dense: Array,
    sparse: "csr_array",
    used: Array,
    paths: Sequence[Sequence[int]],
    prior: Array,
    barred: Array,
) -> Array:
    """Weights for the dense features, the sparse ones and the transitions. `used` are the paths' rows."""
    from scipy.optimize import minimize

    labels, width = prior.shape[1], dense.shape[1]
    places = np.concatenate([np.arange(len(path)) for path in paths])
    lengths = np.concatenate([[len(path)] * len(path) for path in paths])
    order, ends = np.lexsort((-lengths, places)), np.bincount(places).cumsum().tolist()
    dense, sparse, truth = dense[used[order]], sparse[used[order]], np.concatenate(paths)[order]
    flipped, rows = sparse.T.tocsr(), np.arange(len(truth))
    seen = np.zeros_like(barred)
    for path in paths:
        np.add.at(seen, ([labels, *path[:-1]], path), 1)

    def loss(flat: Array) -> tuple[float, Array]:
        drift = flat.reshape(prior.shape)
        weights = (prior + drift).astype(np.float32)
        transitions = weights[-labels - 1 :].astype(np.float64) + barred
        scores = (dense @ weights[:width] + sparse @ weights[width : -labels - 1]).astype(np.float64)
        errors, counts, partition = marginals(scores, transitions, ends)
        errors[rows, truth] -= 1
        errors = errors.astype(np.float32)
        slope = np.vstack([(errors.T @ dense).T, flipped @ errors, counts - seen]) + PENALTY * drift
        likelihood = scores[rows, truth].sum() + (seen * transitions).sum() - partition
        return PENALTY * (flat @ flat) / 2 - likelihood, slope.ravel()

    options = {"maxiter": MOST_STEPS, "maxcor": 5, "ftol": 1e-3}
    found = minimize(loss, np.zeros(prior.size), jac=True, method="L-BFGS-B", options=options)
    return np.asarray(prior + found.x.reshape(prior.shape), np.float32)
