"""Messages that the encoder takes for a question, though they ask something else.

A cosine hardly notices one changed word, and an FAQ has no examples from which to learn the difference. So
the words are compared.
"""

import math

from memory.recall.terms import stem
from router import Message
from router.stages.guards import two_requests

_SYNONYM = 0.91  # From this cosine, one changed or added word is taken to mean the same.
_SHARED_ENDING = 4


def contradicts(said: Message, asked: Message) -> bool:
    """Whether the question's answer would be wrong, so that it is not even offered."""
    own, other = set(said.gist) - set(asked.gist), set(asked.gist) - set(said.gist)
    named, expected = _numbers_and_days(said), _numbers_and_days(asked)
    return (
        _denies(said) != _denies(asked)
        or bool(said.language == asked.language and named - expected and expected - named)
        or any(_differ_by_prefix(one, two) for one in own for two in other)
        or _is_opposite(said, asked)
        or _is_reversed(said.gist, asked.gist)
    )


def leaves_doubt(said: Message, asked: Message, cosine: float) -> bool:
    """Whether the question may be offered, but not answered."""
    own, other = set(said.gist) - set(asked.gist), set(asked.gist) - set(said.gist)
    swapped = len(own) == len(other) == 1  # "debit card" for "credit card"
    narrower = content_words(said) > content_words(asked)  # "cancel it after it has shipped"
    return ((swapped or narrower) and cosine < _SYNONYM) or (two_requests(said) and not two_requests(asked))


def content_words(message: Message) -> set[str]:
    little = message.phrases("function").covered(message.gist)
    return {stem(key) for place, key in enumerate(message.gist) if place not in little}


def _is_opposite(said: Message, asked: Message) -> bool:
    """Whether each has one side of a pair such as "before / after", and lacks the other."""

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


def _numbers_and_days(message: Message) -> set[str]:
    listed = message.phrases("numerals").covered(message.gist) | message.phrases("days").covered(message.gist)
    return {key for place, key in enumerate(message.gist) if key.isdecimal() or place in listed}


def _differ_by_prefix(one: str, two: str) -> bool:
    """As opposites do in many languages: "enable" and "disable", "import" and "export"."""
    size = max(_SHARED_ENDING, math.ceil(0.6 * min(len(one), len(two))))
    return one[-size:] == two[-size:] and one[:2] != two[:2]
