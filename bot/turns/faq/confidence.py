"""How likely it is that a message asks what a question asks."""

import math
from functools import cache
from pathlib import Path

import numpy as np
from pydantic import BaseModel

CALIBRATION = Path(__file__).with_name("calibration.json")
WIDEST_MARGIN = 0.15  # A wider one proves nothing: the question that was meant may be missing from the FAQ.


class Calibration(BaseModel):
    """A logistic regression over `features`, which `python -m benchmarks.faq --fit` writes."""

    encoder: str  # Another's cosines mean something else.
    bias: float
    weights: list[float]
    thresholds: dict[float, float]  # The confidence that gave each precision on the validation data.
    other_thresholds: dict[float, float]  # The encoder tells questions apart less well outside English.

    def confidence(self, cosine: float, margin: float) -> float:
        return 1 / (1 + math.exp(-self.bias - float(np.dot(self.weights, features(cosine, margin)))))

    def threshold(self, precision: float, english: bool) -> float:
        table = self.thresholds if english else self.other_thresholds
        return float(np.interp(precision, list(table), list(table.values())))


@cache
def shipped_calibration() -> Calibration:
    return Calibration.model_validate_json(CALIBRATION.read_bytes())


def features(cosine: float, margin: float) -> list[float]:
    """`margin` is the lead over the nearest question that has another answer."""
    return [-math.log(1.02 - cosine), min(margin, WIDEST_MARGIN)]
