"""The `place` and `zone` slots."""

from collections.abc import Callable
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from router.situation import Situation
from router.slots.base import Span
from router.slots.gazetteer import HAN, Entry, Gazetteer, gazetteer, key_of
from router.slots.grammar import fold, grammar, grammar_of
from router.slots.mentions import Mention, mentions, whole_mention
from router.slots.numerals import UnreadableError
from router.slots.zones import clock_of, named_zone, zone_of_entry

LEAD = 3  # A place wins over a namesake if it is this many times as large.
NAMESAKES = "several places have that name"


@dataclass(frozen=True)
class Place:
    zones: bool = False

    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        return [_span(mention, _place_name) for mention in mentions(text, grammar(language))]

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        if self.zones and (named := _named(fold(text, language), language)):
            # Etc/GMT-8 is UTC+8, and would only confuse.
            offset = named.value and named.value.startswith("Etc/")
            return Span(
                0, len(text), _bare(fold(text), language).upper() if offset else named.value, named.problem
            )
        mention = whole_mention(text, language)
        return _span(mention, _place_name) if mention else None


@dataclass(frozen=True)
class Zone:
    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        pack, spans = grammar(language), []
        for match in pack.regex("zone_in_text").finditer(fold(text, language)):
            if span := _named(match[0], language):
                spans.append(Span(*match.span(), span.value, span.problem))
        taken = {offset for span in spans for offset in range(span.start, span.end)}
        places = (m for m in mentions(text, pack) if taken.isdisjoint(range(m.start, m.end)))
        return sorted(
            [*spans, *(_span(mention, _zone_name) for mention in places)], key=lambda span: span.start
        )

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        return _whole_zone(text, language)


def zone_of(name: str, language: str = "en") -> ZoneInfo | None:
    """The zone that a city, a one-zone country, an IANA name or "UTC+8" stands for, if exactly one."""
    span = _whole_zone(" ".join(name.split()), language)
    return ZoneInfo(span.value) if span and not span.problem else None


def _whole_zone(text: str, language: str) -> Span | None:
    if len(text) > 100:
        return None
    folded = fold(text, language)
    if not (span := _named(folded, language)):
        bare = text[: len(_bare(folded, language))]
        mention = whole_mention(text, language) or whole_mention(bare, language)
        span = _span(mention, _zone_name) if mention else None
    return span and Span(0, len(text), span.value, span.problem)


def _bare(text: str, language: str) -> str:
    """ "Tokyo" from "Tokyo time"."""
    for pack in {*map(grammar_of, Gazetteer.packs()), grammar(language)}:
        text = pack.regex("zone_suffix", edges=False).sub("", text)
    return text


def _named(text: str, language: str) -> Span | None:
    try:
        name = named_zone(text, language) or named_zone(_bare(text, language), language)
    except UnreadableError as error:
        return Span(0, len(text), None, str(error))
    return Span(0, len(text), name) if name else None


def _span(mention: Mention, read: Callable[[Mention], str]) -> Span:
    try:
        return Span(mention.start, mention.end, read(mention))
    except UnreadableError as error:
        return Span(mention.start, mention.end, None, str(error))


def _contenders(mention: Mention) -> list[Entry]:
    """The largest place of the name, then those that come close to it."""
    if not mention.entries:
        raise UnreadableError("no city of that name is known there")
    key = key_of(mention.name)
    if not mention.area and any(key in grammar_of(pack).words["unclear_place"] for pack in Gazetteer.packs()):
        raise UnreadableError(NAMESAKES)
    best, *others = sorted(mention.entries, key=lambda entry: (-entry.weight, entry))
    return [best, *(other for other in others if other.weight * LEAD > best.weight and not best.holds(other))]


def _place_name(mention: Mention) -> str:
    best, *rivals = _contenders(mention)
    if rivals:
        raise UnreadableError(NAMESAKES)
    # Romanised, 苏州 and 宿州 would be one name.
    name = mention.name if HAN.match(mention.name) else best.name.replace("’", "'")
    name = gazetteer().usual.get(key_of(name), name)
    if not mention.area and key_of(name) in grammar("en").words["unclear_place"]:
        return f"{name}, {best.region}"
    if mention.area and HAN.match(name) and not HAN.match(mention.area.name):
        namesakes = [entry for entry in gazetteer().lookup(key_of(name)) if entry.weight * LEAD > best.weight]
        if namesakes == [best]:
            return name  # 美国纽约 needs no "United States".
    return f"{name}, {mention.area.name}" if mention.area else name


def _zone_name(mention: Mention) -> str:
    zones = [zone_of_entry(entry) for entry in _contenders(mention)]
    if len(set(map(clock_of, zones))) > 1:
        raise UnreadableError(NAMESAKES)
    return zones[0]
