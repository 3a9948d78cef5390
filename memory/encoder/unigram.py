"""A Unigram (SentencePiece) vocabulary that stays on disk.

The `tokenizers` library builds a tree of a multilingual vocabulary in memory, which costs more memory and
start time than the model itself. This finds the same pieces by binary search in a mapped file.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

PIECES = "pieces.npy"
SCORES = "scores.npy"
IDS = "ids.npy"
# SentencePiece's own figure: an unknown character scores this much below the rarest piece.
UNKNOWN_PENALTY = 10.0
# Scripts without spaces give whole sentences as words, and those seldom come again.
LONGEST_REMEMBERED_WORD = 24

Piece = tuple[int, int, int]  # Its id, and its start and end in the word.


def _key(piece: str) -> bytes:
    # NumPy drops trailing zero bytes, so a byte that UTF-8 never uses closes each key.
    return piece.encode() + b"\xff"


def save_vocabulary(vocabulary: Sequence[tuple[str, float]], folder: Path) -> None:
    keys = np.array([_key(piece) for piece, _ in vocabulary])
    order = np.argsort(keys, kind="stable")
    np.save(folder / PIECES, keys[order])
    np.save(folder / SCORES, np.array([score for _, score in vocabulary])[order])
    np.save(folder / IDS, order.astype(np.int32))


class Unigram:
    def __init__(self, folder: Path, unknown_id: int, longest_piece: int) -> None:
        self._pieces, self._scores, self._ids = (
            np.asarray(np.load(folder / file, mmap_mode="r")) for file in (PIECES, SCORES, IDS)
        )
        self._unknown_id = unknown_id
        self._unknown_score = float(self._scores.min()) - UNKNOWN_PENALTY
        self._longest = longest_piece
        self._remembered = lru_cache(4096)(self._best_split)

    def split(self, word: str) -> list[Piece]:
        return self._remembered(word) if len(word) <= LONGEST_REMEMBERED_WORD else self._best_split(word)

    def _best_split(self, word: str) -> list[Piece]:
        """Viterbi: for each position, the best score that reaches it, from where, and by which piece."""
        best = [(0.0, 0, 0)] + [(-math.inf, 0, 0)] * len(word)
        for start, end, piece, score in self._candidates(word):
            if (total := best[start][0] + score) > best[end][0]:
                best[end] = (total, start, piece)
        pieces: list[Piece] = []
        end = len(word)
        while end:
            _, start, piece = best[end]
            # A run of unknown characters is one token.
            if piece == self._unknown_id and pieces and pieces[-1][0] == piece:
                end = pieces.pop()[2]
            pieces.append((piece, start, end))
            end = start
        return pieces[::-1]

    def _candidates(self, word: str) -> list[tuple[int, int, int, float]]:
        """Every part of the word that is a piece or a single character, in order of their starts."""
        spans = [
            (start, end)
            for start in range(len(word))
            for end in range(start + 1, min(start + self._longest, len(word)) + 1)
        ]
        # A key too long for the table loses its closing byte here, and so matches nothing.
        keys = np.array([_key(word[start:end]) for start, end in spans], dtype=self._pieces.dtype)
        rows = np.searchsorted(self._pieces, keys, side="right") - 1
        known = self._pieces[rows] == keys
        ids = np.where(known, self._ids[rows], self._unknown_id).tolist()
        scores = np.where(known, self._scores[rows], self._unknown_score).tolist()
        return [
            (start, end, piece, score)
            for (start, end), found, piece, score in zip(spans, known.tolist(), ids, scores, strict=True)
            if found or end == start + 1
        ]
