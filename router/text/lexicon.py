"""The word lists of all language packs. Their scripts differ, so one merged list serves each purpose."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

import yaml

from router.text.tokens import shape, words

LANGUAGES = ("en", "zh")
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Phrases:
    """Finds phrases among words, the longest first. An exception hides the phrases inside it."""

    def __init__(self, phrases: Iterable[Sequence[str]], exceptions: Iterable[Sequence[str]] = ()) -> None:
        self._counts = {tuple(phrase): True for phrase in phrases} | {tuple(e): False for e in exceptions}
        self._sizes: dict[str, list[int]] = {}
        for phrase in sorted(filter(None, self._counts), key=len, reverse=True):
            sizes = self._sizes.setdefault(phrase[0], [])
            if len(phrase) not in sizes:
                sizes.append(len(phrase))
        self._lasts = {phrase[-1] for phrase in self._counts if phrase}
        self._longest = max(map(len, self._counts), default=0)

    @staticmethod
    @cache
    def of(texts: tuple[str, ...]) -> "Phrases":
        return Phrases(map(words, texts))

    def _longest_at(self, keys: tuple[str, ...], start: int) -> tuple[str, ...]:
        for size in self._sizes.get(keys[start], ()) if start < len(keys) else ():
            if (phrase := keys[start : start + size]) in self._counts:
                return phrase
        return ()

    def at(self, keys: tuple[str, ...], start: int = 0) -> int:
        """The length of the phrase that starts here, or 0."""
        if start >= len(keys) or keys[start] not in self._sizes:
            return 0
        phrase = self._longest_at(keys, start)
        return len(phrase) if self._counts.get(phrase) else 0

    def sizes(self, keys: tuple[str, ...], start: int) -> list[int]:
        """The lengths of all the phrases that start here."""
        sizes = self._sizes.get(keys[start], ()) if start < len(keys) else ()
        return [size for size in sizes if self._counts.get(keys[start : start + size])]

    def before(self, keys: tuple[str, ...], end: int) -> int:
        """The length of the phrase that ends here, or 0."""
        for size in range(min(end, self._longest), 0, -1) if end and keys[end - 1] in self._lasts else ():
            if (counts := self._counts.get(keys[end - size : end])) is not None:
                return size if counts else 0
        return 0

    def find(self, keys: tuple[str, ...]) -> list[tuple[int, int]]:
        found, reached = [], 0
        for start, key in enumerate(keys):
            if start >= reached and key in self._sizes and (phrase := self._longest_at(keys, start)):
                reached = start + len(phrase)
                if self._counts[phrase]:
                    found.append((start, reached))
        return found

    def covered(self, keys: tuple[str, ...]) -> set[int]:
        return {place for start, end in self.find(keys) for place in range(start, end)}


def _read(language: str, name: str) -> str:
    return (files("router") / "languages" / language / name).read_text(encoding="utf-8")


@cache
def pack(language: str) -> dict[str, str]:
    lists: dict[str, str] = yaml.load(_read(language, "words.yaml"), LOADER)
    return lists


def listed(name: str, languages: Sequence[str] = LANGUAGES) -> list[tuple[str, ...]]:
    return [words(item) for code in languages for item in pack(code).get(name, "").split(",") if item.strip()]


@cache
def phrases(name: str) -> Phrases:
    return Phrases(listed(name), listed(f"not_{name}"))


@cache
def shipped_background(language: str) -> tuple[str, ...]:
    lines = _read(language, "background.txt").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))


@cache
def background_counts() -> tuple[Counter[str], int]:
    """How often the shipped background has each word, and its number of sentences."""
    texts = [text for code in LANGUAGES for text in shipped_background(code)]
    return Counter(map(shape, words.__wrapped__(" ".join(texts)))), len(texts)
