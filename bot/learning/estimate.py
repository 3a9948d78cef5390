"""What a fit promises, from the trusted sentences that it scored without having seen them."""

from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel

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


def estimate(fitted: bytes | None, precision: float, whole_calls: bool) -> Estimate:
    """Of whole calls, or of the classifier's guesses alone."""
    from router.learned.model import Model  # It imports SciPy, which a start should not wait for.

    if (model := Model.from_bytes(fitted) if fitted else None) is None:
        return Estimate()
    curve = model.curve(whole_calls)

    def point(threshold: float) -> Point | None:
        if (last := int((curve.confidences >= threshold).sum()) - 1) < 0:
            return None
        return Point(threshold=threshold, precision=curve.precisions[last], coverage=curve.coverages[last])

    likely = curve.confidences[curve.confidences >= _LEAST_CONFIDENCE]
    steps = np.unique(np.linspace(0, len(likely) - 1, _POINTS, dtype=int)) if len(likely) else ()
    points = filter(None, (point(float(likely[step])) for step in steps))
    return Estimate(not curve.warning, point(curve.threshold(precision)), tuple(points))
