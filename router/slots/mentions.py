"""Finds the names of places in a text."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from router.slots.gazetteer import HAN, Entry, Gazetteer, gazetteer, key_of
from router.slots.grammar import LETTERS, Grammar, fold, grammar, grammar_of
from router.slots.local_names import places_for
from router.text.language import is_ordinary

FAMOUS = 500_000  # A city this large is taken wherever it stands; a smaller one needs a cue.
LARGE = 100_000
_WORD = re.compile(rf"[一-鿿]|[{LETTERS}]+(?:(?<!\b[dl])'(?!s\b)[a-z]+|(?:\.[a-z]\b)+\.?)*")
_COMMA = re.compile(r" ?,? ?")


class Mention(NamedTuple):
    start: int
    end: int
    name: str  # As typed.
    entries: tuple[Entry, ...]
    area: Entry | None = None  # "Texas" in "Paris, Texas". `entries` are then those inside it, if any.


class _Reader:
    def __init__(self, text: str, pack: Grammar) -> None:
        self.text, self.folded, self.places = text, pack.fold(text), places_for(pack.language.code, text)
        self.words = list(_WORD.finditer(self.folded))

    def names_at(self, index: int) -> Iterator[tuple[int, Mention]]:
        """Each name that starts at a word, longest first, with the index of the word after it."""
        first = self.words[index]
        han = first[0] >= "一"
        opening = self.folded[first.start() : first.start() + 2] if han else key_of(first[0])
        for last in reversed(range(index, min(index + self.places.reach_of(opening), len(self.words)))):
            start, end = first.start(), self.words[last].end()
            if entries := self.places.find(self.text[start:end]):
                suffix = han and self.folded[end : end + 1] in _han_words("place_suffix")
                yield last + 1 + suffix, Mention(start, end + suffix, self.text[start:end], entries)

    def mention_at(self, index: int) -> tuple[int, Mention] | None:
        """The name at a word, with the areas that qualify it: "Austin, Texas, USA", "中国广东深圳"."""
        if not (found := next(self.names_at(index), None)):
            return None
        for _ in range(2):
            after, mention = found
            if after == len(self.words) or not _COMMA.fullmatch(
                self.folded, mention.end, self.words[after].start()
            ):
                break
            found = self._joined(mention, after) or found
        return found

    def _joined(self, mention: Mention, index: int) -> tuple[int, Mention] | None:
        han = HAN.match(mention.name) and self.text[mention.end] != ","  # Chinese puts the area first.
        for after, other in (*self.names_at(index), *self._state_at(index, mention)):
            inner, outer = (other, mention) if han else (mention, other)
            areas = [entry for entry in outer.entries if not entry.zone]
            known = (
                inner.entries
                if inner.area
                else (*inner.entries, *self.places.names.get(key_of(inner.name), ()))
            )
            for area in areas:
                if inside := tuple({e for e in known if e.region and area.holds(e) and e != area}):
                    return after, Mention(mention.start, other.end, inner.name, inside, inner.area or area)
            if areas and inner.entries and all(entry.zone for entry in inner.entries):
                return after, Mention(mention.start, other.end, inner.name, (), areas[0])
        return None

    def _state_at(self, index: int, city: Mention) -> Iterator[tuple[int, Mention]]:
        word = self.words[index]
        if not (state := self.places.states.get(word[0])):
            return
        # "in", "me" and "or" are states too.
        marked = self.text[word.start() : word.end()].isupper() and not self.text.isupper()
        last = index + 1 == len(self.words) and any(map(state.holds, city.entries))
        if marked or last or word[0] not in grammar("en").words["ordinary_state_code"]:
            yield index + 1, Mention(*word.span(), word[0], (state,))


def whole_mention(text: str, language: str = "en") -> Mention | None:
    """In lower case, an ordinary word names only a large place: "nice" does, but "the airport" does not."""
    pack = grammar(language)
    mention, words = _whole(text, pack), _word_lists(pack).words
    if mention and pack.language not in Gazetteer.packs() and pack.fold(mention.name) in words["never_place"]:
        return None
    if (
        mention
        and not mention.area
        and (
            any(mention.name in words[k] for k in ("not_place", "never_place"))
            or _is_plain_word(mention, pack)
        )
    ):
        return mention if any(entry.weight >= LARGE for entry in mention.entries) else None
    return mention


def _whole(text: str, pack: Grammar) -> Mention | None:
    if len(text) > 100 or (HAN.match(text) and not gazetteer().reach_of(fold(text)[:2])):
        return None
    if entries := places_for(pack.language.code, text).find(text):
        return Mention(0, len(text), text, entries)
    reader = _Reader(text, pack)
    index = int(bool(reader.words) and reader.words[0][0] in _word_lists(pack).words["place_article"])
    if index >= len(reader.words) or reader.words[0].start():
        return None
    found = reader.mention_at(index)
    return found[1]._replace(start=0) if found and found[1].end == len(text) else None


def mentions(text: str, pack: Grammar) -> Iterator[Mention]:
    reader, index = _Reader(text, pack), 0
    while index < len(reader.words):
        start = reader.words[index].start()
        found = reader.mention_at(index)
        if found and _is_meant(found[1], reader, pack):
            index = found[0]
            yield found[1]
        elif found and "-" in found[1].name:
            index = found[0]
        else:
            # The 上 of 晚上 does not start 上海.
            index += 2 if reader.folded[start : start + 2] in _han_words("not_place") else 1


def _is_meant(mention: Mention, reader: _Reader, pack: Grammar) -> bool:
    """Whether the name stands for the place here, and is not an ordinary word or a person."""
    if mention.area and mention.entries:
        return True
    key, text = key_of(mention.name), reader.folded
    weight = max(entry.weight for entry in mention.entries or reader.places.find(mention.name))
    topical = bool(pack.regex("place_cue_after", edges=False).match(text, mention.end))
    if HAN.match(key):
        likely = topical or weight >= LARGE or len(key) > 2
        return text[mention.end - 1] in _han_words("place_suffix") or (
            likely and key not in _han_words("not_place")
        )
    words, known = _word_lists(pack).words, key in reader.places.aliases
    cued = bool(pack.follows("place_cue", text, mention.start))
    proper = mention.name[0].isupper() and not reader.text.isupper() and not reader.text.istitle()
    if pack.fold(mention.name) in words["never_place"]:
        return False
    if pack.fold(mention.name) in words["not_place"] or (len(key) < 4 and key.isascii() and not known):
        return cued and proper
    if _is_plain_word(mention, pack) and weight < FAMOUS:
        return cued and proper and weight >= LARGE
    strong = _word_lists(pack).follows("strong_place_cue", text, mention.start)
    if (cued and proper) or (strong and (len(key) > 4 or weight >= LARGE)):
        return True
    if key in words["given_name"]:
        return False
    return known or weight >= FAMOUS or ((cued or topical) and (weight >= LARGE or " " in key))


def _word_lists(pack: Grammar) -> Grammar:
    """A Latin name in a Chinese message is judged as in English."""
    return pack if pack.language.traits.spaced else grammar("en")


def _han_words(name: str) -> Container[str]:
    return next((grammar_of(pack).words[name] for pack in Gazetteer.packs() if not pack.traits.spaced), ())


def _is_plain_word(mention: Mention, pack: Grammar) -> bool:
    """English lists the towns that are also words. For other languages, their sentences show them."""
    return pack.language not in Gazetteer.packs() and is_ordinary(mention.name, pack.language)
