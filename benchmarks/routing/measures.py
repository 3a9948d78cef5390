"""Precision is right answers over all answers. Coverage is right answers over the queries in scope."""

import numpy as np

HEADER = (
    "| Router | Best coverage | Own threshold: precision | and coverage | Calibration error "
    "| Fit | Peak memory | Decision |\n" + "|---" * 8 + "|"
)


def curve(guesses: list, truths: list) -> tuple[np.ndarray, np.ndarray]:
    """Coverage and precision at every threshold, from the strictest."""
    confidences, right = _ranked(guesses, truths)
    # No threshold can part equal confidences.
    ends = np.flatnonzero(np.diff(confidences, append=-np.inf))
    hits = right.cumsum()[ends]
    return hits / _in_scope(truths), hits / (ends + 1)


def best_coverage(guesses: list, truths: list, precision: float) -> float:
    coverages, precisions = curve(guesses, truths)
    return float(coverages[precisions >= precision].max(initial=0))


def operating_point(answers: list, truths: list) -> tuple[float, float]:
    """Coverage and precision of the answers really given."""
    right = [answer == truth for answer, truth in zip(answers, truths, strict=True) if answer is not None]
    return sum(right) / _in_scope(truths), sum(right) / len(right) if right else float("nan")


def calibration_error(guesses: list, truths: list) -> float:
    """The mean gap between confidence and accuracy, over ten bins of equal width."""
    confidences, right = _ranked(guesses, truths)
    bins = np.minimum(confidences * 10, 9).astype(int)
    return float(np.abs(np.bincount(bins, confidences - right)).sum() / len(right))


def table_row(name: str, result: dict, truths: list, precision: float) -> str:
    own = ["n/a"] * 3
    if result["answers"] is not None:
        coverage, reached = operating_point(result["answers"], truths)
        own = [f"{share:.1%}" for share in (reached, coverage, calibration_error(result["guesses"], truths))]
    cells = [
        name,
        f"{best_coverage(result['guesses'], truths, precision):.1%}",
        *own,
        f"{result['fit_seconds']:.1f} s",
        f"{result['peak_bytes'] / 1e6:.0f} MB",
        f"{result['decision_seconds'] * 1000:.2f} ms",
    ]
    return f"| {' | '.join(cells)} |"


def _ranked(guesses: list, truths: list) -> tuple[np.ndarray, np.ndarray]:
    pairs = zip(guesses, truths, strict=True)
    given = np.array([(score, label == truth) for (label, score), truth in pairs if label is not None])
    confidences, right = given[np.argsort(-given[:, 0])].T
    return confidences, right


def _in_scope(truths: list) -> int:
    return sum(truth is not None for truth in truths)
