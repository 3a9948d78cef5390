"""Text as keywords: stemmed words, and pairs of characters for scripts that have no spaces."""

import re
import unicodedata
from collections.abc import Set
from functools import lru_cache

import regex
import Stemmer

MOST = 0.6

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}]"
_TOKEN = regex.compile(rf"({_UNSPACED}+)|([[\p{{L}}\p{{N}}\p{{M}}]--{_UNSPACED}]+)", regex.V1)
_ASCII_WORD = re.compile(r"[a-z0-9]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_CLITICS = re.compile(r"\b(?:can|won|\w+n)['’]t\b|['’](?:s|m|d|re|ve|ll)\b")

# "user" and "assistant" are here because entries are worded with them.
_STOP_WORDS = """
a about after again all also am an and any are as at be because been before being both but by can could did
do does doing during each for from had has have having he her here hers herself him himself his how i if in
into is it its just me more most my myself no nor not of off on once only or other our ours out over own
please same she should so some such than that the their theirs them then there these they this those through
to too under until up us very was we were what when where which while who whom why will with would you your
yours user assistant
"""
_STOP = frozenset(_STOP_WORDS.split())
_CHINESE_STOP = re.compile("用户|什么|怎么|一下|一个|[的了吗呢吧啊呀我你他她它们是在和也都就很请这那哪]")
_stemmer = Stemmer.Stemmer("english", 0)


def terms(text: str) -> list[str]:
    text = _CLITICS.sub(" ", text.casefold())
    if text.isascii():
        return [stem(word) for word in _ASCII_WORD.findall(text) if word not in _STOP]
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
    found: list[str] = []
    for run, word in _TOKEN.findall(plain):
        if run:
            for part in _CHINESE_STOP.split(run):
                found += [*part, *(part[start : start + 2] for start in range(len(part) - 1))]
        elif word not in _STOP:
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
    return str(_stemmer.stemWord(word))
