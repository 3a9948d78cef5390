"""The pattern stage: the most specific way in which a pattern covers the whole message."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import NamedTuple

from router.intents.model import Intent, Slot
from router.patterns.graph import Graph, compile_pattern
from router.patterns.search import Capture, Index, Search, Way
from router.situation import Situation
from router.slots.base import Span
from router.stages import free_text, guards, spans
from router.stages.reading import Reading
from router.text.language import detect
from router.text.lexicon import LANGUAGES, phrases
from router.text.message import Message, read


@dataclass(frozen=True, slots=True)
class Pattern:
    intent: Intent
    graph: Graph
    language: str | None  # None if it has no words of its own.


class Match(NamedTuple):
    reading: Reading
    literals: int


class Patterns:
    def __init__(self, intents: Sequence[Intent]) -> None:
        self._patterns = [_pattern(intent, text) for intent in intents for text in intent.patterns]
        self._index = Index([pattern.graph for pattern in self._patterns])

    def best(self, message: Message, situation: Situation) -> list[Match]:
        """The matches that no other beats. Raises TooManyWaysError."""
        slots = _Slots(message, situation)
        ways = sorted(self._ways(slots), key=_free_words)
        for _, group in groupby(ways, _free_words):
            readings = ((self._read(pattern, way, slots), way) for pattern, way in group)
            if matches := [Match(reading, way.literals) for reading, way in readings if reading]:
                top = max(map(_rank, matches))
                return [match for match in matches if _rank(match) == top]
        return []

    def covers(self, message: Message, situation: Situation) -> bool:
        """Whether a pattern covers the message mostly with its own words."""
        ways = self._ways(_Slots(message, situation))
        return any(way.literals >= 2 or (way.literals and not way.captures) for _, way in ways)

    def _ways(self, slots: "_Slots") -> Iterator[tuple[Pattern, Way]]:
        search = Search(slots.message)
        for number in self._index.candidates(slots.message.keys):
            pattern = self._patterns[number]
            for way in search.ways(pattern.graph, partial(slots.accepts, pattern)):
                yield pattern, way

    def _read(self, pattern: Pattern, way: Way, slots: "_Slots") -> Reading | None:
        message, situation, intent = slots.message, slots.situation, pattern.intent
        reading = Reading(intent, slots.language(pattern))
        pieces: dict[str, list[Capture]] = {}
        for capture in way.captures:
            slot = intent.slots[capture.slot]
            if not slot.free:
                pieces.setdefault(slot.name, []).append(capture)
                continue
            if _bare_number_beside(capture, way, intent, message) or slot.name in reading.values:
                return None
            start, end = _give_back_times(reading, capture, pieces, slots)
            if start < end and not free_text.take_free(reading, slot, message, start, end, situation):
                return None
            for place in guards.clause_starts(message, start, end):
                if not reading.problem and self.covers(read(message.typed_between(place, end)), situation):
                    reading.refuse(guards.TWO_REQUESTS)
        for name, captures in pieces.items():
            slot = intent.slots[name]
            texts = [message.plain_between(c.start, c.end) for c in sorted(captures)]
            if len(texts) == 1 and (span := slots.parse(slot, texts[0], reading.language)):
                reading.take(slot, span, texts[0])
            else:
                spans.take_joined(reading, slot, texts, situation)
        return reading


class _Slots:
    """Reads each stretch of one message once, however many patterns ask."""

    def __init__(self, message: Message, situation: Situation) -> None:
        self.message = message
        self.situation = situation
        self._parsed: dict[tuple[str, str, str], Span | None] = {}

    def language(self, pattern: Pattern) -> str:
        return pattern.language or self.message.language or "en"

    def parse(self, slot: Slot, text: str, language: str) -> Span | None:
        key = (slot.kind, text, language)
        if key not in self._parsed:
            self._parsed[key] = slot.reader.parse(text, language, self.situation)
        return self._parsed[key]

    def accepts(self, pattern: Pattern, capture: Capture) -> bool:
        message, (name, start, end) = self.message, capture
        slot = pattern.intent.slots[name]
        if not (message.splits(start) and message.splits(end)):
            return False
        if slot.free:
            return start < message.ends[-1] or not start
        return self.parse(slot, message.plain_between(start, end), self.language(pattern)) is not None


def _pattern(intent: Intent, text: str) -> Pattern:
    graph = compile_pattern(text)
    own = [label for label, _ in graph.edges() if label[0].isalpha()]
    language = intent.language if intent.language in LANGUAGES else detect(own, None)
    return Pattern(intent, graph, language if own else None)


def _free_words(found: tuple[Pattern, Way]) -> int:
    pattern, way = found
    return sum(end - start for name, start, end in way.captures if pattern.intent.slots[name].free)


def _rank(match: Match) -> tuple[bool, int, int]:
    return match.reading.obstacle is None, -len(match.reading.missing), match.literals


def _bare_number_beside(free: Capture, way: Way, intent: Intent, message: Message) -> bool:
    """The 5 of "call room 5" is no time, although it would be one as an answer to "When?"."""
    return any(
        intent.slots[name].type == "when"
        and (start == free.end or end == free.start)
        and all(key.isdecimal() or phrases("numerals").at((key,)) for key in message.keys[start:end])
        and ":" not in message.plain_between(start, end)
        for name, start, end in way.captures
    )


def _give_back_times(
    reading: Reading, capture: Capture, pieces: dict[str, list[Capture]], slots: _Slots
) -> tuple[int, int]:
    """Moves a time at the edge of free text to the intent's time slot. Gives what remains."""
    _, start, end = capture
    slot = next((slot for slot in reading.intent.slots.values() if slot.type == "when"), None)
    if slot is None or reading.intent.slots[capture.slot].type == "name":
        return start, end
    for found in spans.find(slot, slots.message, start, end, reading.language, slots.situation):
        if found.start <= start:
            start = found.end
        elif found.end >= end:
            end = found.start
        else:
            reading.refuse(f"slot '{capture.slot}' holds a time, '{found.text}'")
        pieces.setdefault(slot.name, []).append(Capture(slot.name, found.start, found.end))
    return start, end
