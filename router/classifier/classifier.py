"""The classifier as the router sees it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from threadpoolctl import threadpool_limits

from router.classifier.calibration import Calibration
from router.classifier.folds import HeldOut, hold_out
from router.classifier.ridge import Ridge, fit_ridge
from router.classifier.rows import NO_INTENT, Array, Source, join, make_rows
from router.classifier.screening import screen

# The shipped intents have thousands of examples, which say nothing of how well an operator's ten do.
# So each of the two groups is calibrated apart.
OWN, SHIPPED = "own", "shipped"


@dataclass(frozen=True)
class Guess:
    label: str
    confidence: float  # the probability that `label` is right


@dataclass(frozen=True)
class Classifier:
    """Names the label that a sentence is nearest to, and the probability that this is right."""

    labels: list[str]
    ridge: Ridge
    groups: list[str]  # of the labels
    calibrations: dict[str, Calibration]  # by group

    @property
    def warning(self) -> str | None:
        """Of the operator's own intents, as they cannot mend the shipped ones' lack of examples."""
        return self.calibrations[OWN].curve.warning if OWN in self.calibrations else None

    @classmethod
    def fit(cls, *rows: Any, **options: Any) -> Self:
        """Takes what `fit_and_hold_out` does."""
        return cls.fit_and_hold_out(*rows, **options)[0]

    @classmethod
    def fit_and_hold_out(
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
        shipped: Collection[str] = (),
    ) -> tuple[Self, dict[str, HeldOut]]:
        """Fit on unit vectors. Raises ValueError if there is no example, or the arguments do not line up.

        `background` was written for these intents, and is trusted: near misses belong there. `generic` is
        the shipped background: its rows that seem to belong to an intent are dropped, and the rest count
        for little unless they are nearest to a `shipped` label, for which they were written. `learned` rows
        train but never calibrate; a label of None makes a counter-example.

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
            ours = np.isin(names, list(shipped))
            rows = screen(join(parts), ours)
            held = hold_out(rows, ours)
            ridge = fit_ridge(rows, ours)
        groups = [SHIPPED if one else OWN for one in ours]
        members = {group: np.flatnonzero(np.equal(groups, group)) for group in sorted(set(groups))}
        seen = {group: held.for_group(own, group == SHIPPED) for group, own in members.items()}
        return cls(names, ridge, groups, {g: Calibration.fit(members[g], seen[g]) for g in seen}), seen

    def guess(self, vector: Array, text: str | None = None) -> Guess:
        scores = self.ridge.score(np.asarray(vector, np.float32), text or "")
        calibrations = list(self.calibrations.values())
        confidences = np.array([one.confidence(scores[:, one.members])[0] for one in calibrations])
        members = calibrations[confidences.argmax()].members
        return Guess(self.labels[members[scores[0, members].argmax()]], float(confidences.max()))

    def support(self, vector: Array, text: str, label: str) -> float:
        """The score of one label: near 1 if it is the sentence's, and near 0 if not."""
        return float(self.ridge.score(vector, text)[0, self.labels.index(label)])

    def threshold(self, precision: float) -> float:
        """The least confidence at which answers keep `precision`; above 1 if none does."""
        return max(one.curve.threshold(precision) for one in self.calibrations.values())
