"""Reading an encoder's vectors: what all texts have in common, and a few everyday topics."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from languages import rule
from memory.encoder.base import Encoder, Vectors, unit_rows

FACT_ON_TOPIC, REQUEST_ON_TOPIC = 0.35, 0.42


def unframed(text: str) -> str:
    """The text to embed. "The user" is cut, as it makes "is vegetarian" seem to be about computers."""
    return re.sub(f"(?im)^(?:{rule('frame').pattern})", "", text) or text


@dataclass(frozen=True, slots=True)
class Anchors:
    """Sample sentences of each topic. A text is on a topic if it is near one of them."""

    vectors: Vectors
    topics: list[int]  # One bit each.
    least: float

    def near(self, vector: Vectors) -> int:
        """The topics of a vector, as bits."""
        return sum({self.topics[row] for row in np.flatnonzero(self.vectors @ vector >= self.least)})


@dataclass(frozen=True, slots=True)
class Space:
    """What recall needs to know about one encoder's vectors."""

    common: Vectors  # With this direction taken out, unrelated texts score near zero.
    facts: Anchors
    requests: Anchors


def measure_space(encoder: Encoder) -> Space:
    """It blocks while some forty short texts are embedded."""
    given = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    [common] = unit_rows(np.mean(encoder.encode(given["anything"]), axis=0, keepdims=True))

    def anchors(side: str, least: float) -> Anchors:
        pairs = [
            (1 << bit, text) for bit, topic in enumerate(given["topics"].values()) for text in topic[side]
        ]
        vectors = encoder.encode([text for _, text in pairs])
        return Anchors(
            unit_rows(vectors - np.outer(vectors @ common, common)), [bit for bit, _ in pairs], least
        )

    return Space(common, anchors("facts", FACT_ON_TOPIC), anchors("requests", REQUEST_ON_TOPIC))
