"""The `expression` slot: finds the tokens of a sum, for `arithmetic` to parse."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from router.situation import Situation
from router.slots.arithmetic import NotASumError, Parser, Token
from router.slots.base import Span
from router.slots.grammar import Grammar, fold, grammar
from router.slots.numerals import UnreadableError, value_of

MAX_TOKENS = 80
_KINDS = ("infix", "prefix", "postfix", "verb", "link")
_LITTLE = {"of", "off", "'s", "and", "to", "from", "by"}
_DIVISION = re.compile(r"\d+/\d+")
_NOT_SUMS = re.compile(
    r"\d{4}([-/])\d\d?\1\d\d?|[0-3]?\d([-/])[0-3]?\d\2(?:\d\d){1,2}"  # Dates.
    r"|(?:\+?\d{1,3}-)?(?:\d{3}-)?\d{3,4}-\d{4}"  # Phone numbers and years.
    r"|.*(?<![\d.,])(?<!\d )0\d.*|24/7|9/11|50/50|20/20"
)
_SHORT_DATE = re.compile(r"(?:[1-9]|1[0-2])/(?:1[3-9]|2\d|3[01])")
_RANGE = re.compile(r"(\d{1,9})-(\d{1,9})")


@dataclass(frozen=True)
class Expression:
    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        pack, folded = grammar(language), fold(text, language)
        spans = (_read(_trimmed(run), folded, pack) for run in _runs(folded, pack))
        return [span for span in spans if span and not _SHORT_DATE.fullmatch(folded, span.start, span.end)]

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        pack, folded = grammar(language), fold(text, language)
        if not pack.regex("sum_token", edges=False).match(folded):
            return None
        run = next(_runs(folded, pack), [])
        if not run or folded[run[-1].end :].strip(" =?"):
            return None
        span = _read(run, folded, pack)
        return span and Span(0, len(text), span.value, span.problem)


def _runs(text: str, pack: Grammar) -> Iterator[list[Token]]:
    """Stretches of tokens with nothing but spaces between them."""
    run: list[Token] = []
    for match in pack.regex("sum_token", edges=False).finditer(text):
        if run and text[run[-1].end : match.start()].strip():
            yield run
            run = []
        run.append(_token(match, pack))
    if run:
        yield run


def _token(match: re.Match[str], pack: Grammar) -> Token:
    if match["word"]:
        kind = next(kind for kind in _KINDS if match[0] in pack.words[kind])
        return Token(kind, pack.words[kind][match[0]], *match.span())
    return Token("number", match["number"], *match.span())


def _trimmed(run: list[Token]) -> list[Token]:
    """Drops the little words at either end, such as "to" and "of", which belong to the sentence."""
    inner = [i for i, token in enumerate(run) if token.kind != "link" or token.value not in _LITTLE]
    return run[inner[0] : inner[-1] + 1] if inner else []


def _read(run: list[Token], text: str, pack: Grammar) -> Span | None:
    if not run or len(run) > MAX_TOKENS or not _has_operator(run):
        return None
    start, end = run[0].start, run[-1].end
    if _is_notation(text[start:end]):
        return None
    money = pack.regex("money", edges=False).findall(text, start, end)
    if len({pack.words["money"][name] for name in money}) > 1:
        return Span(start, end, None, "it mixes currencies")
    try:
        term = Parser(_valued(run, pack)).whole()
    except NotASumError:
        return None
    except UnreadableError as error:
        return Span(start, end, None, str(error))
    return Span(start, end, term.text)


def _has_operator(run: list[Token]) -> bool:
    """A number with a sign, brackets or a percent sign is still only a number."""
    numbers = [token.value for token in run if token.kind == "number"]
    if len(numbers) != 1:
        return bool(numbers)
    return bool(_DIVISION.fullmatch(numbers[0])) or any(token.kind in ("prefix", "postfix") for token in run)


def _is_notation(text: str) -> bool:
    pair = _RANGE.fullmatch(text)
    return bool((pair and int(pair[1]) < int(pair[2])) or _NOT_SUMS.fullmatch(text))


def _valued(run: list[Token], pack: Grammar) -> list[Token]:
    return [
        token._replace(value=_literal(token.value, pack)) if token.kind == "number" else token
        for token in run
    ]


def _literal(text: str, pack: Grammar) -> str:
    if text in pack.words["ordinal"]:
        return pack.words["ordinal"][text]
    if _DIVISION.fullmatch(text):
        return " / ".join(str(int(part)) for part in text.split("/"))
    value = value_of(text, pack)
    if value.denominator == 1 and "/" not in text:
        return str(value)
    if pack.regex("mixed_parts").fullmatch(text) or "⁄" in text:
        return f"{value.numerator} / {value.denominator}"
    return f"{Decimal(value.numerator) / value.denominator:f}"
