"""The `choice` slot: one of the intent's own values."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from router.situation import Situation
from router.slots.base import Span
from router.slots.grammar import EDGE, any_of, fold, grammar


class Choice:
    def __init__(self, values: Sequence[Any] | Mapping[Any, Any] = (), translated: bool = False) -> None:
        """If `translated`, a value with synonyms is a word of another language, and does not count."""
        self._values: dict[str, Any] = {}
        rows = values.items() if isinstance(values, Mapping) else [(value, value) for value in values]
        for value, synonyms in rows:
            words = synonyms if isinstance(synonyms, list | tuple) else [synonyms or value]
            for word in words if translated and words else [value, *words]:
                self._add(word, value)
        if not self._values:
            raise ValueError("a choice needs `values`")
        self._tables: dict[str, tuple[dict[str, Any], re.Pattern[str]]] = {}

    def _add(self, word: object, value: object) -> None:
        key = fold(" ".join(unicodedata.normalize("NFKC", str(word)).split()))
        if not key or not isinstance(word, str | int | float):
            raise ValueError(f"a choice's values and synonyms must be words, not {word!r}")
        if self._values.setdefault(key, value) != value:
            raise ValueError(f"{word!r} stands for both {self._values[key]!r} and {value!r}")

    def _table(self, language: str) -> tuple[dict[str, Any], re.Pattern[str]]:
        """With the language's accents folded. Values that differ in nothing else need theirs."""
        if language not in self._tables:
            meanings: dict[str, list[Any]] = {}
            for key, value in self._values.items():
                for form in grammar(language).forms(key):
                    meanings.setdefault(form, []).append(value)
            values = {form: own[0] for form, own in meanings.items() if own.count(own[0]) == len(own)}
            self._tables[language] = values, re.compile(f"{EDGE}{any_of(meanings)}{EDGE}")
        return self._tables[language]

    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        places = (match.span() for match in self._table(language)[1].finditer(fold(text, language)))
        found = ((place, self.parse(text[slice(*place)], language, situation)) for place in places)
        return [Span(*place, span.value) for place, span in found if span]

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        for values, key in ((self._values, fold(text)), (self._table(language)[0], fold(text, language))):
            if key in values:
                return Span(0, len(text), values[key])
        return None
