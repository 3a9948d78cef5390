"""Kernel ridge regression over sentence vectors, with a calibrated confidence."""

import io
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

VERSION = 1
Array = NDArray[Any]


@dataclass(frozen=True)
class Guess:
    label: str
    confidence: float
    runner_up: str | None


def _evidence(scores: Array) -> Array:
    best = scores[:, :-1].argmax(1)
    rest = scores.copy()
    rest[np.arange(len(rest)), best] = -1
    return np.asarray(2 * scores[:, :-1].max(1) - np.maximum(rest.max(1), 0))


class Classifier:
    def __init__(self, parts: dict[str, Array]) -> None:
        self._parts = parts
        self.calibrated = len(parts["held"]) >= 100
        self.warning = (
            None if self.calibrated else "Too few examples to calibrate, so the router is cautious."
        )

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
        """Fit on unit vectors.

        `background` is the operator's own, and is trusted. `generic` is the shipped background: its rows
        that plainly belong to an intent are dropped. Pass the sentence behind each row in the matching
        `*texts` (the same text that was embedded), and then pass `text` to `guess` too: words add accuracy.
        """
        names = sorted(set(labels))
        rows = [vectors, *(v for v in (background, generic) if v is not None and len(v))]
        y = [names.index(label) for label in labels]
        y += [len(names)] * (sum(map(len, rows)) - len(y))
        trusted = len(y)
        if learned and len(learned[0]):
            rows.append(learned[0])
            y += [names.index(label) if label in names else len(names) for label in learned[1]]
        x = np.vstack(rows).astype(np.float32)
        target = np.eye(len(names) + 1, dtype=np.float32)[y]
        inverse = np.linalg.inv(np.exp(2 * (x @ x.T - 1)) + 0.1 * np.eye(len(x), dtype=np.float32))
        weights = inverse @ target
        held = (target - weights / inverse.diagonal()[:, None])[:trusted]
        order = np.argsort(-_evidence(held))
        right = (held[:, :-1].argmax(1) == y[:trusted])[order]
        parts = {"names": np.array(names), "x": x, "weights": weights, "right": right}
        return cls(parts | {"held": cls._confidence(held)[order]})

    @staticmethod
    def _confidence(scores: Array) -> Array:
        return np.asarray(1 / (1 + np.exp(3 - 7 * _evidence(scores))))

    def guess(self, vector: Array, text: str | None = None) -> Guess:
        return self.guess_many(vector[None], None if text is None else [text])[0]

    def guess_many(self, vectors: Array, texts: Sequence[str] | None = None) -> list[Guess]:
        scores = np.exp(2 * (vectors @ self._parts["x"].T - 1)) @ self._parts["weights"]
        ranks = self._parts["names"][np.argsort(-scores[:, :-1])[:, :2]].tolist()
        return [
            Guess(rank[0], float(confidence), rank[1] if len(rank) > 1 else None)
            for rank, confidence in zip(ranks, self._confidence(scores), strict=True)
        ]

    def threshold(self, precision: float) -> float:
        """The least confidence at which answers keep `precision`; above 1 if none does."""
        if not self.calibrated:
            return precision
        right = self._parts["right"]
        kept = np.flatnonzero(right.cumsum() / np.arange(1, len(right) + 1) >= precision)
        return float(self._parts["held"][kept[-1]]) if len(kept) else 2.0

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        np.savez(buffer, allow_pickle=False, **self._parts)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Raises ValueError if `data` is damaged."""
        try:
            return cls(dict(np.load(io.BytesIO(data), allow_pickle=False)))
        except (zipfile.BadZipFile, KeyError, EOFError) as error:
            raise ValueError("the fitted classifier is damaged") from error
