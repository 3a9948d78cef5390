"""Comparing beliefs by their words. Vectors alone will not do: "likes tea" is close to "dislikes tea"."""

import regex

from languages import rule
from memory.recall.terms import stem

ALIKE = 0.82

_SINGLE = ("states_home", "states_name", "states_birthday")
_WORD = regex.compile(r"\p{Han}|[^\W\p{Han}]+[+#]*")
_SPECIFIC = regex.compile(
    r"[a-zA-Z\d._+-]+@[a-zA-Z\d.-]*[a-z]|https?://[!-~]+|\d+|(?<=[^.!?:\s]\s+)\p{Lu}\w*"
)


def gist(text: str) -> tuple[str, ...]:
    """The words that matter, in order, without negation and with one word for every kind of liking."""
    plain = rule("negation").sub(" ", rule("filler").sub(" ", rule("liking").sub(" like ", text)))
    return tuple(stem(word) for word in _WORD.findall(plain.casefold()))


def specifics(text: str) -> set[str]:
    """Names, numbers and addresses."""
    return {found.casefold() for found in _SPECIFIC.findall(text) if not rule("no_name").fullmatch(found)}


def opposed(one: str, other: str) -> bool:
    return bool(rule("negation").search(one)) != bool(rule("negation").search(other))


def repeats(new: str, old: str) -> bool:
    return gist(new) == gist(old) and not opposed(new, old)


def replaces(new: str, old: str) -> bool:
    """Its plain opposite, or another value of something that a person has one of."""
    if gist(new) == gist(old):
        return opposed(new, old)
    return any(rule(name).match(new) and rule(name).match(old) for name in _SINGLE)


def differs(new: str, old: str) -> bool:
    """Not to be merged, whatever a model says. "Prefers short answers" and "prefers long answers" differ."""
    ours, theirs = gist(new), gist(old)
    swapped = len(ours) == len(theirs) and (
        sorted(ours) == sorted(theirs) or sum(a != b for a, b in zip(ours, theirs, strict=True)) == 1
    )
    return opposed(new, old) or (swapped and ours != theirs) or not specifics(new) <= specifics(old)


def alike(new: str, old: str, cosine: float) -> bool:
    """The same belief, perhaps in other words."""
    return repeats(new, old) or (
        cosine >= ALIKE and not opposed(new, old) and specifics(new) <= specifics(old)
    )
