"""The `choice` slot: one of the intent's own values."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from router.situation import Situation
from router.slots.base import Span
from router.slots.grammar import EDGE, fold


class Choice:
    def __init__(self, values: Sequence[Any] | Mapping[Any, Any] = ()) -> None:
        self._values: dict[str, Any] = {}
        rows = values.items() if isinstance(values, Mapping) else [(value, value) for value in values]
        for value, synonyms in rows:
            for word in [value, *(synonyms if isinstance(synonyms, list | tuple) else [synonyms or value])]:
                self._add(word, value)
        if not self._values:
            raise ValueError("a choice needs `values`")
        longest_first = sorted(self._values, key=len, reverse=True)
        self._regex = re.compile(f"{EDGE}(?:{'|'.join(map(re.escape, longest_first))}){EDGE}")

    def _add(self, word: object, value: object) -> None:
        key = fold(" ".join(unicodedata.normalize("NFKC", str(word)).split()))
        if not key or not isinstance(word, str | int | float):
            raise ValueError(f"a choice's values and synonyms must be words, not {word!r}")
        if self._values.setdefault(key, value) != value:
            raise ValueError(f"{word!r} stands for both {self._values[key]!r} and {value!r}")

    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        return [Span(*match.span(), self._values[match[0]]) for match in self._regex.finditer(fold(text))]

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        key = fold(text)
        return Span(0, len(text), self._values[key]) if key in self._values else None
