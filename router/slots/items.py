"""The `items` slot: the things that a text lists, each as it was typed."""

import re
from dataclasses import dataclass
from itertools import pairwise

from languages import BASE
from router.situation import Situation
from router.slots.base import Span
from router.slots.free_text import Unmarked, count_words
from router.slots.grammar import Grammar, fold, grammar
from router.text.language import detect
from router.text.lexicon import lexicon

MAX_ITEM_WORDS = 8
POINTS_BACK = "it points to something said before"
_BULLET = re.compile(r"(?m)^\s*(?:[-*•·–—]\s+|[•·]|\d{1,3}(?:[.)]\s+|[.)、）](?=[^\d\s]))|\[[ x]?\]\s*)")
_QUOTED = r"""(?<![a-z\d])(?:"[^"\n]+"|„[^“\n]+“|“[^”\n]+”|[‘'][^\n]+?'(?![a-z])|「[^」\n]+」|«[^»\n]+»)"""
# Nothing inside quotes, a book's marks or brackets divides an item.
_WHOLE = re.compile(rf"{_QUOTED}|《[^》\n]+》|[(（][^)）\n]+[)）]")
_HIDDEN = "\ufffc"  # Stands for each of their characters.
_PLAIN = str.maketrans("，；\u3000\t\r", ",;   ")


@dataclass(frozen=True)
class Items(Unmarked):
    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        pack, (typed, seen) = grammar(language), _masked(text, language)
        places = _divided(seen, pack)
        doubtful = False
        if not re.search("[,;\n]", seen):  # Whoever types commas or lines does not also divide by spaces.
            parts = [_spaced(seen, *place, pack) for place in places]
            doubtful = None in parts
            places = [place for part, whole in zip(parts, places, strict=True) for place in part or [whole]]
        if not places:
            return None
        items = [_unquoted(typed[a:b]) for a, b in places]
        doubtful |= "," not in seen and "\n" not in seen and _may_be_title(typed, seen, places, pack)
        return Span(0, len(text), items, _problem([seen[a:b] for a, b in places], seen, doubtful, pack))


def tasks_in(text: str) -> list[str]:
    """Divides at lines and commas, but not at "and": "call Mum and Dad" is one task. "The usual" raises."""
    language = detect(text, BASE)
    typed, seen = _masked(text, language)
    packs = [grammar(pack.code) for pack in lexicon(language, text).packs]
    if any(pack.regex("pointing", edges=False).search(seen) for pack in packs):
        raise ValueError(POINTS_BACK)
    breaks = "|".join(pack.expand("<task_break>") for pack in packs)
    cuts = [0, *(at for match in re.finditer(breaks, seen) for at in match.span()), len(seen)]
    return [_unquoted(typed[start:end].strip()) for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def _masked(text: str, language: str | None = None) -> tuple[str, str]:
    """The text without its bullets, and a folded copy of that in which what must stay whole is hidden."""
    typed = _BULLET.sub("", text) if "\n" in text else text
    return typed, _WHOLE.sub(lambda match: _HIDDEN * len(match[0]), fold(typed, language).translate(_PLAIN))


def _unquoted(item: str) -> str:
    return item[1:-1].strip() if re.fullmatch(_QUOTED, fold(item)) else item


def _divided(text: str, pack: Grammar) -> list[tuple[int, int]]:
    """Between line breaks, commas and "and". With an item on each line, "and" is part of its item."""
    breaks = pack.regex("line_break" if "\n" in text.strip() else "item_break", edges=False).finditer(text)
    cuts = [
        0,
        *(at for match in breaks if not match.groupdict().get("whole") for at in match.span()),
        len(text),
    ]
    places: list[tuple[int, int]] = []
    quantity = pack.regex("quantity", edges=False)
    for start, end in zip(cuts[::2], cuts[1::2], strict=True):
        piece = text[start:end]
        start, end = end - len(piece.lstrip()), start + len(piece.rstrip())
        if start >= end:
            continue
        # A quantity alone belongs to its neighbour: "苹果 两斤", "两斤 苹果".
        beside = places and text[places[-1][1] : start] == " "
        if beside and (quantity.fullmatch(text, *places[-1]) or _trails(text, start, end, pack)):
            start = places.pop()[0]
        places.append((start, end))
    return places


def _trails(text: str, start: int, end: int, pack: Grammar) -> bool:
    """Whether this is a quantity, in a text that gives each thing before its quantity."""
    quantity = pack.regex("quantity", edges=False)
    return bool(quantity.fullmatch(text, start, end)) and not quantity.match(text)


def _spaced(text: str, start: int, end: int, pack: Grammar) -> list[tuple[int, int]] | None:
    """Divides "milk eggs olive oil" into the goods that it names. None if it may be one thing or several."""
    if pack.regex("no_row_of_goods").search(text, start, end):
        return [(start, end)]
    goods = [match.span() for match in pack.regex("one_good").finditer(text, start, end)]
    if len(goods) < 2:
        return [(start, end)]
    gaps = pairwise([(start, start), *goods, (end, end)])
    if any(text[left[1] : right[0]].strip() for left, right in gaps):
        long = len(goods) > 2 or text.count(" ", start, end) > 2
        return None if long or pack.regex("plural_then_more").search(text, start, end) else [(start, end)]
    if len(goods) == 2 and pack.regex("flavour").fullmatch(text, *goods[0]):
        return None  # "chicken rice"
    return goods


def _may_be_title(typed: str, seen: str, places: list[tuple[int, int]], pack: Grammar) -> bool:
    """True of "Sense and Sensibility", but not of "Milk and Eggs"."""
    capitals = len(places) == 2 and all(typed[start].isupper() for start, _ in places)
    return capitals and not pack.regex("no_title").search(seen)


def _problem(items: list[str], text: str, doubtful: bool, pack: Grammar) -> str | None:
    if any(map(pack.regex("pointing", edges=False).search, items)):
        return POINTS_BACK
    if any(pack.regex("statement", edges=False).match(item) for item in items):
        return "it reads like a statement"
    if pack.regex("not_item").search(text):
        return "it describes items without naming them"
    if doubtful or ("\n" not in text and len(items) > 1 and max(map(count_words, items)) > MAX_ITEM_WORDS):
        return "it may be one item or several"
    return None
