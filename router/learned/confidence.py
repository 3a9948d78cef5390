"""The probability that a whole call is right: its intent, its slots, and nothing that matters left unread."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from router.classifier.calibration import PLENTY, Curve, expit, logistic
from router.classifier.folds import HeldOut
from router.classifier.rows import Array
from router.learned.call_reader import Evidence

# Two logistic curves, whose product is the confidence. With little data, the fit stays near these priors.
# The request is the tool's and no more: from 1, the classifier's log-odds, and the measures of `Unread`.
MEANT_PRIOR = np.array([1.5, 1.0, -0.2, -1.5, -1.0, -2.0, 0, 0])
MEANT_WIDTH = np.array([0.5, 0.2, 0.2, 0.2, 0.3, 0.5, 0.1, 0.1])
MEANT_BOUNDS = [(None, None), (0.3, None), (None, 0), (None, 0), (None, 0), (None, 0), (0, None), (None, 0)]
# The classifier is as sure of "cancel order 12" as of "track order 12". It must not outweigh a new word.
MOST_GUESSED = 0.993
# Its call is read rightly: from 1, the log-odds of the slots and the intent together, how likely the intent
# was before others were refused, and the rarity of the unread words.
READ_PRIOR = np.array([0.5, 1.0, 0.5, -0.5])
READ_WIDTH = np.array([0.7, 0.3, 0.5, 0.5])
READ_BOUNDS = [(None, None), (0.3, None), (0, None), (None, 0)]
SURE = 1 - 1e-5


class Trials(NamedTuple):
    """Held-out sentences that the router would answer, if it were sure enough."""

    guessed: Array  # The classifier's confidence.
    evidence: Array  # A row of `Evidence` each, or of NaN for a plain intent.
    meant: Array
    read: Array
    weights: Array
    matched: Array  # Whether a pattern answers it.


@dataclass(frozen=True)
class Confidence:
    """Judges a reading by its evidence."""

    meant: Array
    read: Array
    curve: Curve

    @classmethod
    def fit(cls, trials: Trials, held: HeldOut) -> Self:
        guessed, evidence, meant, read, weights, matched = trials
        rows = ~np.isnan(evidence[:, 0])
        first = _meant(guessed[rows], evidence[rows]), meant[rows], weights[rows]
        second = _read(evidence[rows & meant]), read[rows & meant], weights[rows & meant]
        # A few examples and general background hold no near misses, so they cannot show that any are safe.
        plenty = np.clip(held.examples / PLENTY, 0.01, 1)
        curves = (
            logistic(*first, MEANT_PRIOR, MEANT_WIDTH * plenty, MEANT_BOUNDS),
            logistic(*second, READ_PRIOR, READ_WIDTH, READ_BOUNDS),
        )
        confidences = guessed.copy()
        confidences[rows] = _product(*curves, guessed[rows], evidence[rows])
        # The precision is that of all direct answers, and patterns give the plainest of them.
        confidences[matched] = 1
        return cls(*curves, Curve.of(confidences, (meant & read) | matched, weights, held))

    def of(self, guessed: float, evidence: Evidence) -> float:
        return float(_product(self.meant, self.read, np.array([guessed]), np.array([evidence]))[0])


def _product(meant: Array, read: Array, guessed: Array, evidence: Array) -> Array:
    return np.asarray(expit(_meant(guessed, evidence) @ meant) * expit(_read(evidence) @ read))


def _meant(guessed: Array, evidence: Array) -> Array:
    return np.column_stack([np.ones(len(guessed)), _odds(guessed.clip(max=MOST_GUESSED)), evidence[:, 3:]])


def _read(evidence: Array) -> Array:
    chosen, rivals, tagged, _, _, rarity, *_ = evidence.T
    odds = _odds(tagged * chosen / (chosen + rivals))
    return np.column_stack([np.ones(len(odds)), odds, np.log(chosen), rarity])


def _odds(probabilities: Array) -> Array:
    bounded = probabilities.clip(1 - SURE, SURE)
    return np.asarray(np.log(bounded / (1 - bounded)))
