"""A file's values with their lines. Scalars stay text until a field asks for a number or a flag."""

import math
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from router.intents.model import IntentsError

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Mistake(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@contextmanager
def mistakes_in(source: str) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise IntentsError(f"{source}:{mistake.line}: {' '.join(str(mistake).split())}") from None


def suggest(word: str, known: Collection[str]) -> str:
    close = get_close_matches(word.lower(), known, n=1)
    return f"did you mean '{close[0]}'?" if close else f"use one of: {', '.join(known)}"


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    line: int
    null: bool = False  # Left empty, or an unquoted null.
    quoted: bool = False  # A quoted YAML scalar or a JSON string.
    size: int = 1  # With aliases spelled out.
    key_line: int = 0

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            found = "[...]" if isinstance(self.value, list) else "{...} or 'key: value'"
            raise Mistake(self.line, f"{what} must be text, but reads as {found}; put it in quotes")
        if not self.value.strip():
            raise Mistake(self.line, f"{what} is empty")
        return self.value

    def items(self) -> "list[Node]":
        """A lone value is a list of one, and an item left empty is none."""
        nodes = self.value if isinstance(self.value, list) else [self]
        return [node for node in nodes if not isinstance(node.value, str) or node.value.strip()]

    def texts(self, what: str) -> tuple[str, ...]:
        return tuple(node.text(what) for node in self.items())

    def mapping(self, what: str) -> "dict[str, Node]":
        if not isinstance(self.value, dict):
            raise Mistake(self.line, f"{what} must be 'key: value' pairs")
        return self.value

    def fields(self, what: str, known: Collection[str]) -> "dict[str, Node]":
        for key, node in self.mapping(what).items():
            if key not in known:
                raise Mistake(node.key_line, f"unknown key '{key}' in {what}; {suggest(key, known)}")
        return {key: node for key, node in self.mapping(what).items() if not node.null}

    def flag(self, what: str) -> bool:
        if (flag := _FLAGS.get(self.text(what).lower())) is None:
            raise Mistake(self.line, f"{what} must be true or false, not '{self.value}'")
        return flag

    def number(self, what: str) -> float:
        try:
            number = float(self.text(what))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise Mistake(self.line, f"{what} must be a number such as 0.99 or 10, not '{self.value}'")
        return int(number) if number.is_integer() else number

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value
