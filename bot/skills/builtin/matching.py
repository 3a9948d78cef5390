"""Finds the note, reminder or list item that a few words refer to."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from languages import BASE, language, readers, rewritten, rule
from router.slots.grammar import fold, grammar

T = TypeVar("T")

_HAN = "㐀-鿿"
_WORD = re.compile(rf"[{_HAN}]+|[^\W_{_HAN}]+")
_CHINESE = re.compile(f"[{_HAN}]")


def terms(text: str, code: str = BASE) -> list[str]:
    """The words that carry meaning, to a user of this language. A text with none stands for itself."""
    text = _folded(text, code)
    words = _WORD.findall(rule("little_word", *readers(text, code)).sub(" ", text))
    return [_stem(word, code) for word in words] or text.split()


def mentions(text: str, query: str, code: str = BASE) -> bool:
    """Whether every term of the query is in the text. Chinese has no spaces, so there a part will do."""
    known, wanted = terms(text, code), terms(query, code)
    joined = "".join(known)
    return bool(wanted) and all(term in (joined if _CHINESE.match(term) else known) for term in wanted)


def matches(query: str, things: Iterable[T], text: Callable[[T], str], code: str = BASE) -> list[T]:
    """The things whose text is the query, or failing that those that mention it."""
    near = [thing for thing in things if mentions(text(thing), query, code)]
    return [thing for thing in near if terms(text(thing), code) == terms(query, code)] or near


def same_item(entry: str, query: str, code: str = BASE) -> bool:
    """ "Milk" is "2 pints of milk", but "butter" is not "peanut butter"."""
    bare = _folded(entry, code)
    for reader in readers(entry, code):
        bare = grammar(reader).regex("quantity_at_edge", edges=False).sub(" ", bare)
    return terms(query, code) in (terms(entry, code), terms(bare, code))


def is_about(text: str, query: str, code: str = BASE) -> bool:
    """Whether the query stands in the text as a phrase of its own, which makes it safe to delete by.

    "Butter" does not in "buy peanut butter", 花生 in 买花生酱, or "I like tea" in "I don't like tea".
    """
    wanted = terms(query, code)
    if not wanted or terms(text, code) == wanted:
        return bool(wanted)
    codes, text = readers(text, code), _folded(text, code)
    for pack in map(grammar, codes):  # A compound counts as one word, unless the query holds all of it.
        text = pack.regex("compound_good").sub(
            lambda good: good[0] if mentions(query, good[0], code) else good[0].replace(" ", ""), text
        )
    row = " ".join(terms(text, code))
    phrase = " ?".join(map(re.escape, wanted))
    before, after, follower = (
        rule(name, *codes).pattern for name in ("denial", "denial_after", "word_after")
    )
    # One Chinese character is mostly the end of a longer word, as the 奶 of 牛奶.
    left = "" if _CHINESE.match(wanted[0]) and len(wanted[0]) > 1 else r"(?<!\S)"
    return any(
        not re.search(f"(?:{before}) ?$", row[: found.start()])
        for found in re.finditer(rf"{left}{phrase}(?=\s|$|{follower})(?! ?(?:{after}))", row)
    )


def _folded(text: str, code: str) -> str:
    return fold(unicodedata.normalize("NFKC", text), code)


@lru_cache(maxsize=4096)
def _stem(word: str, code: str) -> str:
    """A pack's own endings come first, since a stemmer also makes "María" equal "Mario"."""
    if not word.isalpha() or len(word) < 3:
        return word
    pack = language(readers(word, code)[-1])
    return rewritten("inflection", pack.code, word) if "inflection" in pack.rules else pack.stem(word)
