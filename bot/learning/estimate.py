"""What a fit promises, from the trusted sentences that it scored without having seen them."""

from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel

from router.training import unpack

_POINTS = 100
_LEAST_CONFIDENCE = 0.5


class Point(BaseModel):
    threshold: float
    precision: float
    coverage: float


@dataclass(frozen=True, slots=True)
class Estimate:
    calibrated: bool = False
    chosen: Point | None = None  # At the router's own threshold. None if it would answer nothing.
    curve: tuple[Point, ...] = ()

    def mistakes(self, reach: float) -> float:
        """The share of wrong answers, averaged over coverages below `reach`. One point would be too noisy."""
        if not self.curve:
            return 1
        coverages, precisions = zip(*((point.coverage, point.precision) for point in self.curve), strict=True)
        steps = reach * np.linspace(0.1, 0.8, _POINTS)
        return 1 - float(np.interp(steps, coverages, precisions, right=_LEAST_CONFIDENCE).mean())


def estimate(fitted: bytes | None, examples: int, precision: float) -> Estimate:
    """`examples` is the number of trusted ones. Patterns and guards are not counted."""
    classifier = unpack(fitted) if fitted else None
    if classifier is None:
        return Estimate()
    confidences, precisions = classifier.curve()

    def point(threshold: float) -> Point | None:
        if not (answers := int((confidences >= threshold).sum())):
            return None
        right = float(precisions[answers - 1])
        return Point(threshold=threshold, precision=right, coverage=min(1, right * answers / examples))

    likely = confidences[confidences >= _LEAST_CONFIDENCE]
    steps = np.unique(np.linspace(0, len(likely) - 1, _POINTS, dtype=int)) if len(likely) else ()
    curve = filter(None, (point(float(likely[step])) for step in steps))
    return Estimate(classifier.calibrated, point(classifier.threshold(precision)), tuple(curve))
