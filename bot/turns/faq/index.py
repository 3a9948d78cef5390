"""The FAQ's questions, by their words and by their meaning."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from bot.turns.faq.confidence import WIDEST_MARGIN
from bot.turns.faq.near_misses import contradicts, leaves_doubt
from languages import BASE
from memory.encoder.base import Vectors
from memory.faq import FaqEntry
from router import Message
from router.catalogue import Signature, signature
from router.text.message import read

MOST_CHOICES = 4
_COMPARED = 250  # The nearest questions. One entry cannot fill them all with its phrasings.
_MOST_RIVALS = 20
_NEAR = 0.6  # Below this cosine, a question is about something else.
_CLOSE = 0.06  # A rival within this of the nearest question is as good a reading.
_TRANSLATION = 0.8  # From this cosine, questions in two languages are taken to be one.


class _Question(NamedTuple):
    entry: FaqEntry
    message: Message


class Nearest(NamedTuple):
    entries: list[FaqEntry]  # The nearest, and then those with other answers that are about as near.
    cosine: float
    margin: float
    doubtful: bool  # It may be offered, but not answered.
    english: bool  # Both the message and the question are.


class FaqIndex:
    """Built in a thread. It finds questions word for word at once, and by meaning once it has `vectors`."""

    def __init__(self, entries: Sequence[FaqEntry], earlier: "FaqIndex | None" = None) -> None:
        known = {one.message.text: one.message for one in earlier._questions} if earlier else {}
        self._questions: list[_Question] = [
            _Question(entry, known.get(text) or read(text))
            for entry in entries
            for text in (entry.question, *entry.phrasings)
        ]
        self._worded: dict[str | Signature, list[FaqEntry]] = {}
        for entry, message in self._questions:
            for key in (_letters(message), signature(message)):
                self._worded.setdefault(key, []).append(entry)
        self.entries = entries
        self.texts = [one.message.core for one in self._questions]
        self._vectors: Vectors | None = None

    def set_vectors(self, by_text: Mapping[str, Vectors]) -> None:
        self._vectors = np.array([by_text[text] for text in self.texts], np.float32) if self.texts else None

    def exact(self, message: Message) -> list[FaqEntry]:
        """The entries with this question, one for each answer. Case and courtesies do not count."""
        found = self._worded.get(_letters(message)) or self._worded.get(signature(message), [])
        return _by_answer(found)

    def nearest(self, message: Message, vector: Vectors) -> Nearest | None:
        if self._vectors is None:
            return None
        cosines = self._vectors @ vector
        if (best := cosines.max()) < _NEAR:
            return None
        near = np.flatnonzero(cosines >= best - WIDEST_MARGIN)
        rows = near[np.argsort(-cosines[near])][:_COMPARED].tolist()
        first, *others = self._untranslated(rows, message, self._vectors)
        (entry, asked), cosine = self._questions[first], min(1.0, float(cosines[first]))
        if contradicts(message, asked):
            return None
        unlike = (row for row in others if self._questions[row].entry.answer != entry.answer)
        rivals = [
            (self._questions[row].entry, cosine - float(cosines[row]))
            for row in islice(unlike, _MOST_RIVALS)
            if not contradicts(message, self._questions[row].message)
        ]
        close = _by_answer([entry, *(rival for rival, margin in rivals if margin <= _CLOSE)])
        margin = rivals[0][1] if rivals else WIDEST_MARGIN
        doubtful = len(close) > 1 or leaves_doubt(message, asked, cosine)
        return Nearest(close, cosine, margin, doubtful, message.language == asked.language == BASE)

    def _untranslated(self, rows: list[int], message: Message, vectors: Vectors) -> list[int]:
        """In an FAQ of several languages, a question's translation is no rival to it."""
        own = [row for row in rows if self._questions[row].message.language == message.language]
        return [row for row in rows if row in own or not (vectors[own] @ vectors[row] >= _TRANSLATION).any()]


def _by_answer(entries: Iterable[FaqEntry]) -> list[FaqEntry]:
    firsts: dict[str, FaqEntry] = {}
    for entry in entries:
        firsts.setdefault(entry.answer, entry)
    return list(firsts.values())


def _letters(message: Message) -> str:
    """The same in whichever language the text was read. Unlike its words, it tells "C#" from "C"."""
    return " ".join(unicodedata.normalize("NFKC", message.typed).casefold().split()).strip(" ¿¡?!.。")
