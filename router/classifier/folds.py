"""Scores for the trusted rows from models that have not seen them, nor anything nearly the same."""

from dataclasses import dataclass

import numpy as np

from router.classifier.ridge import MOST_EXACT, fit_ridge
from router.classifier.rows import NO_INTENT, Array, Rows, Source, spread
from router.classifier.screening import MOST_GENERIC

NEAR_DUPLICATE = 0.08  # of the spread
HIDDEN_SHARE = 0.08
NEVER_HELD_OUT = -1


@dataclass(frozen=True)
class HeldOut:
    """A row for each sentence that was scored unseen."""

    scores: Array
    intents: Array
    sources: Array
    numbers: Array  # of the rows
    shipped: bool = False  # whether the intents come with Offhand

    @property
    def examples(self) -> int:
        return int((self.sources == Source.EXAMPLE).sum())

    def for_group(self, members: Array, shipped: bool) -> "HeldOut":
        """As these intents see it: the others' examples are background, and their scores are left out."""
        scores, own = self.scores[:, members], np.isin(self.intents, members)
        sources = np.where((self.sources == Source.EXAMPLE) & ~own, Source.SHIPPED, self.sources)
        sources[sources == Source.SHIPPED] = Source.BACKGROUND if shipped else Source.GENERIC
        keep = np.ones(len(scores), bool) if not shipped else sources != Source.UNFORESEEN
        generic = np.flatnonzero(sources == Source.GENERIC)
        keep[generic[np.argsort(-scores[generic].max(1))[MOST_GENERIC:]]] = False
        intents = np.where(own, members.searchsorted(self.intents), NO_INTENT)
        return HeldOut(scores[keep], intents[keep], sources[keep], self.numbers[keep], shipped)


def hold_out(rows: Rows, shipped: Array) -> HeldOut:
    """Each fold also hides a few whole intents: users ask for things that resemble no background."""
    count, intents = 5 if len(rows) <= MOST_EXACT else 3, len(shipped)
    folds = assign_folds(rows, count)
    trusted = rows.sources != Source.LEARNED
    parts = []
    for fold, hidden in enumerate(_hidden_intents(np.flatnonzero(~shipped), count)):
        unforeseen = np.isin(rows.intents, hidden)
        out = unforeseen | (folds == fold)
        if not (asked := out & trusted).any():
            continue
        model = fit_ridge(rows[~out], shipped)
        scores = model.scores(rows.vectors[asked], rows.words[asked])
        truths = np.where(unforeseen, NO_INTENT, rows.intents)[asked]
        sources = np.where(unforeseen, Source.UNFORESEEN, rows.sources)[asked]
        parts.append((scores, truths, sources, rows.numbers[asked]))
    nothing = np.zeros((0, intents)), np.zeros(0), np.zeros(0), np.zeros(0, int)
    scores, truths, sources, numbers = map(np.concatenate, zip(nothing, *parts, strict=True))
    return HeldOut(scores, truths, sources, numbers)


def _hidden_intents(intents: Array, folds: int) -> list[Array]:
    """Not the shipped ones: the shipped background already holds what resembles them."""
    each = max(1, round(len(intents) * HIDDEN_SHARE)) if len(intents) >= 5 else 0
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
