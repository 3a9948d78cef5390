"""Scoring every entry against a message, by meaning, keywords, neighbours, speaker and date."""

import time
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from memory.encoder.base import Vectors
from memory.entries.entry import Kind, Status
from memory.recall.dates import DAY, named_span
from memory.recall.index import KINDS, Index, Mask, Rows
from memory.recall.signals import Scores, cosines, keywords
from memory.recall.terms import terms

# Weights are in standard deviations of the cosine. benchmarks/recall_locomo.py measures them.
KEYWORDS = 0.75
NEIGHBOUR = 0.4
SECOND_NEIGHBOUR = 0.25
ANSWER = 0.3
SPEAKER = 2.5
DATE = 4.0
TOLD_WITHIN = 7 * DAY  # An entry from up to a week after a named date may still be about it.
# Scores are divided by their spread. Without these floors a tiny spread would let one signal decide alone.
LEAST_COSINE_SPREAD, LEAST_BM25_SPREAD = 0.05, 0.5


class Ranking:
    """One message's scores for the rows of some indexes, laid end to end.

    Use it before the next `await`, since the indexes may then change.
    """

    def __init__(
        self,
        indexes: Sequence[Index],
        query: str,
        vector: Vectors | None,
        statuses: Sequence[Status] = ("active",),
        kinds: Sequence[Kind] = KINDS,
        asker: str = "",
    ) -> None:
        self.query = query
        self._vector = vector
        self.indexes = indexes
        self._space = indexes[0].space
        self._offsets = np.cumsum([0, *(len(index.keys) for index in indexes)])
        self.mask: Mask = np.concatenate([index.select(statuses, kinds, time.time()) for index in indexes])
        self.cosine = self.bm25 = self.shared = self.dated = self.score = np.zeros(len(self.mask))
        if not self.mask.any():
            return
        words = terms(query)
        self.cosine = cosines(indexes, vector)
        self.bm25, self.shared = keywords(indexes, words, self.mask)
        self.dated = self._dated()
        own = self._standard(self.cosine, LEAST_COSINE_SPREAD)
        own += KEYWORDS * self._standard(self.bm25, LEAST_BM25_SPREAD)
        by_speaker = self._by_speaker(words)
        if asker and not by_speaker.any():
            by_speaker = self._by_speaker(terms(asker)[:1])
        self.score = own + self._context(own) + SPEAKER * by_speaker + DATE * self.dated

    def best(self, count: int, among: Mask | None = None) -> Iterator[tuple[int, Index, int]]:
        """The top rows as (row in this ranking, index, row in that index). Of equals, the newer is first."""
        rows = np.flatnonzero(self.mask if among is None else self.mask & among)[::-1]
        if len(rows) > count:
            rows = rows[self.score[rows] >= np.partition(self.score[rows], -count)[-count]]
        for row in rows[np.argsort(-self.score[rows], kind="stable")][:count]:
            which = int(np.searchsorted(self._offsets, row, side="right")) - 1
            yield int(row), self.indexes[which], int(row - self._offsets[which])

    def column(self, name: str) -> NDArray[Any]:
        return np.concatenate([index[name] for index in self.indexes])

    def of_kind(self, kind: Kind) -> Mask:
        return np.asarray(self.column("kind") == KINDS.index(kind))

    def closeness(self) -> Scores:
        """The cosine once the direction common to all texts is taken out. NaN where a vector is missing."""
        if self._vector is None or self._space is None:
            return np.full(len(self.mask), np.nan)
        ours, theirs = float(self._vector @ self._space.common), self.column("common")
        lengths = np.sqrt(np.maximum((1 - ours**2) * (1 - theirs**2), 1e-6))
        return np.asarray((self.cosine - ours * theirs) / lengths)

    def on_topic(self) -> Mask:
        """Personal facts that bear on this kind of request."""
        topics = self._space.requests.near(self._vector) if self._space and self._vector is not None else 0
        return np.asarray(self.column("topics") & topics != 0)

    @cached_property
    def links(self) -> tuple[Rows, Rows]:
        """For each row, the row before it and the row after it, or -1. A last, extra row stands for -1."""
        sides = [
            [np.where(side >= 0, side + offset, -1) if offset else side for side in index.links()]
            for index, offset in zip(self.indexes, self._offsets, strict=False)
        ]
        before, after = (np.concatenate([*side, [-1]]) for side in zip(*sides, strict=True))
        return before, after

    def _standard(self, scores: Scores, least_spread: float) -> Scores:
        live = scores[self.mask]
        return np.asarray((scores - live.mean()) / max(float(live.std()), least_spread))

    def _context(self, own: Scores) -> Scores:
        """An answer often has none of the question's words, but the turns around it do."""
        before, after = self.links
        lent = np.append(np.maximum(own, 0) * self.mask, 0)
        earlier, later = lent[before], lent[after]
        answering = earlier * np.append(self.column("asks"), False)[before]
        near = NEIGHBOUR * np.maximum(earlier, later) + ANSWER * answering
        return np.asarray(near + SECOND_NEIGHBOUR * np.maximum(earlier[before], later[after]))[:-1]

    def _by_speaker(self, words: Sequence[str]) -> Mask:
        """The rows that were said by someone whose name is among these words."""
        return np.concatenate([index.spoken_by(words) for index in self.indexes])

    def _dated(self) -> Scores:
        at = self.column("at")
        span = named_span(self.query, time.time(), float(at[self.mask].max()))
        if span is None:
            return np.zeros(len(at))
        # The day on which a document was imported says nothing about it.
        late = np.clip((at - span[1]) / TOLD_WITHIN, 0, 1)
        return np.asarray((at >= span[0]) * (1 - late) * ~self.column("imported"))
