"""Slots marked in an example, as Rasa marks them: `send [50](amount) to [Maria](payee)`."""

import re
from collections.abc import Container
from typing import NamedTuple

MARK = re.compile(r"\[(?!\s*\])([^\[\]]+)\]\(([^\W\d]\w*)\)")
_RASA_EXTRAS = re.compile(r"""\]\{\s*["']entity|\]\(\w+:(?!//)""")


class Mark(NamedTuple):
    slot: str
    start: int  # In characters.
    end: int


def parse_marks(example: str, slots: Container[str]) -> tuple[str, tuple[Mark, ...]]:
    """The example as a user would type it, and its marks. Brackets that name no slot stay as text."""
    text, marks, reached = "", [], 0
    for found in MARK.finditer(example):
        if found[2] in slots:
            text += example[reached : found.start()]
            marks.append(Mark(found[2], len(text), len(text) + len(found[1])))
            text, reached = text + found[1], found.end()
    return text + example[reached:], tuple(marks)


def fault_in(example: str, among_marked: bool) -> str | None:
    """What is wrong with its marks. Brackets are only text where no example has a mark."""
    if _RASA_EXTRAS.search(example):
        return "a mark takes no value or role"
    if among_marked and re.search(r"[\[\]]", MARK.sub("", example)):
        return "a bracket belongs to no mark"
    return None


def unmarked(example: str) -> str:
    return MARK.sub(r"\1", example)
