"""Scores for the trusted rows from models that have not seen them, nor anything nearly the same."""

from dataclasses import dataclass

import numpy as np

from router.classifier.ridge import MAX_LANDMARKS, fit_ridge
from router.classifier.rows import NO_INTENT, Array, Rows, Source, spread

NEAR_DUPLICATE = 0.08  # of the spread
HIDDEN_SHARE = 0.08
NEVER_HELD_OUT = -1


@dataclass(frozen=True)
class HeldOut:
    scores: Array
    intents: Array
    sources: Array


def hold_out(rows: Rows, intents: int) -> HeldOut:
    """Each fold also hides a few whole intents: users ask for things that resemble no background."""
    count = 5 if len(rows) <= MAX_LANDMARKS else 3
    folds = assign_folds(rows, count)
    trusted = rows.sources != Source.LEARNED
    parts = []
    for fold, hidden in enumerate(_hidden_intents(intents, count)):
        unforeseen = np.isin(rows.intents, hidden)
        out = unforeseen | (folds == fold)
        if not (asked := out & trusted).any():
            continue
        model = fit_ridge(rows[~out], intents, share=1 - 1 / count)
        scores = model.scores(rows.vectors[asked], rows.words[asked])
        truths = np.where(unforeseen, NO_INTENT, rows.intents)[asked]
        parts.append((scores, truths, np.where(unforeseen, Source.UNFORESEEN, rows.sources)[asked]))
    nothing = np.zeros((0, intents)), np.zeros(0), np.zeros(0)
    return HeldOut(*(np.concatenate(column) for column in zip(nothing, *parts, strict=True)))


def _hidden_intents(intents: int, folds: int) -> list[Array]:
    each = max(1, round(intents * HIDDEN_SHARE)) if intents >= 5 else 0
    shuffled = np.random.default_rng(0).permutation(intents)
    return [shuffled[fold * each : (fold + 1) * each] for fold in range(folds)]


def assign_folds(rows: Rows, count: int) -> Array:
    """Deal out each intent's groups of near-duplicates, which would flatter one another if parted."""
    reach = NEAR_DUPLICATE * spread(rows.vectors, rows.intents)
    folds = np.full(len(rows), NEVER_HELD_OUT)
    dealt = 0
    for intent in np.unique(rows.intents):
        learned = rows.sources == Source.LEARNED
        trusted = np.flatnonzero((rows.intents == intent) & ~learned)
        groups = _groups(rows.vectors[trusted], reach)
        if len(trusted) and (groups.max() > 0 or intent == NO_INTENT):
            folds[trusted] = (groups + dealt) % count
            dealt += groups.max() + 1
            _follow(rows.vectors, folds, trusted, np.flatnonzero((rows.intents == intent) & learned), reach)
    return folds


def _groups(vectors: Array, reach: float) -> Array:
    groups = np.full(len(vectors), -1)
    found = 0
    for leader in range(len(vectors)):
        if groups[leader] < 0:
            groups[(groups < 0) & (vectors @ vectors[leader] >= 1 - reach)] = found
            groups[leader] = found
            found += 1
    return groups


def _follow(vectors: Array, folds: Array, trusted: Array, learned: Array, reach: float) -> None:
    """A learned row that repeats a trusted one leaves with it."""
    alike = vectors[learned] @ vectors[trusted].T
    repeats = alike.max(1) >= 1 - reach
    folds[learned[repeats]] = folds[trusted[alike.argmax(1)[repeats]]]
