"""Finds the note, reminder or list item that a few words refer to."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

_HAN = "㐀-鿿"
_WORD = re.compile(rf"[{_HAN}]+|[^\W_{_HAN}]+")
_LITTLE = re.compile(
    r"\b(?:a|an|the|my|some|i|am|is|are|that|about|to|of|and)\b|'[sm]\b|关于|那个|[我的了是和]"
)


def terms(text: str) -> list[str]:
    """The words that carry meaning. A text with none, such as an emoji, stands for itself."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return [_stem(word) for word in _WORD.findall(_LITTLE.sub(" ", folded))] or folded.split()


def mentions(text: str, query: str) -> bool:
    """Whether every term of the query is in the text. Chinese has no spaces, so there a part will do."""
    known, wanted = terms(text), terms(query)
    joined = "".join(known)
    return bool(wanted) and all(term in (joined if re.match(f"[{_HAN}]", term) else known) for term in wanted)


def matches(query: str, things: Iterable[T], text: Callable[[T], str]) -> list[T]:
    """The things whose text is the query, or failing that those that mention it."""
    near = [thing for thing in things if mentions(text(thing), query)]
    return [thing for thing in near if terms(text(thing)) == terms(query)] or near


def _stem(word: str) -> str:
    """Makes a word equal its plural: "berry" and "berries", "cookie" and "cookies"."""
    if not word.isalpha() or len(word) < 3:
        return word
    return re.sub(r"(?:ies|ie|y)$", "i", re.sub(r"(?:(?<=[sxzho])es?|(?<!s)s)$", "", word))
