"""Text as keywords: stemmed words, and pairs of characters for scripts that have no spaces."""

import re
import unicodedata
from collections.abc import Set
from functools import cache, lru_cache

import regex

from languages import Language, enabled, language, readers, rule

MOST = 0.6

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}]"
_TOKEN = regex.compile(rf"({_UNSPACED}+)|([[\p{{L}}\p{{N}}\p{{M}}]--{_UNSPACED}]+)", regex.V1)
_ASCII_WORD = re.compile(r"[a-z0-9]+")
# A Cyrillic letter with a breve is one of its own, which the stemmer needs.
_ACCENTS = re.compile("[\u0300-\u036f](?<![\u0400-\u04ff]\u0306)")


def terms(text: str) -> list[str]:
    """A word gives the same keyword in any text, since a query is too short to tell its language by."""
    text, stop = rule("clitic").sub(" ", text.casefold()), _stop_words(*enabled().values())
    if text.isascii():
        return [stem(word) for word in _ASCII_WORD.findall(text) if word not in stop]
    found: list[str] = []
    for run, word in _TOKEN.findall(_plain(text)):
        if run:
            for part in rule("unspaced_stop_words").split(run):
                found += [*part, *(part[start : start + 2] for start in range(len(part) - 1))]
        elif word not in stop:
            found.append(stem(word))
    return found


def has_most(text: str, words: Set[str]) -> bool:
    """Whether a text has most of these keywords."""
    return bool(words) and len(words & set(terms(text))) >= MOST * len(words)


def tokens(text: str) -> int:
    """A high estimate of a model's tokens: three letters, or one Chinese character."""
    return (len(text.encode("utf-8", "replace")) + 2) // 3


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """By the first language of the word's script, so by English for all Latin letters."""
    return language(readers(word)[-1]).stem(word)


@cache
def _stop_words(*packs: Language) -> frozenset[str]:
    return frozenset(word for pack in packs for word in _plain(pack.rules.get("stop_words", "")).split())


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
