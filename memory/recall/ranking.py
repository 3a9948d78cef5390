"""Joining the signals into one order."""

import time
from collections.abc import Iterator, Sequence

import numpy as np

from memory.encoder.base import Vectors
from memory.entries.entry import Kind, Status
from memory.recall.dates import DAY, named_span
from memory.recall.index import KINDS, Index, Mask, Rows
from memory.recall.signals import Scores, column, cosines, keywords
from memory.recall.terms import terms

KEYWORDS = 1.0  # All weights are in standard deviations of the cosine.
NEIGHBOUR = 0.3
ANSWER = 0.3
SECOND_NEIGHBOUR = 0.2
VOICE = 2.0
DATE = 3.0
TOLD_WITHIN = 7 * DAY  # People speak of a day for some days after it.


class Ranking:
    """One message against some indexes. Use it before the next `await`, since indexes change."""

    def __init__(
        self,
        indexes: Sequence[Index],
        query: str,
        vector: Vectors | None,
        statuses: Sequence[Status] = ("active",),
        kinds: Sequence[Kind] = KINDS,
    ) -> None:
        self._indexes = indexes
        self._offsets = np.cumsum([0, *(len(index.keys) for index in indexes)])
        self.mask: Mask = np.concatenate([index.select(statuses, kinds, time.time()) for index in indexes])
        self.cosine = self.bm25 = self.shared = self.dated = self.score = np.zeros(len(self.mask))
        if not self.mask.any():
            return
        words = terms(query)
        self.cosine = cosines(indexes, vector)
        self.bm25, self.shared = keywords(indexes, words, self.mask)
        self.dated = self._dated(query)
        own = self._standard(self.cosine) + KEYWORDS * self._standard(self.bm25)
        self.score = own + self._context(own) + VOICE * self._voiced(words) + DATE * self.dated

    def best(self, count: int, among: Mask | None = None) -> Iterator[tuple[int, Index, int]]:
        """Each row's number here, its index, and its number there. Of equals, the newer comes first."""
        rows = np.flatnonzero(self.mask if among is None else self.mask & among)[::-1]
        if len(rows) > count:
            rows = rows[self.score[rows] >= np.partition(self.score[rows], -count)[-count]]
        for row in rows[np.argsort(-self.score[rows], kind="stable")][:count]:
            which = int(np.searchsorted(self._offsets, row, side="right")) - 1
            yield int(row), self._indexes[which], int(row - self._offsets[which])

    def links(self) -> tuple[Rows, Rows]:
        """The rows before and after. One more row, numbered -1, stands for none."""
        sides = [
            [np.where(side >= 0, side + offset, -1) for side in index.links()]
            for index, offset in zip(self._indexes, self._offsets, strict=False)
        ]
        before, after = (np.concatenate([*side, [-1]]) for side in zip(*sides, strict=True))
        return before, after

    def _standard(self, scores: Scores) -> Scores:
        live = scores[self.mask]
        return np.asarray((scores - live.mean()) / max(float(live.std()), 0.05))

    def _context(self, own: Scores) -> Scores:
        """An answer often has none of the question's words, but the turns around it do."""
        before, after = self.links()
        lent = np.append(np.maximum(own, 0) * self.mask, 0)
        asks = np.append(column(self._indexes, "asks"), 0)
        near = NEIGHBOUR * np.maximum(lent[before], lent[after]) + ANSWER * (lent * asks)[before]
        return np.asarray(near + SECOND_NEIGHBOUR * np.maximum(lent[before[before]], lent[after[after]]))[:-1]

    def _voiced(self, words: Sequence[str]) -> Scores:
        """Where several people speak, what the one who is named said."""
        named = [[index.voices[word] for word in words if word in index.voices] for index in self._indexes]
        return np.concatenate(
            [np.isin(one["voice"], ids) for one, ids in zip(self._indexes, named, strict=True)]
        )

    def _dated(self, query: str) -> Scores:
        at = column(self._indexes, "at")
        span = named_span(query, time.time(), float(at[self.mask].max()))
        if span is None:
            return np.zeros(len(at))
        late = np.clip((at - span[1]) / TOLD_WITHIN, 0, 1)
        return np.asarray((at >= span[0]) * (1 - late))
