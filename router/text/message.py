"""A message, read once for every stage."""

import re
import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property

from router.text.language import detect
from router.text.lexicon import Lexicon, lexicon
from router.text.tokens import Token, clean, unspaced

MAX_CHARACTERS = 500
_MENTION = re.compile(r"\A(?:\s*[@＠][A-Za-z0-9_]+[,:，：]?|\s*[@＠]\w+[,:，：\s])+")
_EDGE = " \t\r\n\u3000,.;:!?，。；：！？、…~～-–—"
_STOP = re.compile(r"[.?!]\W*\s|[,;。，；？！\n]")
_ATTACHED = re.compile(r"[()]|\.\d")
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "「": "」", "«": "»"}


@dataclass(frozen=True)
class Message:
    text: str
    language: str | None
    phrases: Lexicon
    typed: str  # Without a leading mention.
    plain: str  # As slot types take it.
    places: Sequence[int]  # Where each character of `plain` is in `typed`.
    tokens: Sequence[Token]
    keys: tuple[str, ...]
    starts: Sequence[int]  # Where the request may begin: at 0, or after each polite opening.
    ends: Sequence[int]  # Likewise from the end, descending.
    fillers: dict[int, int]  # Polite words that may stand anywhere: start to end.
    answer_in: str | None = None  # The user's language, if the message only borrows another's word.

    @cached_property
    def openings(self) -> list[int]:
        """Where a pattern may begin: also after a frame, such as "I need to know"."""
        found = list(self.starts)
        for place in found:
            for size in (
                *self.phrases("frames").sizes(self.keys, place),
                self.phrases("openers").at(self.keys, place),
            ):
                if place + size not in found and place + size < len(self.keys):
                    found.append(place + size)
        return found

    @cached_property
    def tails(self) -> list[int]:
        """Where a pattern may also end, before a word such as "now". Free text keeps these words."""
        found, end = [], self.ends[-1]
        while size := self.phrases("tails").before(self.keys, end) or self.phrases("closers").before(
            self.keys, end
        ):
            found.append(end := end - size)
        return found

    @cached_property
    def bounds(self) -> tuple[int, int]:
        """The words between the courtesies. A message of nothing else, such as "thanks", keeps them."""
        start, end = self.starts[-1], self.ends[-1]
        return (start, end) if start < end else (0, len(self.keys))

    @cached_property
    def kept(self) -> list[int]:
        """The places of the words that count."""
        polite = {place for start, end in self.fillers.items() for place in range(start, end)}
        return [place for place in range(*self.bounds) if place not in polite] or list(range(*self.bounds))

    @cached_property
    def gist(self) -> tuple[str, ...]:
        return tuple(self.keys[place] for place in self.kept)

    @property
    def core(self) -> str:
        """The text to embed: the same whatever the message's case, punctuation and courtesies."""
        return self._core[0]

    @property
    def core_spans(self) -> list[tuple[int, int]]:
        """Where each word is in `core`. A courtesy is nowhere, at (0, 0)."""
        return self._core[1]

    @cached_property
    def _core(self) -> tuple[str, list[tuple[int, int]]]:
        text, last, spans = "", "", [(0, 0)] * len(self.keys)
        for place in self.kept:
            key, gap = self.keys[place], self.gap(place)
            if key.isdecimal() and last.isdecimal():
                text += gap
            elif (
                last and not (unspaced(key) or unspaced(last)) and (gap or (key.isalpha() and last.isalpha()))
            ):
                text += " "
            spelt = self._accented(place)
            spans[place] = len(text), len(text) + len(spelt)
            text, last = text + spelt, key
        return text or self.typed.strip(), spans

    def _accented(self, place: int) -> str:
        """The word with the accents that it was typed with, which the encoder needs."""
        key, start, end = self.tokens[place]
        typed = self.plain[start:end].lower()
        pack = self.phrases.packs[0]
        return (
            typed
            if pack.traits.spaced and pack.respelt(typed.translate(pack.folds).casefold()) == key
            else key
        )

    def part(self, text: str) -> "Message":
        """Some of its words, or others in their place, as a message in the same language."""
        return read(text, self.language, sure=True)

    def words_within(self, start: int, end: int) -> tuple[int, int]:
        """The words that these characters of `text` touch. Equal ends mean none."""
        shift = max(0, unicodedata.normalize("NFC", self.text).find(self.typed))
        start, end = (len(unicodedata.normalize("NFC", self.text[:at])) - shift for at in (start, end))
        first = sum(self.places[token.end - 1] < start for token in self.tokens)
        return first, max(first, sum(self.places[token.start] < end for token in self.tokens))

    def characters_of(self, start: int, end: int) -> tuple[int, int]:
        """Where these words are in `text`."""
        shift = max(0, self.text.find(self.typed))
        return shift + self.places[self.tokens[start].start], shift + self.places[
            self.tokens[end - 1].end - 1
        ] + 1

    @cached_property
    def stops(self) -> set[int]:
        """The places of the words that follow a comma or the end of a sentence."""
        if not _STOP.search(self.typed):
            return set()
        return {place for place in range(1, len(self.keys)) if _STOP.search(self._typed_gap(place))}

    def _typed_gap(self, place: int) -> str:
        return self.typed[
            self.places[self.tokens[place - 1].end - 1] + 1 : self.places[self.tokens[place].start]
        ]

    def gap(self, place: int) -> str:
        """The spaces and punctuation before a word."""
        start = self.tokens[place - 1].end if place else 0
        return self.plain[start : self.tokens[place].start if place < len(self.tokens) else None]

    def only_numbers(self, start: int, end: int) -> bool:
        return all(key.isdecimal() or self.phrases("numerals").at((key,)) for key in self.keys[start:end])

    def splits(self, place: int) -> bool:
        """Whether a slot may begin or end here, which is not so inside "don't" or "3.5"."""
        if not 0 < place < len(self.tokens):
            return True
        left, right = self.tokens[place - 1], self.tokens[place]
        if left.key.isdecimal() and right.key.isdecimal():
            return self.gap(place) not in (".", ",", ":")
        return left.start != right.start

    def plain_between(self, start: int, end: int) -> str:
        """These words with the brackets and decimal point that belong to them."""
        text = self.plain[self.tokens[start].start : self.tokens[end - 1].end]
        if not _ATTACHED.search(self.plain):
            return text
        before, after = self.gap(start), self.gap(end)
        if text[0].isdecimal() and (before.endswith((" .", "(.")) or (before == "." and not start)):
            text = "." + text
        text = "(" * before.count("(") + text
        return text + ")" * after.count(")")

    def typed_between(self, start: int, end: int, quotes: bool = False) -> str:
        """These words as typed, with the emoji, brackets and signs around them."""
        left = self.places[self.tokens[start - 1].end - 1] + 1 if start else 0
        right = self.places[self.tokens[end].start] if end < len(self.tokens) else len(self.typed)
        text = self.typed[left:right].lstrip(_EDGE.replace("-", "").replace(".", ""))
        text = re.sub(r"\A(?:[-.]+\s+|\.{2,})", "", text).rstrip(_EDGE)
        return text if quotes else _unquoted(text)


