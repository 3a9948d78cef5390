"""A language pack's slot words, and its phrases compiled to regular expressions. See docs/languages.md."""

import re
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

from languages import Language, PackError, installed, language
from languages.registry import COMMON
from router.slots import cldr

# The lower-case letters of the scripts that put spaces between words.
LETTERS = "a-zß-öø-ɏͰ-ۿḀ-ỿ"
# Anywhere but inside such a word or a numeral. Unlike \b, it holds between Chinese characters.
EDGE = rf"(?:(?<![0-9{LETTERS}])|(?![0-9{LETTERS}]))"
_REFERENCE = re.compile(r"(?<!\?P)<(?:(\w+)=)?(\w+)>")
_COMMON = Language(COMMON)


class Grammar:
    """The common words and phrases, with CLDR's words and the pack's own over them."""

    def __init__(self, pack: Language) -> None:
        self.language = pack
        # In Python's Unicode mode, \b would not hold between a Chinese character and a digit.
        self.flags = re.UNICODE if pack.traits.spaced else re.ASCII
        self.typed: dict[str, dict[str, str]] = {}  # The words as they are written in the files.
        self.phrases: dict[str, list[str]] = {"letter": [r"[^\W\d_]"]}
        self._bodies: dict[str, str] = {}
        self._compiled: dict[tuple[str, bool], re.Pattern[str]] = {}
        self._add(_COMMON)
        for name in pack.traits.from_cldr:
            self.typed[name] |= dict(cldr.TABLES[name](pack))
        self._add(pack)
        self.words = {
            name: {form: meaning for word, meaning in table.items() for form in self.forms(word)}
            for name, table in self.typed.items()
        }

    def _add(self, pack: Language) -> None:
        for file in pack.slot_files:
            for name, table in file.words.items():
                rows = table.items() if isinstance(table, dict) else [(word, [word]) for word in table]
                self.typed.setdefault(name, {}).update({word: key for key, words in rows for word in words})
                self.phrases.pop(name, None)
            for name, written in file.phrases.items():
                forms = [
                    form.translate(pack.folds)
                    for form in ([written] if isinstance(written, str) else written)
                ]
                self.phrases[name.rstrip("+")] = forms + self.phrases.get(name[:-1], []) * name.endswith("+")

    @cached_property
    def decimal_comma(self) -> bool:
        from babel.numbers import get_decimal_symbol

        return get_decimal_symbol(self.language.locale) == ","

    def forms(self, word: str) -> tuple[str, str]:
        """The ways in which a listed word may stand in folded text."""
        folded = _fold.__wrapped__(word, self.language)
        return folded, self.language.respelt(folded)

    def fold(self, text: str) -> str:
        return _fold(text, self.language)

    def expand(self, template: str) -> str:
        return _REFERENCE.sub(self._expand_reference, template)

    def _expand_reference(self, reference: re.Match[str]) -> str:
        group, name = reference.groups()
        if name not in self._bodies:
            if name in self.phrases:
                self._bodies[name] = self.expand("|".join(self.phrases[name] or ["(?!)"]))
            elif name in self.words:
                self._bodies[name] = any_of(self.words[name])
            else:
                raise PackError(f"{self.language.folder / 'slots'}: no words or phrase are called <{name}>")
        body = self._bodies[name]
        return f"(?P<{group}>{body})" if group else f"(?:{body})"

    def regex(self, name: str, *, edges: bool = True) -> re.Pattern[str]:
        """The named words or phrase; with `edges`, never a part of a word."""
        if (name, edges) not in self._compiled:
            edge = EDGE if edges else ""
            self._compiled[name, edges] = re.compile(edge + self.expand(f"<{name}>") + edge, self.flags)
        return self._compiled[name, edges]

    def follows(self, name: str, text: str, offset: int) -> re.Match[str] | None:
        """The named phrase, which ends with `$`, just before an offset."""
        return self.regex(name, edges=False).search(text, max(0, offset - 24), offset)


grammar_of = cache(Grammar)


def grammar(code: str) -> Grammar:
    return grammar_of(language(code))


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


def fold(text: str, code: str | None = None) -> str:
    """The text in lower case, with letters folded as the packs say, and each character at its old offset."""
    return text.lower() if text.isascii() else _fold(text, language(code))


@lru_cache(maxsize=1024)  # Each slot of each pattern asks for the same few stretches.
def _fold(text: str, pack: Language) -> str:
    # U+0130 is the one letter whose lower case is longer.
    return text.lower() if text.isascii() else text.replace("\u0130", "i").lower().translate(_folds(pack))


@cache
def _folds(pack: Language) -> dict[int, str]:
    """Those of other scripts cannot touch this language's words, and hold for what it quotes."""
    others = (
        other for other in installed().values() if other.traits.script not in ("Latin", pack.traits.script)
    )
    folds = {letter: plain for one in (*others, pack) for letter, plain in one.folds.items()}
    return folds | {ord("’"): "'", ord("−"): "-"}
