"""Tells English from Chinese, and both from the languages that have no pack."""

from collections.abc import Container, Sequence
from functools import cache, lru_cache

import regex

from router.text.lexicon import listed, shipped_background
from router.text.tokens import words

_HAN = regex.compile(r"\p{Han}")
_LATIN = regex.compile(r"\p{Latin}")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")


@cache
def _foreign() -> frozenset[str]:
    return frozenset(word for phrase in listed("foreign", ["en"]) for word in phrase)


@cache
def _english() -> frozenset[str]:
    known = {word for phrase in listed("function", ["en"]) for word in phrase}
    known.update(words(" ".join(shipped_background("en"))))
    return frozenset(word for word in known - _foreign() if len(word) > 2 or word in ("i", "is", "my", "it"))


@lru_cache(maxsize=4096)
def _chinese(char: str) -> bool:
    """Japanese forms such as 気 are in neither the simplified nor the traditional set."""
    return bool(char.encode("gb2312", "ignore") or char.encode("big5", "ignore"))


def detect(keys: Sequence[str], fallback: str | None, known: Container[str] = ()) -> str | None:
    """`fallback` is for text with no letters; `known` holds further English words."""
    letters = [key for key in keys if key[0].isalpha()]
    if not letters:
        return fallback
    latin = [key for key in letters if key.isascii() or _LATIN.match(key)]
    english = sum(key in _english() or (len(key) > 3 and key in known) for key in latin)
    if len(latin) < len(letters):
        han = [key for key in letters if _HAN.match(key)]
        if english < 2 or letters[0] not in latin or len(han) > 3 * english:
            mostly = len(han) > len(letters) - len(latin) - len(han)
            if _KANA.search("".join(letters)) or not mostly:
                return None
            return "zh" if sum(map(_chinese, han)) > 0.8 * len(han) else None
    foreign = sum(key in _foreign() or not key.isascii() for key in latin)
    if foreign > english or (not english and sum(len(key) > 3 for key in latin) >= 3):
        return None
    return "en"
