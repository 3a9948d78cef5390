"""The questions of a text, each with what stands under it."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from languages import enabled, rule
from memory.parsing.passage import Pair

QUESTION_LEVEL = 7  # That of a line which is no heading, but asks something.
FENCE = re.compile(r"\s*(```|~~~)")

_ASKS = re.compile(r"[?？][*_]*\Z")
_DRESS = re.compile(r"\A[\s*_>•-]+|(?:\{#[\w-]+\}|[\s*_¶])+\Z")
_NUMBER = re.compile(r"\A(?:\(?\d{1,3}(?:\.\d{1,3})*[.)]\s+|\d{1,3}[、.](?!\d))")
_RULE = re.compile(r" {0,3}([-*_])(?: *\1){2,}")


class Section(NamedTuple):
    titles: dict[int, str]  # Its own and those above it, by level. None has it where a page begins.
    lines: list[str]
    passages: Sequence[str] = ()
    place: str | None = None

    @property
    def level(self) -> int:
        return max(self.titles, default=QUESTION_LEVEL + 1)

    @property
    def title(self) -> str:
        return self.titles.get(self.level, "")


class _Asks(IntEnum):
    NO = 0
    PERHAPS = 1  # A line like any other, but for its question mark.
    PLAINLY = 2


def label() -> re.Pattern[str]:
    """Such as "Q:" or "Frage 2."."""
    return re.compile(rf"\W*(?:{rule('question_label').pattern}) ?\d*\s*[:：.][*_]*\s*", re.IGNORECASE)


def bare_question(text: str) -> str:
    """Without its number, its label and its emphasis."""
    text = _NUMBER.sub("", _DRESS.sub("", text))
    found = label().match(text)
    return " ".join(_DRESS.sub("", text[found.end() if found else 0 :]).split())


def pairs_in(sections: Sequence[Section]) -> Iterator[Pair]:
    """An answer runs to the next question, or the next heading that is not under its own."""
    asks = [_asks(section) for section in sections]
    # Where questions are marked, an unmarked one is part of an answer: "Still stuck? Write to us."
    least = _Asks.PLAINLY if asks.count(_Asks.PLAINLY) > 1 else _Asks.PERHAPS
    for start, section in enumerate(sections):
        if asks[start] < least:
            continue
        end = start + 1
        while end < len(sections) and asks[end] < least and _is_under(sections[end], section):
            end += 1
        lines = [*section.lines]
        for part in sections[start + 1 : end]:
            lines += [part.title] if part.title else []
            lines += part.lines
        *above, _ = section.titles.values()
        yield Pair(
            [bare_question(section.title)],
            _answer(lines),
            [text for part in sections[start:end] for text in part.passages],
            section.place,
            bare_question(above[-1]) if above else None,
        )


def _is_under(part: Section, question: Section) -> bool:
    return part.level > question.level or part.level == QUESTION_LEVEL


def _asks(section: Section) -> _Asks:
    question = bare_question(section.title)
    if len(question.split()) < 2 and len(question.encode()) < 12:  # "Why?" means nothing by itself.
        return _Asks.NO
    if label().match(section.title):
        return _Asks.PLAINLY
    if section.level == QUESTION_LEVEL:
        return _Asks.PLAINLY if section.title.startswith(("**", "__")) else _Asks.PERHAPS
    if _ASKS.search(question):
        return _Asks.PLAINLY
    return _Asks.PERHAPS if _is_worded_as_question(question.casefold()) else _Asks.NO


def _is_worded_as_question(title: str) -> bool:
    return any(
        title.startswith(f"{word} ") if pack.traits.spaced else word in title
        for pack in enabled().values()
        for word in filter(None, map(str.strip, pack.lists.get("interrogatives", "").split(",")))
    )


def _answer(lines: Sequence[str]) -> str:
    """Up to a rule across the page, and without a label such as "A:"."""
    kept, fenced = [], False
    for line in lines:
        fenced ^= bool(FENCE.match(line))
        if not fenced and _RULE.fullmatch(line):
            break
        kept.append(line)
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()
    names = rule("answer_column").pattern
    return re.sub(
        rf"\A(\*\*|__)?(?:{names})\d*(?:\s*[:：](?:\1)?|\1\s*[:：])\s*", "", text, flags=re.IGNORECASE
    )
