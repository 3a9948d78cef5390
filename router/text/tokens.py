"""Splits text into words that remember where they were typed."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import regex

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
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"

_ENDINGS = {"n't": "not", "'re": "are", "'m": "am", "'ll": "will", "'ve": "have", "'d": "would"}
_IS = ("what", "how", "where", "when", "who", "it", "that", "there", "here", "he", "she")
_NOT = ("do", "does", "did", "is", "are", "was", "has", "have", "should", "would", "could")
_CONTRACTIONS = {
    **{f"{word}'s": (word, "is") for word in _IS},
    **{f"{word}s": (word, "is") for word in ("what", "how", "where", "that", "there")},
    **{f"{word}nt": (word, "not") for word in _NOT},
    **dict.fromkeys(("can't", "cant", "cannot"), ("can", "not")),
    **dict.fromkeys(("won't", "wont"), ("will", "not")),
    **dict.fromkeys(("let's", "lets"), ("let", "us")),
    "im": ("i", "am"),
    "ive": ("i", "have"),
    "wanna": ("want", "to"),
    "gonna": ("going", "to"),
    "gotta": ("got", "to"),
    "doin": ("doing",),
    "goin": ("going",),
    "youre": ("you", "are"),
    "youve": ("you", "have"),
    "gimme": ("give", "me"),
    "wats": ("what", "is"),
    "tysm": ("thank", "you"),
    "lemme": ("let", "me"),
}
# Shorthand, and slips that are no other word.
_SPELLINGS = {
    "you": "u",
    "your": "ur",
    "are": "r",
    "what": "wat wht waht",
    "the": "teh",
    "alarm": "alram alrm alaram",
    "remind": "rmind remid remaind remnd",
    "reminder": "remider remindr",
    "weather": "wether wheather weater waether",
    "forecast": "forcast",
    "temperature": "temprature tempature temperture",
    "shopping": "shoping",
    "list": "lsit",
}
# After "would you mind".
_VERBS = {
    **{
        f"{verb}ing": verb for verb in ("add", "remind", "show", "read", "check", "start", "clear", "convert")
    },
    **{f"{verb[:-1]}ing": verb for verb in ("make", "create", "wake", "take", "remove", "delete", "give")},
    **{f"{verb}{verb[-1]}ing": verb for verb in ("set", "put", "cancel", "flip")},
}
_CONTRACTIONS |= {slip: (word,) for word, slips in _SPELLINGS.items() for slip in slips.split()}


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


def tokenize(text: str) -> list[Token]:
    """The words of clean text. In a script without spaces, each character is one."""
    tokens: list[Token] = []
    text = text if text.isascii() else fold(text)
    for found in (_SIMPLE_TOKEN if _SIMPLE.fullmatch(text) else _TOKEN).finditer(text):
        key, (start, end) = found[0].casefold(), found.span()
        if key in _CONTRACTIONS:
            tokens += [Token(part, start, end) for part in _CONTRACTIONS[key]]
        elif key in _VERBS and tokens and tokens[-1].key == "mind":
            tokens.append(Token(_VERBS[key], start, end))
        elif "'" not in key:
            tokens.append(Token(key, start, end))
        elif key.endswith("'s"):
            tokens += [Token(key[:-2], start, end - 2), Token("'s", end - 2, end)]
        elif ending := next((ending for ending in _ENDINGS if key.endswith(ending)), None):
            tokens += [Token(key.removesuffix(ending), start, end), Token(_ENDINGS[ending], start, end)]
        else:
            tokens.append(Token(key.replace("'", ""), start, end))
    return tokens


@lru_cache(maxsize=16_384)
def words(text: str) -> tuple[str, ...]:
    """The keys of a pattern's or a word list's text."""
    if _BARE.fullmatch(text) and "mind " not in text:  # Most are, and start-up reads thousands.
        return tuple(key for word in text.split() for key in _CONTRACTIONS.get(word) or (word,))
    text = clean(unicodedata.normalize("NFC", text))[0]
    if text.lstrip().startswith("'s"):  # "{name}'s"
        return ("'s", *words(text.lstrip()[2:]))
    return tuple(token.key for token in tokenize(text))


def unspaced(key: str) -> bool:
    return not key.isascii() and _IS_UNSPACED.match(key) is not None


def shape(key: str) -> str:
    """Numbers differ only in their length."""
    return "0" * min(len(key), 4) if key.isdecimal() else key
