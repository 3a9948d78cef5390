"""Parses `(set|make) [me] a reminder {when}` into a tree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, product
from math import prod

MAX_LENGTH = 2000
MAX_DEPTH = 12
MAX_SLOTS = 40
_TOO_DEEP = f"brackets are nested more than {MAX_DEPTH} deep"
_MAX_SPELLINGS = 64
# Brackets of nothing but words are one piece: patterns repeat them, so each is parsed once.
_PIECE = re.compile(
    r"\([^()\[\]{}\\]*\)|\[[^()\[\]{}\\]*\]|\{[^{}]*\}|\\.|\s+|[^\s()\[\]{}|\\]+|.", re.DOTALL
)
_SLOT = re.compile(r"\{\s*([^\W\d]\w*)\s*(?::\s*(\w+(?:\.\w+)?)\s*)?\}")
_REGEX = re.compile(r"\.[*+]|\\[dwsb]|\(\?|\A\^|[a-z)]\$\Z")
_CLOSING = {"(": ")", "[": "]"}


@dataclass(frozen=True, slots=True)
class Hole:
    name: str
    type: str | None


@dataclass(frozen=True, slots=True)
class Choice:
    options: tuple["Parts", ...]  # An optional part has an empty one.
    plain: bool = False  # Known to hold no slot.


Part = str | Hole | Choice
Parts = tuple[Part, ...]


@lru_cache(maxsize=4096)
def parse(pattern: str) -> Choice:
    """Raises ValueError with the mistake."""
    if len(pattern) > MAX_LENGTH:
        raise ValueError(f"it is longer than {MAX_LENGTH} characters; split it")
    if found := _REGEX.search(pattern):
        raise ValueError(f"patterns are not regular expressions ('{found[0]}'); use (a|b), [a] and {{slot}}")
    if pattern.count("{") > MAX_SLOTS:
        raise ValueError(f"it has more than {MAX_SLOTS} slots")
    return _choice(iter(_PIECE.findall(pattern)), None, 0)


def _choice(pieces: Iterator[str], closing: str | None, depth: int) -> Choice:
    if depth > MAX_DEPTH:
        raise ValueError(_TOO_DEEP)
    options: list[list[Part]] = [[]]
    for piece in pieces:
        if piece == closing:
            break
        if piece == "|":
            options.append([])
        elif piece in _CLOSING:
            options[-1].append(_choice(pieces, _CLOSING[piece], depth + 1))
        elif piece[0] in _CLOSING and depth < MAX_DEPTH:
            options[-1].append(_plain(piece))
        elif piece[0] in _CLOSING:
            raise ValueError(_TOO_DEEP)
        else:
            options[-1].append(_leaf(piece))
    else:
        if closing:
            raise ValueError(f"a '{closing}' is missing")
    if closing == "]":
        options.append([])
    return Choice(tuple(_join(option) for option in options))


@lru_cache(maxsize=4096)
def _plain(piece: str) -> Choice:
    texts = piece[1:-1].split("|") + [""] * (piece[0] == "[")
    return Choice(tuple((text,) if text else () for text in texts), plain=True)


def _leaf(piece: str) -> Part:
    if piece in (")", "]", "}"):
        raise ValueError(f"a '{piece}' closes nothing")
    if not piece.startswith("{"):
        return piece.removeprefix("\\")
    if found := _SLOT.fullmatch(piece):
        return Hole(found[1], found[2])
    raise ValueError("a '}' is missing" if piece == "{" else f"write {piece} as {{name}} or {{name:type}}")


def _join(parts: list[Part]) -> Parts:
    """Spells out choices within a word, such as `reminder[s]`, since matching goes word by word."""
    if all(isinstance(part, str) for part in parts):
        return ("".join(map(str, parts)),) if parts else ()
    joined: list[Part] = []
    for glued, group in groupby(parts, _in_word):
        run = list(group)
        if glued and len(run) > 1 and prod(map(_count, run)) <= _MAX_SPELLINGS:
            joined.append(Choice(tuple((text,) for text in _spell(tuple(run))), plain=True))
        else:
            joined += run
    return tuple(joined)


def _in_word(part: Part) -> bool:
    if isinstance(part, Choice):
        return all(p == " " or _in_word(p) for option in part.options for p in option)
    return isinstance(part, str) and not part.isspace() and max(part, default="") < "\u2e80"


def _count(part: Part) -> int:
    return sum(prod(map(_count, option)) for option in part.options) if isinstance(part, Choice) else 1


def _spell(parts: Parts) -> list[str]:
    ways = [
        [text for option in part.options for text in _spell(option)]
        if isinstance(part, Choice)
        else [str(part)]
        for part in parts
    ]
    return ["".join(way) for way in product(*ways)]


def holes(part: Part) -> Iterator[Hole]:
    if isinstance(part, Hole):
        yield part
    elif isinstance(part, Choice) and not part.plain:
        for option in part.options:
            for inner in option:
                yield from holes(inner)


def certain(part: Part) -> set[str]:
    """The slots that every match fills."""
    if isinstance(part, Choice) and not part.plain:
        return set.intersection(*({name for p in option for name in certain(p)} for option in part.options))
    return {part.name} if isinstance(part, Hole) else set()
