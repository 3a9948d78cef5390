"""What the tagger sees of each word: its vectors, its spelling and neighbours, and what readers find."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, pairwise

import numpy as np

from router.classifier.rows import Array
from router.encoder import Encoding
from router.intents.model import Slot
from router.patterns.search import Capture
from router.stages.captures import Captures
from router.tagger.crf import Chain, hashed
from router.text.message import Message
from router.text.tokens import shape


class Sentence:
    """An encoded message. Its features are worked out once, however many intents try to read it."""

    def __init__(self, captures: Captures, encoding: Encoding) -> None:
        self.captures = captures
        self.message = captures.message
        self.vector = encoding.vector
        self.layers = _word_layers(self.message, encoding)
        self.shapes = [shape(key) for key in self.message.keys]

    @cached_property
    def _spelling(self) -> Array:
        return hashed(_spelling(self.message, self.shapes))

    def by_word(self, slots: Sequence[Slot]) -> Chain:
        features = np.hstack([self._spelling, hashed(_hints(slots, self.captures))])
        return Chain(self.layers.reshape(len(features), -1), features)

    def as_whole(self, slots: Sequence[Slot], marks: Sequence[Capture]) -> Chain:
        """A chain of one place: the words outside the marks, and what kind of value each mark holds."""
        labels, kinds = list(self.shapes), []
        for name, start, end in marks:
            labels[start:end] = [f"{{{name}}}"] * (end - start)
            for slot in (slot for slot in slots if slot.name == name and not slot.free):
                for found in self.captures.everywhere(slot, self.message.language or "en"):
                    if found.start < end and start < found.end:
                        value = found.span.value if slot.type == "choice" else found.span.problem
                        kinds += [f"{name} is {slot.type}", f"{name} is {value}"]
        keys = [key for key, _ in groupby(labels[place] for place in self.message.kept)]
        pairs = map(" ".join, pairwise(["^", *keys, "$"]))
        # A slot's value would sway the sentence's vector more than the words that tell intents apart.
        meaning = self.vector[None, :0] if slots else self.vector[None]
        return Chain(meaning, hashed([list({*keys, *pairs, *kinds})]))


def _word_layers(message: Message, encoding: Encoding) -> Array:
    """For each word and layer, the mean of the tokens that overlap it. Courtesies get zeros."""
    words, tokens = np.array(message.core_spans), np.array(encoding.spans).reshape(-1, 2)
    overlap = ((words[:, :1] < tokens[:, 1]) & (tokens[:, 0] < words[:, 1:])).astype(np.float32)
    overlap /= np.maximum(overlap.sum(1, keepdims=True), 1)
    count, layers, width = encoding.tokens.shape
    means = overlap @ encoding.tokens.reshape(count, layers * width)
    return np.asarray(means.reshape(len(words), layers, width))


def _spelling(message: Message, shapes: list[str]) -> list[list[str]]:
    keys = ["^", "^", *shapes, "$", "$"]
    gaps = [message.gap(place) for place in range(len(shapes) + 1)]
    kept, found = set(message.kept), []
    for place, token in enumerate(message.tokens):
        far_left, left, key, right, far_right = keys[place : place + 5]
        found.append(
            [
                "bias" if place in kept else "courtesy",
                f"is {key}",
                f"starts {key[:3]}",
                f"ends {key[-3:]}",
                f"after {left}",
                f"before {right}",
                f"two after {far_left}",
                f"two before {far_right}",
                f"after {far_left} {left}",
                f"pair {left} {key}",
                f"pair before {key} {right}",
                f"gap {gaps[place]}",
                f"next gap {gaps[place + 1]}",
                f"capital {bool(place) and message.plain[token.start].isupper()}",
            ]
        )
    return found


def _hints(slots: Sequence[Slot], captures: Captures) -> list[list[str]]:
    """Where a typed slot's reader finds a value, and where a slot's `after` and `before` words stand."""
    message = captures.message
    # The last list takes what falls outside.
    found: list[list[str]] = [[] for _ in range(len(message.keys) + 1)]
    for slot in slots:
        values = [] if slot.free else captures.everywhere(slot, message.language or "en")
        for number, value in enumerate(values):
            for place in range(value.start, value.end):
                found[place].append(f"{'in' if place > value.start else 'at'} value {slot.name}")
            found[value.start - 1].append(f"before value {slot.name}")
            found[value.end].append(f"after value {slot.name}")
            # Which of two currencies is the source depends on their order and on words far from them.
            order = f"{slot.name} {number} of {len(values)}"
            found[value.start].append(order)
            if len(values) > 1:
                found[value.start] += [f"{order} with {shape(key)}" for key in set(message.gist)]
        for _, end in _cues(slot.after, message):
            found[end].append(f"cued {slot.name}")
        for start, _ in _cues(slot.before, message):
            found[start - 1].append(f"closed {slot.name}")
    return found[:-1]


def _cues(cues: tuple[str, ...], message: Message) -> list[tuple[int, int]]:
    return message.phrases.of(cues).find(message.keys) if cues else []
