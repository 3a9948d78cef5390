"""Tells which language a message is in, by the words that each pack knows.

General detectors are trained on prose. They take short commands for a neighbouring language, and cannot
know of an operator's own pack.
"""

import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from math import log1p
from typing import Any

import regex

from languages import BASE, Language, enabled, installed
from languages.language import read
from languages.registry import COMMON

RARE = 2e-5  # The share of a language's words at which one starts to speak for it.
MOST = 4.5  # That one word counts, so that "timer" speaks no more for German than for English.
KNOWN = 4.0  # For a word that is listed, where its frequency is unknown.
TABLED = 3.0  # For a word of a time, a number, a unit or the like.
OWN_LETTER = 1.5  # For a letter such as "ñ".
LOYALTY = 2.5  # By which another language must beat the user's last one.
_FEW = 4  # Words, among which even a short one tells.
_LISTED = 3  # Uses that a word of a list or a pattern stands for.
_WORD = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}]|[[\p{L}\p{M}]--[\p{Han}\p{Hiragana}\p{Katakana}]]+", regex.V1
)
_LATIN = regex.compile(r"\p{Latin}")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_ACCENTS = regex.compile(r"\p{Mn}")
# The names of places and people say nothing of a message's language.
_NOT_WORDS = regex.compile(r"\{[^}]*\}|\[[^\[\]]*\]\((?:place|city|timezone|name)\)|\]\(\w+\)")
_ENDINGS = regex.compile(r"(\w*)(?<=[\w)\]])[\[(]([\w|]+)[\])]")
_NOT_SPOKEN = ("place_alias", "region", "not_place", "given_name", "never_place", "zone_name", "warm_up")


def detect(text: str, fallback: str | None, known: Container[str] = ()) -> str | None:
    """None for a language that is not on. `fallback` settles doubt, and `known` has more English words."""
    if not (words := _WORD.findall(text)):
        return fallback
    latin = [word for word in words if word.isascii() or _LATIN.match(word)]
    others = [word for word in words if word not in latin]
    framing = sum(_is_known(word, "Latin", known) for word in latin) if others else 0
    if not others or (framing >= 2 and words[0] in latin and len(others) <= 3 * framing):
        return _vote(latin, "Latin", fallback, known)
    for pack in installed().values():
        own = [word for word in others if pack.letters.match(word)]
        if 2 * len(own) > len(others):
            if pack.traits.spaced:
                return _vote(own, pack.traits.script, fallback, known)
            japanese = _KANA.search(text) or sum(map(_is_chinese, own)) <= 0.8 * len(own)
            return (
                None
                if pack.code not in enabled() or (pack.traits.script == "Han" and japanese)
                else pack.code
            )
    return None


def rival_languages(text: str, code: str, known: Container[str] = ()) -> Iterator[str]:
    """Other languages that it may be in, as a title or a name can outvote the words around it."""
    winner, keys = enabled()[code], [_bare(word) for word in _WORD.findall(text)]
    telling = [
        key for place, key in enumerate(keys) if len(key) > (1 if len(keys) <= _FEW or not place else 4)
    ]
    for pack in enabled().values():
        if pack is not winner and pack.traits.script == winner.traits.script:
            strange = (key for key in telling if _weights(winner).get(key, 0) < OWN_LETTER)
            if any(_weights(pack).get(key, 0) >= KNOWN for key in strange):
                yield pack.code
    if code != BASE and detect(text, BASE, known) == BASE:  # "Hi" stayed with the user's last language.
        yield BASE


def frame_words(sentences: Iterable[str]) -> list[str]:
    """The words of patterns or marked examples."""
    return _WORD.findall(_bare(_NOT_WORDS.sub(" ", "\n".join(sentences))))


def _with_endings(pattern: str) -> str:
    """ "Stell[e|en]" as its three words."""
    return _ENDINGS.sub(lambda found: " ".join(found[1] + end for end in ["", *found[2].split("|")]), pattern)


def is_ordinary(word: str, pack: Language) -> bool:
    """Whether the pack uses it as a plain word, as Spanish does "como", which is also a town."""
    return pack.traits.spaced and _bare(word) in _weights(pack)


