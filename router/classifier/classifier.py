"""The classifier as the router sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from threadpoolctl import threadpool_limits

from router.classifier.calibration import NEVER, Calibration
from router.classifier.folds import HeldOut, hold_out
from router.classifier.ridge import Ridge, fit_ridge
from router.classifier.rows import NO_INTENT, Array, Source, join, make_rows
from router.classifier.screening import screen
from router.classifier.storage import pack, unpack
from router.classifier.words import word_vectors

ENOUGH_EXAMPLES = 100
ENOUGH_BACKGROUND = 20


@dataclass(frozen=True)
class Guess:
    label: str
    confidence: float  # the probability that `label` is right
    runner_up: str | None


class Classifier:
    def __init__(
        self, labels: list[str], ridge: Ridge, calibration: Calibration, warning: str | None
    ) -> None:
        self._labels = labels
        self._ridge = ridge
        self._calibration = calibration
        self.warning = warning
        self.calibrated = warning is None

    @classmethod
    def fit(
        cls,
        vectors: Array,
        labels: Sequence[str],
        background: Array,
        learned: tuple[Array, Sequence[str | None]] | None = None,
        *,
        generic: Array | None = None,
        texts: Sequence[str] | None = None,
        background_texts: Sequence[str] | None = None,
        generic_texts: Sequence[str] | None = None,
        learned_texts: Sequence[str] | None = None,
    ) -> Self:
        """Fit on unit vectors. Raises ValueError if there is no example, or the arguments do not line up.

        `background` was written for these intents, and is trusted: near misses belong there. `generic` is
        the shipped background: its rows that seem to belong to an intent are dropped, and the rest count
        for little. `learned` rows train but never calibrate; a label of None makes a counter-example.

        Pass the sentence behind each row in the matching `*texts`, and then pass `text` to `guess` too:
        words add accuracy.
        """
        if not len(labels):
            raise ValueError("a classifier needs at least one example")
        names = sorted({*labels, *(label for label in (learned[1] if learned else ()) if label is not None)})
        index: dict[str | None, int] = {None: NO_INTENT} | {name: i for i, name in enumerate(names)}
        parts = [make_rows(Source.EXAMPLE, vectors, [index[label] for label in labels], texts)]
        if len(background):
            parts.append(
                make_rows(Source.BACKGROUND, background, [NO_INTENT] * len(background), background_texts)
            )
        if generic is not None and len(generic):
            parts.append(make_rows(Source.GENERIC, generic, [NO_INTENT] * len(generic), generic_texts))
        if learned is not None and len(learned[1]):
            intents = [index[label] for label in learned[1]]
            parts.append(make_rows(Source.LEARNED, learned[0], intents, learned_texts))
        # BLAS threads spin while they wait: on a busy machine they slow both the fit and the turns.
        with threadpool_limits(1, "blas"):
            rows = screen(join(parts), len(names))
            held = hold_out(rows, len(names))
            return cls(names, fit_ridge(rows, len(names)), Calibration.fit(held), _warning(held))

    def guess(self, vector: Array, text: str | None = None) -> Guess:
        return self.guess_many(vector[None], None if text is None else [text])[0]

    def guess_many(self, vectors: Array, texts: Sequence[str] | None = None) -> list[Guess]:
        if not len(vectors):
            return []
        words = word_vectors([""] * len(vectors) if texts is None else texts)
        scores = self._ridge.scores(np.asarray(vectors, np.float32), words)
        ranks = [[self._labels[i] for i in rank] for rank in np.argsort(-scores, axis=1)[:, :2]]
        return [
            Guess(rank[0], float(confidence), rank[1] if len(rank) > 1 else None)
            for rank, confidence in zip(ranks, self._calibration.confidence(scores), strict=True)
        ]

    def threshold(self, precision: float) -> float:
        """The least confidence at which answers keep `precision`; above 1 if none does."""
        if precision >= 1:
            return NEVER
        # With no average to rely on, each answer must reach the precision by itself.
        return self._calibration.threshold(precision) if self.calibrated else precision

    def curve(self) -> tuple[Array, Array]:
        """The held-out sentences' confidences, falling, and the precision of the answers down to each."""
        return self._calibration.confidences, self._calibration.precisions

    def to_bytes(self) -> bytes:
        return pack(self._labels, self._ridge, self._calibration, self.warning)

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Raises ValueError if `data` is damaged, or from another version."""
        return cls(*unpack(data))


def _warning(held: HeldOut) -> str | None:
    examples = int((held.sources == Source.EXAMPLE).sum())
    background = int(np.isin(held.sources, [Source.BACKGROUND, Source.GENERIC]).sum())
    if examples < ENOUGH_EXAMPLES:
        lack = f"Too few varied examples to calibrate ({examples}; it takes {ENOUGH_EXAMPLES})"
    elif background < ENOUGH_BACKGROUND:
        lack = f"Too little background to calibrate ({background}; it takes {ENOUGH_BACKGROUND})"
    else:
        return None
    return f"{lack}, so the router is cautious: it answers only messages that are close to an example."
