"""Finds the note, reminder or list item that a few words refer to."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from router.slots.grammar import fold, grammar, languages

T = TypeVar("T")

_HAN = "㐀-鿿"
_WORD = re.compile(rf"[{_HAN}]+|[^\W_{_HAN}]+")
_CHINESE = re.compile(f"[{_HAN}]")


def terms(text: str) -> list[str]:
    """The words that carry meaning. A text with none, such as an emoji, stands for itself."""
    return [_stem(word) for word in _WORD.findall(_without("little_word", text))] or _folded(text).split()


def mentions(text: str, query: str) -> bool:
    """Whether every term of the query is in the text. Chinese has no spaces, so there a part will do."""
    known, wanted = terms(text), terms(query)
    joined = "".join(known)
    return bool(wanted) and all(term in (joined if _CHINESE.match(term) else known) for term in wanted)


def matches(query: str, things: Iterable[T], text: Callable[[T], str]) -> list[T]:
    """The things whose text is the query, or failing that those that mention it."""
    near = [thing for thing in things if mentions(text(thing), query)]
    return [thing for thing in near if terms(text(thing)) == terms(query)] or near


def same_item(entry: str, query: str) -> bool:
    """ "Milk" is "2 pints of milk", but "butter" is not "peanut butter"."""
    return terms(query) in (terms(entry), terms(_without("quantity_at_edge", entry)))


def is_about(text: str, query: str) -> bool:
    """Whether the query stands in the text as a phrase of its own, which makes it safe to delete by.

    "Butter" does not in "buy peanut butter", 花生 in 买花生酱, or "I like tea" in "I don't like tea".
    """
    wanted = terms(query)
    if not wanted or terms(text) == wanted:
        return bool(wanted)
    packs, text = [grammar(language) for language in languages()], _folded(text)
    for pack in packs:  # A compound counts as one word, unless the query holds all of it.
        text = pack.regex("compound_good").sub(
            lambda good: good[0] if mentions(query, good[0]) else good[0].replace(" ", ""), text
        )
    row = " ".join(terms(text))
    phrase = " ?".join(map(re.escape, wanted))
    # One Chinese character is mostly the end of a longer word, as the 奶 of 牛奶.
    left = "" if _CHINESE.match(wanted[0]) and len(wanted[0]) > 1 else r"(?<!\S)"
    right = "|".join([r"\s|$", *(pack.expand("<word_after>") for pack in packs)])
    return any(
        not any(pack.follows("denial", row, found.start()) for pack in packs)
        for found in re.finditer(f"{left}{phrase}(?={right})", row)
    )


def _folded(text: str) -> str:
    return fold(unicodedata.normalize("NFKC", text))


def _without(phrase: str, text: str) -> str:
    text = _folded(text)
    for language in languages():
        text = grammar(language).regex(phrase, edges=False).sub(" ", text)
    return text


def _stem(word: str) -> str:
    """Makes a word equal its plural: "berry" and "berries", "cookie" and "cookies"."""
    if not word.isalpha() or len(word) < 3:
        return word
    return re.sub(r"(?:ies|ie|y)$", "i", re.sub(r"(?:(?<=[sxzho])es?|(?<!s)s)$", "", word))
