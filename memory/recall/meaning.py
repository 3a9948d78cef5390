"""Keeping what all texts have in common out of their vectors."""

import re

import numpy as np

from memory.encoder import Embedder
from memory.encoder.base import Vectors

_FRAME = re.compile(r"^(?:(?:The )?[Uu]ser(?:['’]s|:)? |用户的?|Assistant: |Situation: )", re.MULTILINE)

# Model-written, and about nothing in particular.
_ANYTHING = [
    "Hello there.",
    "Thank you very much.",
    "Okay, that is fine.",
    "Can you tell me something?",
    "I am not sure about that.",
    "The train was late again.",
    "Prices rose last quarter.",
    "She painted the fence green.",
    "Water boils when it is heated.",
    "The committee met on Tuesday.",
    "Please send the file.",
    "He scored in the final minute.",
    "What does this word mean?",
    "The river runs to the sea.",
    "你好，谢谢。",
    "今天有一个会议。",
]


def unframed(text: str) -> str:
    """What is embedded of an entry. "The user" pulls "is vegetarian" away from dinner, towards computers."""
    return _FRAME.sub("", text) or text


async def common_direction(embedder: Embedder) -> Vectors | None:
    """Where this encoder puts any text at all. With that taken out, unrelated texts score near zero."""
    vectors = await embedder.embed_many(_ANYTHING)
    if vectors is None:
        return None
    mean = vectors.mean(axis=0)
    return np.asarray(mean / np.linalg.norm(mean), np.float32)
