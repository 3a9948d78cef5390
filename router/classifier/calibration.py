"""From scores to the probability of being right, and from a precision to a threshold."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from router.classifier.folds import HeldOut
from router.classifier.rows import Array, Source

# Log-odds from (1, best score, rival's score). With little data the fit stays near these.
PRIOR = np.array([-2.5, 12.0, -7.0])
# A handful of examples lie far from any background, so their near misses score as well as they do.
SCANT_PRIOR = np.array([-2.5, 9.0, -6.0])
PLENTY = 1000  # examples, from which the held-out ones show enough mistakes to go by
PRIOR_WIDTH = np.array([1.0, 2.0, 2.0])
STRAY_SHARE = 0.2  # of messages, assumed to belong to no intent
NEAR_MISS_SHARE = 0.05  # in place of that for the shipped intents, whose background is rich in near misses
UNFORESEEN_SHARE = 0.02  # assumed to be as like the intents as they are like one another
MOST_SHARE = 0.002  # that one background sentence may stand for, unless that is less than one message
ERROR_BUDGET = 0.75  # of the mistakes allowed; the rest is a margin, as the estimate rests on a few dozen
MOST_RISK = 10  # of one answer, as a multiple of what is allowed on average, given plenty of examples
NEVER = 2.0
ENOUGH_EXAMPLES = 100
ENOUGH_BACKGROUND = 20

Bounds = Sequence[tuple[float | None, float | None]]


@dataclass(frozen=True)
class Curve:
    """The precision that held-out sentences showed at each confidence."""

    confidences: Array  # falling
    precisions: Array  # of the answers down to each of those
    coverages: Array  # the share of requests that those answer rightly
    plenty: float  # the examples, as a share of PLENTY, up to 1
    warning: str | None  # why there is too little to go by, if there is

    @classmethod
    def of(cls, confidences: Array, right: Array, weights: Array, held: HeldOut) -> "Curve":
        """The examples' weights sum to their number."""
        order = np.argsort(-confidences)
        # Counted mistakes are few and noisy; expected ones are smooth but trust the curve's shape.
        credit = (weights * (right + confidences) / 2)[order].cumsum()
        coverages = np.minimum(1, credit / max(held.examples, 1))
        precisions, plenty = credit / weights[order].cumsum(), min(1, held.examples / PLENTY)
        return cls(confidences[order], precisions, coverages, plenty, _warning(held))

    def threshold(self, precision: float) -> float:
        """The least confidence at which answers keep `precision`; above 1 if none does."""
        if precision >= 1:
            return NEVER
        if self.warning:  # With no average to rely on, each answer must reach the precision by itself.
            return precision
        kept = np.flatnonzero(1 - self.precisions <= ERROR_BUDGET * (1 - precision))
        if not len(kept):
            return precision if self.confidences[0] >= precision else NEVER
        # A good average leaves room for doubtful answers, but those fail first when the traffic differs.
        floor = max(1 - max(1, MOST_RISK * self.plenty) * (1 - precision), min(precision, 0.5))
        # Answers that each reach the precision keep it together, whatever one or two counted mistakes say.
        return min(precision, max(float(self.confidences[kept[-1]]), floor))


@dataclass(frozen=True)
class Calibration:
    """Turns the classifier's scores into the probability that the best is right."""

    members: Array  # the labels that it is for, by number
    coefficients: Array
    curve: Curve

    @classmethod
    def fit(cls, members: Array, held: HeldOut) -> "Calibration":
        evidence, weights = _evidence(held.scores), traffic(held)
        right = held.scores.argmax(1) == held.intents
        prior = SCANT_PRIOR + min(1, held.examples / PLENTY) * (PRIOR - SCANT_PRIOR)
        bounds: Bounds = [(None, None), (1, None), (None, 0)]  # a better score never lowers the confidence
        coefficients = logistic(evidence, right, weights, prior, PRIOR_WIDTH, bounds)
        return cls(members, coefficients, Curve.of(expit(evidence @ coefficients), right, weights, held))

    def confidence(self, scores: Array) -> Array:
        """From the scores of its members."""
        return np.asarray(expit(_evidence(scores) @ self.coefficients))


def _evidence(scores: Array) -> Array:
    """The rival is the second intent, or "none of them", which has whatever the intents leave of 1."""
    ranked = np.sort(scores, axis=1)
    evidence = np.ones((len(scores), 3))
    evidence[:, 1] = ranked[:, -1]
    evidence[:, 2] = np.maximum(1 - scores.sum(1), ranked[:, -2] if scores.shape[1] > 1 else 0)
    return evidence


def traffic(held: HeldOut) -> Array:
    """How many messages each row stands for. Generic rows make up what the background cannot."""
    sources, weights = held.sources, np.ones(len(held.sources))
    examples = sources == Source.EXAMPLE
    if not held.shipped:  # Of those, the ones that people ask for most were given the most examples.
        weights[examples] = _evenly(held.intents[examples])
    messages = max(weights[examples].sum(), 1) / (1 - STRAY_SHARE - UNFORESEEN_SHARE)

    def share_out(source: Source, total: float) -> float:
        kind = sources == source
        weights[kind] = np.clip(total / max(kind.sum(), 1), 0, max(1, messages * MOST_SHARE))
        return float(total - weights[kind].sum())

    share_out(Source.UNFORESEEN, messages * UNFORESEEN_SHARE)
    strays = messages * (NEAR_MISS_SHARE if held.shipped else STRAY_SHARE)
    share_out(Source.GENERIC, share_out(Source.BACKGROUND, strays))
    return np.maximum(weights, 1e-6)


def _evenly(intents: Array) -> Array:
    """An intent with few examples may be asked for as often as any, and is the likeliest to be mistaken."""
    _, which, sizes = np.unique(intents, return_inverse=True, return_counts=True)
    return np.asarray(len(intents) / (len(sizes) * sizes[which]))


def logistic(
    evidence: Array, right: Array, weights: Array, prior: Array, width: Array, bounds: Bounds
) -> Array:
    """The coefficients of a logistic regression, each drawn towards its prior."""
    from scipy.optimize import minimize  # Slow to import, and a cached fit needs none of it.
    from scipy.special import log_expit

    signed = evidence * np.where(right, 1, -1)[:, None]

    def loss(coefficients: Array) -> tuple[float, Array]:
        odds, drift = signed @ coefficients, (coefficients - prior) / width
        slope = drift / width - (weights * expit(-odds)) @ signed
        return drift @ drift / 2 - weights @ log_expit(odds), slope

    return np.asarray(minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=bounds).x)


def _warning(held: HeldOut) -> str | None:
    background = int(np.isin(held.sources, [Source.BACKGROUND, Source.GENERIC]).sum())
    if held.examples < ENOUGH_EXAMPLES:
        lack = f"Too few varied examples to calibrate (it takes over {ENOUGH_EXAMPLES} in all)"
    elif background < ENOUGH_BACKGROUND:
        lack = f"Too little background to calibrate ({background}; it takes {ENOUGH_BACKGROUND})"
    else:
        return None
    return f"{lack}, so the router is cautious: it answers only messages that are close to an example."


def expit(odds: Array) -> Array:
    """The logistic function. scipy.special would hold 10 MB for it."""
    return np.asarray(np.exp(-np.logaddexp(0, -odds)))
