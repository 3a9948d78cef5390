"""The packs' word lists."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from languages import Language, enabled, language
from router.text.tokens import Tokenizer, clean, shape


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


class Lexicon:
    """The word lists that serve one message. Call it with a list's name."""

    def __init__(self, packs: tuple[Language, ...]) -> None:
        self.packs = packs
        self.tokenize = Tokenizer(packs)
        self.words = self.tokenize.words
        self._phrases: dict[str | tuple[str, ...], Phrases] = {}

    def __call__(self, name: str) -> Phrases:
        if name not in self._phrases:
            self._phrases[name] = Phrases(self._listed(name), self._listed(f"not_{name}"))
        return self._phrases[name]

    def of(self, texts: tuple[str, ...]) -> Phrases:
        if texts not in self._phrases:
            self._phrases[texts] = Phrases(map(self.words, texts))
        return self._phrases[texts]

    def _listed(self, name: str) -> list[tuple[str, ...]]:
        items = (item for pack in self.packs for item in pack.lists.get(name, "").split(","))
        return [self.words(item) for item in items if item.strip()]


_lexicon = cache(Lexicon)


def lexicon(code: str | None, text: str = "") -> Lexicon:
    """That of a language, and of one more for each other script in the text.

    Languages of one script never share lists, since a word of one may mean something else in the other.
    """
    packs = {language(code).traits.script: language(code)}
    for pack in enabled().values() if not text.isascii() or "Latin" not in packs else ():
        # With no code the text is in none of them, as Ukrainian is not Russian.
        if (code or not pack.traits.spaced) and pack.letters.search(text):
            packs.setdefault(pack.traits.script, pack)
    return _lexicon(tuple(packs.values()))


def background_counts(code: str | None) -> tuple[Counter[str], int]:
    """How often a language's shipped background has each word, and its number of sentences."""
    return _counts(language(code))


@cache
def _counts(pack: Language) -> tuple[Counter[str], int]:
    tokenize = _lexicon((pack,)).tokenize
    tokens = (token for sentence in pack.background for token in tokenize(clean(sentence)[0]))
    return Counter(shape(token.key) for token in tokens), max(1, len(pack.background))
