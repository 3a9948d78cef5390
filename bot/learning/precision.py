"""What spot checks say of the router: its measured precision, and the confidence floors that follow.

The verdicts are kept in the system's scope, where every process reads them. They hold no user and no words.
"""

from collections.abc import Sequence
from math import sqrt
from typing import Literal

import numpy as np
from pydantic import BaseModel

from bot.turns.routing import Floors
from memory.origin import SYSTEM
from memory.store import Store

VERDICTS = "router-verdicts"  # The key is that of the turn.
VERDICT_SECONDS = 90 * 86_400
LATEST_VERDICTS = 1_000
LEAST_MISTAKES = 3  # One or two may be chance.
# A floor is chosen on the very checks that it is judged by, so it aims at only this share of the allowed
# mistakes. The rest is a margin.
ERROR_BUDGET = 0.8
# How far the router's log-odds are expected to be off: all of them, their slope, and those of one intent.
_LEVEL_WIDTH, _SLOPE_WIDTH, _OFFSET_WIDTH = 3.0, 0.5, 1.5
_LEAST_SLOPE = 0.1  # A floor makes sense only if a higher confidence is better.
_Z = 1.96  # For an interval of 95%.

# What answered. "withheld" is an answer of the embedding stage that the floor kept from being given.
Source = Literal["pattern", "embedding", "personal", "withheld"]


class Verdict(BaseModel):
    source: Source
    intent: str
    confidence: float
    right: bool


class Measured(BaseModel):
    """The share of right answers among those checked, with its 95% Wilson interval."""

    checked: int
    wrong: int
    precision: float | None = None
    low: float | None = None
    high: float | None = None


async def latest_verdicts(store: Store) -> list[Verdict]:
    records = await store.scan(SYSTEM, VERDICTS, reverse=True, limit=LATEST_VERDICTS)
    return [Verdict.model_validate(record.value) for record in records]


def measure(verdicts: Sequence[Verdict]) -> Measured:
    checked, right = len(verdicts), sum(verdict.right for verdict in verdicts)
    if not checked:
        return Measured(checked=0, wrong=0)
    middle, total = right + _Z**2 / 2, checked + _Z**2
    margin = _Z * sqrt(right * (checked - right) / checked + _Z**2 / 4)
    low, high = max(0, (middle - margin) / total), min(1, (middle + margin) / total)
    return Measured(checked=checked, wrong=checked - right, precision=right / checked, low=low, high=high)


def confidence_floors(verdicts: Sequence[Verdict], precision: float) -> Floors:
    """The least confidences at which the embedding stage keeps `precision`. All 0 if it does so unaided.

    Withheld answers count as well. Without them nothing below a floor would be checked again, and it could
    never come down.
    """
    scored = [verdict for verdict in verdicts if verdict.source in ("embedding", "withheld")]
    measured = measure(scored)
    if measured.wrong < LEAST_MISTAKES or (measured.precision or 0) >= precision:
        return Floors()
    # These are slow to import, and most processes never get here.
    from scipy.optimize import minimize
    from scipy.special import expit, log_expit, logit

    odds = logit(np.clip([verdict.confidence for verdict in scored], 1e-9, 1 - 1e-9))
    right, middle = np.array([verdict.right for verdict in scored]), odds.mean()
    names, intents = np.unique([verdict.intent for verdict in scored], return_inverse=True)

    # Platt scaling, with a prior that the confidences were right. Each intent has an offset of its own,
    # because mistakes gather where an unlisted request resembles a listed one.
    features = np.column_stack([np.ones_like(odds), odds - middle, np.eye(len(names))[intents]])
    prior = np.array([middle, 1, *[0] * len(names)])
    widths = np.array([_LEVEL_WIDTH, _SLOPE_WIDTH, *[_OFFSET_WIDTH] * len(names)])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        drift, scores = (weights - prior) / widths, features @ weights
        value = drift @ drift / 2 - log_expit(np.where(right, scores, -scores)).sum()
        return value, drift / widths + features.T @ (expit(scores) - right)

    bounds = [(None, None), (_LEAST_SLOPE, None), *[(None, None)] * len(names)]
    level, slope, *offsets = weights = minimize(loss, prior, jac=True, bounds=bounds).x

    # Keep the best-scored answers for as long as their mean chance of being right meets the aim.
    aim, scores = 1 - ERROR_BUDGET * (1 - precision), np.sort(features @ weights)[::-1]
    kept = int((expit(scores).cumsum() / np.arange(1, len(scores) + 1) >= aim).sum())
    # If even the best falls short, each later answer must reach the aim by itself.
    cut = scores[kept - 1] if kept else logit(aim)

    def floor(offset: float) -> float:
        return float(expit(middle + (cut - level - offset) / slope))

    return Floors(usual=floor(0), by_intent=dict(zip(names.tolist(), map(floor, offsets), strict=True)))
