"""How strange the words are that a reading leaves outside its slots."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import log
from typing import NamedTuple, Self

import numpy as np

from router.classifier.rows import Array
from router.tagger.features import Sentence
from router.text.lexicon import background_counts
from router.text.tokens import shape

COMMON = 100  # Times in the shipped background, from which a word is not rare at all.
SMOOTHING = 0.002


class Unread(NamedTuple):
    """Of the words outside the slots that no example has there."""

    words: tuple[str, ...] = ()
    content: int = 0  # How many of them are not function words.
    rarity: float = 0  # Of those, summed. "Narnia" matters more than "again".
    distance: float = 0  # The largest, from the nearest word that an example has. "Toss" is near "flip".
    # The rest are of all the words outside the slots.
    telling: float = 0  # How much likelier the most telling is in the tool's requests than in other messages.
    foreign: float = 0  # Summed, how much likelier they are in other messages.


@dataclass(frozen=True)
class Vocabulary:
    """The words that frame a tool's requests, with their mean vectors in the encoder's lowest layer."""

    shares: dict[str, float]  # Of one language's examples, those that have the word.
    centre: Array
    vectors: Array  # As int8. In floats they would be half of the whole fit.
    scale: float = 1  # Turns them into unit vectors.

    @classmethod
    def fit(cls, frames: Sequence[tuple[Sentence, list[int]]], others: Iterable[str]) -> Self:
        """`others` are words that have no vector, from patterns."""
        sums: dict[str, list[Array]] = {}
        for sentence, places in frames:
            for place in places:
                sums.setdefault(sentence.shapes[place], []).append(sentence.layers[place, :1].ravel())
        sizes = Counter(one.message.language for one, _ in frames)
        counts = Counter(
            (word, one.message.language)
            for one, places in frames
            for word in {one.shapes[at] for at in places}
        )
        shares = dict.fromkeys(map(shape, others), 1 / (len(frames) + 1))
        for (word, language), count in counts.items():
            # A language with next to no examples must not make each of their words look usual.
            shares[word] = max(shares.get(word, 0), count / (max(sizes[language], len(frames) / 10) + 1))
        if not sums:
            return cls(shares, np.zeros(0), np.zeros((0, 0)))
        means = np.array([np.mean(vectors, axis=0, dtype=np.float32) for vectors in sums.values()])
        centre = means.mean(0)
        units = _unit(means - centre)
        scale = float(np.abs(units).max()) / 127 or 1
        return cls(shares, centre, np.rint(units / scale).astype(np.int8), scale)

    def unread(self, sentence: Sentence, frame: list[int]) -> Unread:
        language = sentence.message.language
        odds = [self._log_odds(sentence.shapes[place], language) for place in frame] or [0]
        whole = max(odds), -sum(min(0, one) for one in odds)
        if not (strange := [place for place in frame if sentence.shapes[place] not in self.shares]):
            return Unread((), 0, 0, 0, *whole)
        keys = sentence.message.keys
        content = sorted(set(strange) - sentence.message.phrases("function").covered(keys))
        distance = 1.0 if content else 0
        if content and self.vectors.size:
            alike = _unit(sentence.layers[content, 0] - self.centre) @ self.vectors.T
            distance = 1 - self.scale * float(alike.max(1).min())
        rarity = sum(_rarity(keys[place], language) for place in content)
        return Unread(tuple(keys[place] for place in strange), len(content), rarity, distance, *whole)

    def _log_odds(self, word: str, language: str | None) -> float:
        counts, total = background_counts(language)
        return log((self.shares.get(word, 0) + SMOOTHING) / (counts[word] / total + SMOOTHING))


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6))


def _rarity(key: str, language: str | None) -> float:
    return 1 if key.isdecimal() else max(0, 1 - log(1 + background_counts(language)[0][key]) / log(COMMON))
