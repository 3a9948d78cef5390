"""A language pack's slot words, and its phrases compiled to regular expressions.

Each file in `router/languages/<language>/slots/` has `words` (lists, or lists keyed by their meaning) and
`phrases` (regular expressions, or lists of alternatives). A phrase takes in other words or phrases as
`<name>`, or captures them as `<group=name>`.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import yaml

PACKS = Path(__file__).parent.parent / "languages"
# Anywhere but inside a Latin word or a numeral. Unlike \b, it holds between Chinese characters.
EDGE = r"(?:(?<![0-9a-zß-ɏ])|(?![0-9a-zß-ɏ]))"
_REFERENCE = re.compile(r"(?<!\?P)<(?:(\w+)=)?(\w+)>")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Every scalar stays text: "no", "on", "08".


class Grammar:
    def __init__(self, language: str) -> None:
        self.words: dict[str, dict[str, str]] = {}
        self.phrases: dict[str, list[str]] = {}
        self._bodies: dict[str, str] = {}
        self._compiled: dict[tuple[str, bool], re.Pattern[str]] = {}
        for path in sorted((PACKS / language / "slots").glob("*.yaml")):
            data = yaml.load(path.read_bytes(), _LOADER)
            for name, table in data.get("words", {}).items():
                rows = table.items() if isinstance(table, dict) else [(word, [word]) for word in table]
                self.words[name] = {word: meaning for meaning, words in rows for word in words}
            for name, forms in data.get("phrases", {}).items():
                self.phrases[name] = [forms] if isinstance(forms, str) else forms

    def expand(self, template: str) -> str:
        return _REFERENCE.sub(self._expand_reference, template)

    def _expand_reference(self, reference: re.Match[str]) -> str:
        group, name = reference.groups()
        if name not in self._bodies:
            listed = name in self.words
            self._bodies[name] = (
                any_of(self.words[name]) if listed else self.expand("|".join(self.phrases[name]))
            )
        body = self._bodies[name]
        return f"(?P<{group}>{body})" if group else f"(?:{body})"

    def regex(self, name: str, *, edges: bool = True) -> re.Pattern[str]:
        """The named words or phrase; with `edges`, never a part of a Latin word."""
        if (name, edges) not in self._compiled:
            edge = EDGE if edges else ""
            self._compiled[name, edges] = re.compile(edge + self.expand(f"<{name}>") + edge, re.ASCII)
        return self._compiled[name, edges]

    def follows(self, name: str, text: str, offset: int) -> re.Match[str] | None:
        """The named phrase, which ends with `$`, just before an offset."""
        return self.regex(name, edges=False).search(text, max(0, offset - 16), offset)


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in PACKS.glob("*/slots")))


@cache
def grammar(language: str) -> Grammar:
    return Grammar(language) if language in languages() else grammar("en")


def any_of(words: Iterable[str]) -> str:
    """A regular expression for the longest of the words, as a trie, which `re` runs much faster."""
    branches: dict[str, set[str]] = {}
    for word in words:
        branches.setdefault(word[:1], set()).add(word[1:])
    optional = branches.pop("", None) is not None
    if not branches:
        return "" if optional else "(?!)"
    parts = [re.escape(first) + any_of(rests) for first, rests in sorted(branches.items())]
    if len(parts) == 1 and not optional:
        return parts[0]
    return f"(?:{'|'.join(parts)}){'?' if optional else ''}"


@cache
def _folds() -> dict[int, str]:
    pairs = grammar("zh").words["traditional"]
    # U+0130 is the one letter whose lower case is longer.
    return {ord(pair[0]): pair[1] for pair in pairs} | {0x130: "i", ord("’"): "'", ord("−"): "-"}


@lru_cache(maxsize=1024)  # Each slot of each pattern asks for the same few stretches.
def fold(text: str) -> str:
    """The text in lower case and simplified characters, each character at its old offset."""
    return text.lower() if text.isascii() else text.translate(_folds()).lower()
