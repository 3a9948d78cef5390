"""Splits text into words that remember where they were typed."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import regex

from languages import Language
from router.slots.grammar import fold

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"
_LETTERS = rf"[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+"
_TOKEN = regex.compile(
    rf"{_LETTERS}(?:'{_LETTERS})*|\d+|[{_UNSPACED}]|[\p{{Sm}}\p{{Sc}}*/%^°&--[~|]]"
    r"|(?<!\p{Latin})-(?= ?[\d(]|\p{Sc})",  # A minus sign counts; the hyphen of "to-do" does not.
    regex.V1,
)
# The same for ASCII and common Chinese characters, several times as fast.
_SIMPLE = re.compile("[ -~一-鿕。、]*")
_SIMPLE_TOKEN = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)*|\d+|[一-鿕+<=>$*/%^&]|(?<![A-Za-z])-(?= ?[\d(]|\$)")
_BARE = re.compile(r"[a-z \n]*")
_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Cc}]")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Cs}\p{Variation_Selector}\u20e3]")
_IS_UNSPACED = regex.compile(rf"[{_UNSPACED}]")
_PLAIN = str.maketrans("’‘`´−➕➖✖➗", "''''-+-×÷")
_LEAST_PART = 3
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"


class Token(NamedTuple):
    key: str  # Lower case, and simplified if Chinese. The halves of a contraction share one place.
    start: int
    end: int


def clean(typed: str) -> tuple[str, Sequence[int]]:
    """NFKC text with single spaces and no emoji, and the place in `typed` of each character."""
    if _SIMPLE.fullmatch(typed) and "  " not in typed and "`" not in typed:
        return typed, range(len(typed))
    chars: list[str] = []
    places: list[int] = []
    for place, char in enumerate(typed.translate(_PLAIN)):
        for plain in _plain(char, typed[place - 1 : place]):
            if plain != " " or (chars and chars[-1] != " "):
                chars.append(plain)
                places.append(place)
    return "".join(chars), places


@lru_cache(maxsize=4096)
def _plain(char: str, previous: str) -> str:
    if char.isspace() or _EMOJI.match(char):
        return " "
    if _INVISIBLE.match(char):
        return ""
    plain = unicodedata.normalize("NFKC", char)
    # NFKC alone would make 52 of 5², 11/2 of 1½ and 51 of 5①.
    if char in _SUPERSCRIPTS and previous and previous not in _SUPERSCRIPTS and not previous.isalpha():
        return "^" + plain.replace("−", "-")
    if previous.isdecimal() and plain[0].isdecimal() and not char.isdecimal():
        return " " + plain
    return plain


class Tokenizer:
    """Splits clean text into words, by the first language's folds and the contractions of all."""

    def __init__(self, packs: Sequence[Language]) -> None:
        self._code, self._elides = packs[0].code, packs[0].traits.elisions
        self._respelt, self._heads = packs[0].respelt, tuple(map(packs[0].respelt, packs[0].traits.heads))
        self._endings = {ending: word for pack in packs for ending, word in pack.traits.endings.items()}
        self._clitics = tuple(clitic for pack in packs for clitic in pack.traits.clitics)
        self._contractions = {
            fold(short, self._code): fold(full, self._code).split()
            for pack in reversed(packs)
            for short, full in pack.traits.contractions.items()
        }
        self._firsts = {short.split()[0] for short in self._contractions if " " in short}
        self.words = lru_cache(maxsize=8192)(self._words)

    def __call__(self, text: str) -> list[Token]:
        """In a script without spaces, each character is a word."""
        tokens: list[Token] = []
        text = text if text.isascii() else fold(text, self._code)
        for found in (_SIMPLE_TOKEN if _SIMPLE.fullmatch(text) else _TOKEN).finditer(text):
            key, (start, end) = self._respelt(found[0].casefold()), found.span()
            if key in self._contractions:
                tokens += [Token(part, start, end) for part in self._contractions[key]]
            elif tokens and tokens[-1].key in self._firsts and (pair := self._after(tokens[-1].key, key)):
                tokens.append(Token(pair[-1], start, end))
            elif "'" in key:
                tokens += self._at_apostrophes(key, start, end)
            elif key.endswith(self._heads) and key not in self._heads:
                tokens += self._compound(key, start, end)
            else:
                tokens.append(Token(key, start, end))
        return tokens

    def _compound(self, key: str, start: int, end: int) -> list[Token]:
        """ "Pizzatimer" is two words, so that the first can be a slot."""
        head = max((head for head in self._heads if key.endswith(head)), key=len)
        if len(key) - len(head) < _LEAST_PART:
            return [Token(key, start, end)]
        return [Token(key.removesuffix(head), start, end - len(head)), Token(head, end - len(head), end)]

    def _after(self, previous: str, key: str) -> list[str] | None:
        return self._contractions.get(f"{previous} {key}")

    def _at_apostrophes(self, key: str, start: int, end: int) -> list[Token]:
        if self._elides:  # Each part keeps its apostrophe, so that the free text after "d'" has none.
            parts = re.finditer("([^']+)'?", key)
            return [Token(part[1], start + part.start(), min(end, start + part.end())) for part in parts]
        if clitic := next((clitic for clitic in self._clitics if key.endswith(clitic)), None):
            cut = end - len(clitic)
            return [Token(key.removesuffix(clitic), start, cut), Token(clitic, cut, end)]
        if ending := next((ending for ending in self._endings if key.endswith(ending)), None):
            return [Token(key.removesuffix(ending), start, end), Token(self._endings[ending], start, end)]
        return [Token(key.replace("'", ""), start, end)]

    def _words(self, text: str) -> tuple[str, ...]:
        """The keys of a pattern's or a word list's text."""
        # Most are this plain, and a start reads thousands.
        if not self._heads and _BARE.fullmatch(text) and self._firsts.isdisjoint(plain := text.split()):
            return tuple(key for word in plain for key in self._contractions.get(word) or (word,))
        text = clean(unicodedata.normalize("NFC", text))[0].lstrip()
        if clitic := next((clitic for clitic in self._clitics if text.startswith(clitic)), None):
            return (clitic, *self._words(text.removeprefix(clitic)))  # "{name}'s"
        return tuple(token.key for token in self(text))


def unspaced(key: str) -> bool:
    return not key.isascii() and _IS_UNSPACED.match(key) is not None


def shape(key: str) -> str:
    """Numbers differ only in their length."""
    return "0" * min(len(key), 4) if key.isdecimal() else key