def _unquoted(text: str) -> str:
    if len(text) > 2 and _QUOTES.get(text[0]) == text[-1] and text[-1] not in text[1:-1]:
        return text[1:-1].strip()
    return text


def read(
    text: str, fallback: str | None = "en", known: Container[str] = (), *, sure: bool = False
) -> Message:
    """`fallback` is the language of a text that shows none, or if `sure` of any."""
    typed = _unquoted(_MENTION.sub("", unicodedata.normalize("NFC", text[: 2 * MAX_CHARACTERS])).strip())
    plain, places = clean(typed)
    language = fallback if sure else detect(plain, fallback, known)
    phrases = lexicon(language, plain)
    tokens = phrases.tokenize(plain)
    keys = tuple(token.key for token in tokens)
    fillers = dict(phrases("fillers").find(keys))
    starts, ends = [0], [len(keys)]
    while size := phrases("openers").at(keys, starts[-1]):
        starts.append(starts[-1] + size)
    while size := _closer(phrases, plain, tokens, keys, ends[-1]):
        ends.append(ends[-1] - size)
    if (size := phrases("asked").before(keys, ends[-1])) and phrases("asking").find(keys[: starts[-1] + 1]):
        ends.append(ends[-1] - size)  # "你能提醒我……吗"
    return Message(text, language, phrases, typed, plain, places, tokens, keys, starts, ends, fillers)


def _closer(phrases: Lexicon, plain: str, tokens: Sequence[Token], keys: tuple[str, ...], end: int) -> int:
    size = phrases("closers").before(keys, end)
    start = end - size
    if size and start and phrases("quoting").before(keys, start):  # "remind me to say thanks"
        return size if plain[tokens[start - 1].end : tokens[start].start].strip() else 0
    return size
