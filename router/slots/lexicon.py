"""What the slots share that are a table of names, such as units and currencies."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping

from router.situation import Situation
from router.slots.base import Span
from router.slots.grammar import LETTERS, any_of, fold

UNCLEAR = "unclear"  # The meaning of a name that has several.
_NO_CLITIC = "(?<![a-z]')"  # The s of "it's" is no second.


class Lexicon:
    def __init__(self, names: Mapping[str, str], elides: bool) -> None:
        self.names = names
        # A name may touch a digit ("5km") but not a letter.
        edge = f"(?:(?<![{LETTERS}])|(?![{LETTERS}]))"
        self.regex = re.compile(f"{edge}{'' if elides else _NO_CLITIC}{any_of(names)}{edge}")


class NamedSlot(ABC):
    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        found = self._lexicon(language).regex.finditer(fold(text, language))
        return [
            self._span(text, *match.span(), language)
            for match in found
            if self._is_meant(text, match, language)
        ]

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        return (
            self._span(text, 0, len(text), language)
            if fold(text, language) in self._lexicon(language).names
            else None
        )

    def _span(self, text: str, start: int, end: int, language: str) -> Span:
        meaning = self._meaning(text[start:end], language)
        if meaning == UNCLEAR:
            return Span(start, end, None, f'"{text[start:end]}" has more than one meaning')
        return Span(start, end, meaning)

    def _meaning(self, name: str, language: str) -> str:
        return self._lexicon(language).names[fold(name, language)]

    @abstractmethod
    def _lexicon(self, language: str) -> Lexicon: ...

    @abstractmethod
    def _is_meant(self, text: str, match: re.Match[str], language: str) -> bool:
        """Whether a name that is also an ordinary word is the name here."""
