"""One intent's slot tagger."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from router.classifier.rows import Array
from router.patterns.search import Capture
from router.tagger.crf import Chain, Crf, best_path, fit_crfs, probability

_FORBIDDEN = -1e4
# Before any example, a word is outside the slots unless a reader finds a value in it or a cue points to it.
# Each pair is the weight for a slot's first word and for its later words.
_PRIOR = {"at value": (4, 0), "in value": (0, 4), "cued": (1, 0), "closed": (1, 1)}
_PRIOR_OUTSIDE = 2


@dataclass(frozen=True)
class Tagger:
    """Finds where the slots are. Label 0 is outside; slot n begins with 2n + 1 and goes on with 2n + 2."""

    slots: list[str]
    crf: Crf

    @classmethod
    def fit(
        cls,
        slots: list[str],
        chains: Sequence[Chain],
        marks: Sequence[Sequence[Capture]],
        subsets: Iterable[Sequence[int]],
    ) -> list[Self]:
        """A tagger for each subset of the sentences."""
        paths = [_path(slots, len(chain.features), own) for chain, own in zip(chains, marks, strict=True)]
        return [cls(slots, crf) for crf in fit_crfs(chains, paths, subsets, _barred(slots), _prior(slots))]

    def tag(self, chain: Chain) -> tuple[list[Capture], float]:
        """The likeliest slots, and the probability that all of them are right."""
        path, likelihood = best_path(self.crf.scores(chain), self.crf.transitions)
        captures: list[Capture] = []
        for place, label in enumerate(path):
            if label % 2:
                captures.append(Capture(self.slots[label // 2], place, place + 1))
            elif label:
                captures[-1] = captures[-1]._replace(end=place + 1)
        return captures, likelihood

    def probability(self, chain: Chain, captures: Sequence[Capture]) -> float:
        path = _path(self.slots, len(chain.features), captures)
        return probability(self.crf.scores(chain), self.crf.transitions, path)


def _path(slots: list[str], size: int, captures: Sequence[Capture]) -> list[int]:
    path = [0] * size
    for slot, start, end in captures:
        begin = 2 * slots.index(slot) + 1
        path[start:end] = [begin] + [begin + 1] * (end - start - 1)
    return path


def _barred(slots: list[str]) -> Array:
    """A slot goes on only from itself."""
    labels = 1 + 2 * len(slots)
    scores = np.zeros((labels + 1, labels), np.float32)
    for inside in range(2, labels, 2):
        scores[:, inside] = _FORBIDDEN
        scores[inside - 1 : inside + 1, inside] = 0
    return scores


def _prior(slots: list[str]) -> dict[str, Array]:
    label = np.eye(1 + 2 * len(slots))
    return {"bias": _PRIOR_OUTSIDE * label[0], "courtesy": _PRIOR_OUTSIDE * label[0]} | {
        f"{hint} {slot}": first * label[2 * number + 1] + later * label[2 * number + 2]
        for number, slot in enumerate(slots)
        for hint, (first, later) in _PRIOR.items()
    }
