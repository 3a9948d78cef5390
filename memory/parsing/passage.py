"""The pieces of a document: passages short enough for the encoder to read whole, and questions."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

LONGEST = 700  # Bytes, which track tokens across scripts better than characters do.
LONGEST_TITLE = 300
LONGEST_QUESTION, LONGEST_ANSWER = 500, 8_000  # Characters.

# Where to cut, best first: lines, sentences, words.
_CUTS = [re.compile(cut) for cut in (r"(?<=\n)", r"(?<=[.!?] )|(?<=[。！？；])", r"(?<=[ ，、])")]
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad\ud800-\udfff]")
_LINE_BREAKS = re.compile("[\v\f\x85\u2028\u2029]")


class Unreadable(Exception):
    """A file cannot be imported. The message names the cause."""


class Passage(NamedTuple):
    text: str
    place: str | None = None


class Pair(NamedTuple):
    """A question with its answer."""

    questions: Sequence[str]  # The question, and then other ways to ask it.
    answer: str
    passages: Sequence[str]  # The texts of those that hold it.
    place: str | None = None
    section: str | None = None


Piece = Passage | Pair


def plain(text: str) -> str:
    """Without the invisible differences that would keep equal words from matching."""
    text = _LINE_BREAKS.sub("\n", _INVISIBLE.sub("", CONTROLS.sub("", text)))
    return unicodedata.normalize("NFC", text.replace("\u00a0", " "))


def passages(title: str, paragraphs: Iterable[str], place: str | None = None) -> Iterator[Passage]:
    """Each repeats the title, so that a part of a long answer is still found by its question."""
    pieces = [piece for paragraph in paragraphs for piece in _cut(paragraph + "\n")]
    if len(title) > LONGEST_TITLE:
        title, pieces = "", [*_cut(title + "\n"), *pieces]
    for body in _packed(pieces):
        if body.strip():
            yield Passage(f"{title}\n{body.strip()}".strip(), place)


def _cut(text: str, level: int = 0) -> list[str]:
    if len(text.encode()) <= LONGEST:
        return [text]
    if level == len(_CUTS):
        return [text[start : start + LONGEST // 4] for start in range(0, len(text), LONGEST // 4)]
    return [piece for part in _CUTS[level].split(text) for piece in _cut(part, level + 1)]


def _packed(pieces: Iterable[str]) -> Iterator[str]:
    body = ""
    for piece in pieces:
        if len((body + piece).encode()) > LONGEST:
            yield body
            body = ""
        body += piece
    yield body
