"""How likely it is that a message asks what a question asks."""

import math
from functools import cache
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from memory.recall.terms import stem
from router import Message
from router.stages.guards import two_requests

CALIBRATION = Path(__file__).with_name("calibration.json")
WIDEST_MARGIN = 0.15  # A wider one proves nothing: the question that was meant may be missing from the FAQ.
_SYNONYM = (
    0.91  # The cosine from which a word in the place of another, or one more, is taken to change nothing.
)
_SHARED_ENDING = 4


class Calibration(BaseModel):
    """A logistic regression over `features`, which `python -m benchmarks.faq --fit` writes."""

    encoder: str  # Another's cosines mean something else.
    bias: float
    weights: list[float]
    thresholds: dict[float, float]  # The confidence that gave each precision on the validation data.
    other_thresholds: dict[float, float]  # The encoder tells questions apart less well outside English.

    def confidence(self, cosine: float, margin: float) -> float:
        return 1 / (1 + math.exp(-self.bias - float(np.dot(self.weights, features(cosine, margin)))))

    def threshold(self, precision: float, english: bool) -> float:
        table = self.thresholds if english else self.other_thresholds
        return float(np.interp(precision, list(table), list(table.values())))


@cache
def shipped_calibration() -> Calibration:
    return Calibration.model_validate_json(CALIBRATION.read_bytes())


def features(cosine: float, margin: float) -> list[float]:
    """`margin` is the lead over the nearest question that has another answer."""
    return [-math.log(1.02 - cosine), min(margin, WIDEST_MARGIN)]


def contradicts(said: Message, asked: Message) -> bool:
    """Whether they differ in a way that changes the answer, and that the encoder hardly sees."""
    own, other = set(said.gist) - set(asked.gist), set(asked.gist) - set(said.gist)
    named, expected = _values(said), _values(asked)
    return (
        _denies(said) != _denies(asked)
        or bool(said.language == asked.language and named - expected and expected - named)
        or any(_differ_by_prefix(one, two) for one in own for two in other)
        or _is_opposite(said, asked)
        or _is_reversed(said.gist, asked.gist)
    )


def leaves_doubt(said: Message, asked: Message, cosine: float) -> bool:
    """True of a second request, and where shared words alone would make the cosine high.

    So it is of "debit card" for "credit card", and of "cancel it after it has shipped" for "cancel it".
    """
    own, other = set(said.gist) - set(asked.gist), set(asked.gist) - set(said.gist)
    echoes = len(own) == len(other) == 1 or _telling(said) > _telling(asked)
    return (echoes and cosine < _SYNONYM) or (two_requests(said) and not two_requests(asked))


def _telling(message: Message) -> set[str]:
    little = message.phrases("function").covered(message.gist)
    return {stem(key) for place, key in enumerate(message.gist) if place not in little}


def _is_opposite(said: Message, asked: Message) -> bool:
    def sides(message: Message, pair: str) -> list[bool]:
        return [bool(said.phrases.of((side.strip(),)).find(message.gist)) for side in pair.split("/")]

    pairs = (pair for pack in said.phrases.packs for pair in pack.lists.get("opposites", "").split(","))
    return any(
        sorted([sides(said, pair), sides(asked, pair)]) == [[False, True], [True, False]] for pair in pairs
    )


def _is_reversed(said: tuple[str, ...], asked: tuple[str, ...]) -> bool:
    """Whether two words have changed places around a third: "from savings to checking"."""
    shared = [word for word in said if said.count(word) == asked.count(word) == 1]
    pairs = zip(shared, sorted(shared, key=asked.index), strict=True)
    moved = [place for place, (one, two) in enumerate(pairs) if one != two]
    return len(moved) == 2 and moved[1] - moved[0] > 1


def _denies(message: Message) -> bool:
    return bool(message.phrases("negations").find(message.gist))


def _values(message: Message) -> set[str]:
    """Its numbers and days."""
    listed = message.phrases("numerals").covered(message.gist) | message.phrases("days").covered(message.gist)
    return {key for place, key in enumerate(message.gist) if key.isdecimal() or place in listed}


def _differ_by_prefix(one: str, two: str) -> bool:
    """As opposites do in many languages: "enable" and "disable", "import" and "export"."""
    size = max(_SHARED_ENDING, math.ceil(0.6 * min(len(one), len(two))))
    return one[-size:] == two[-size:] and one[:2] != two[:2]