def _vote(words: list[str], script: str, fallback: str | None, known: Container[str]) -> str | None:
    packs = [pack for pack in installed().values() if pack.traits.script == script]
    keys = [key for key in map(_bare, words) if key not in _symbols()] or [""]
    if sum(len(key) > 3 for key in keys) >= 3 and not any(_is_known(key, script, known) for key in keys):
        return None
    rows = {pack.code: [_weights(pack).get(key, 0) for key in keys] for pack in packs}
    if BASE in rows:
        rows[BASE] = [
            max(weight, KNOWN * (key in known)) for key, weight in zip(keys, rows[BASE], strict=True)
        ]
    scores, alien = {code: sum(row) for code, row in rows.items()}, 0.0
    for word in (word for word in words if not word.isascii()):
        spelling = [
            pack.code for pack in packs if set(word.lower()) <= set(pack.traits.alphabet or word.lower())
        ]
        scores.update({code: scores[code] + OWN_LETTER for code in spelling if script == "Latin"})
        alien += KNOWN * (not spelling and not (script == "Latin" and word.istitle()))  # Not "Łódź".
    too_short = sum(map(len, keys)) <= 2 or not any(scores.values())
    if too_short and not alien and fallback in enabled() and (script == "Latin" or fallback in scores):
        return fallback
    best = max(scores, key=lambda code: scores[code] + LOYALTY * (code == fallback))
    # A word that the best pack shares with a language that has none speaks for both alike, as a name does.
    names = {_bare(word) for word in words[1:] if word.istitle()}
    weights = [(key, weight) for key, weight in zip(keys, rows[best], strict=True) if key not in names]
    rival = max(
        sum(weight if weight > OWN_LETTER else KNOWN for key, weight in weights if key in listed)
        for listed in _without_packs(tuple(installed()))
    )
    lead = rival + alien - sum(weight for _, weight in weights)
    return (
        best if best in enabled() and lead <= (0 if len(keys) > 1 else KNOWN * (len(keys[0]) < 4)) else None
    )


def _is_known(word: str, script: str, known: Container[str]) -> bool:
    key = _bare(word)
    packs = (pack for pack in installed().values() if pack.traits.script == script)
    return len(key) > 2 and (key in known or any(key in _weights(pack) for pack in packs))


@cache
def _weights(pack: Language) -> Mapping[str, float]:
    files = (read(path, dict) for path in pack.folder.glob("texts/*.yaml"))
    intents = [intent for file in files for intent in file.get("intents") or ()]
    examples, patterns = (_leaves([one.get(key, []) for one in intents]) for key in ("examples", "patterns"))
    counts = Counter(frame_words([*pack.background, *examples]))
    listed = [*pack.lists.values(), *pack.traits.contractions, *map(_with_endings, patterns)]
    counts.update(frame_words(listed) * _LISTED)
    rare = RARE * max(counts.total(), 1)
    weights = {word: min(MOST, round(log1p(count / rare), 1)) for word, count in counts.items()}
    tables = [
        table for file in pack.slot_files for name, table in file.words.items() if name not in _NOT_SPOKEN
    ]
    for word in frame_words(text for text in _leaves(tables) if text.isalpha()):
        weights[word] = max(weights.get(word, 0), TABLED)
    return weights


@cache
def _symbols() -> frozenset[str]:
    """Such as "km" and "usd", which every language writes."""
    tables = [
        file.words.get(name, []) for file in installed()[BASE].slot_files for name in ("unit", "currency")
    ]
    function = frame_words([installed()[BASE].lists["function"]])
    return frozenset(word for word in _leaves(tables) if len(word) <= 3 and word not in function)


def _leaves(tree: Any) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    else:
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from _leaves(branch)


@cache
def _without_packs(codes: tuple[str, ...]) -> list[frozenset[str]]:
    lists: dict[str, str] = read(COMMON / "others.yaml", dict[str, str])
    return [frozenset(frame_words([words])) for code, words in lists.items() if code not in codes]


def _bare(text: str) -> str:
    return text.lower() if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold()))


@lru_cache(maxsize=4096)
def _is_chinese(char: str) -> bool:
    """Japanese forms such as 気 are in neither the simplified nor the traditional set."""
    return bool(char.encode("gb2312", "ignore") or char.encode("big5", "ignore"))
