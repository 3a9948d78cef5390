"""The pattern stage: the most specific way in which a pattern covers the whole message."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from languages import BASE, enabled
from languages import language as pack_of
from router.intents.model import Intent, Slot
from router.patterns.graph import Graph, Node, Words, compile_pattern
from router.patterns.index import Index
from router.patterns.search import Capture, Search, TooManyWaysError, Way
from router.situation import Situation
from router.stages import free_text, guards, spans
from router.stages.captures import Captures
from router.stages.profile import serving
from router.stages.reading import Reading
from router.text.language import detect
from router.text.lexicon import lexicon
from router.text.message import Message

_MOST_CLAUSES = 8
_MOST_READINGS = 32


@dataclass(frozen=True, slots=True)
class Pattern:
    intent: Intent
    graph: Graph
    language: str | None  # None if it has no words of its own.
    slots: frozenset[str]
    free: frozenset[str]  # Its free-text slots.

    def language_for(self, message: Message) -> str:
        return self.language or message.language or "en"


class Match(NamedTuple):
    reading: Reading
    literals: int


class Patterns:
    def __init__(self, intents: Sequence[Intent]) -> None:
        self._intents = intents
        self._tables: dict[str, tuple[list[Pattern], Index]] = {}

    def table(self, code: str) -> tuple[list[Pattern], Index]:
        """The patterns for one language, which are compiled when it is first written."""
        if code not in self._tables:
            words = lexicon(code).words
            patterns = [
                pattern
                for intent in serving(self._intents, code)
                for text in intent.patterns
                for graph in compile_pattern(text, words)
                for pattern in _with_english(_pattern(intent, graph, code))
            ]
            self._tables[code] = patterns, Index([_narrowed(pattern, words) for pattern in patterns])
        return self._tables[code]

    def best(self, message: Message, situation: Situation) -> list[Match]:
        """The matches that no other beats. Raises TooManyWaysError."""
        captures = Captures(message, situation)
        found = list(self._ways(captures))
        if any(way.literals and not pattern.intent.shipped for pattern, way in found):
            found = [(pattern, way) for pattern, way in found if not pattern.intent.translated]
        for _, group in groupby(sorted(found, key=_looseness), _looseness):
            ways = {(id(pattern.intent), way): (pattern, way) for pattern, way in group}.values()
            if len(ways) > _MOST_READINGS:
                raise TooManyWaysError
            readings = ((_read(pattern, way, captures), way) for pattern, way in ways)
            if matches := [Match(reading, way.literals) for reading, way in readings if reading]:
                if len(matches) > 1:
                    top = max(map(_rank, matches))
                    matches = [match for match in matches if _rank(match) == top]
                if any(self._hides_request(way, pattern, captures) for pattern, way in ways):
                    matches[0].reading.refuse(guards.TWO_REQUESTS)
                return matches
        return []

    def marks(self, message: Message, situation: Situation) -> tuple[Capture, ...] | None:
        """Where the best match has its slots. None if there is none to rely on."""
        try:
            matches = self.best(message, situation)
        except (TooManyWaysError, RecursionError):
            return None
        return matches[0].reading.marks if matches and not matches[0].reading.problem else None

    def covers(self, message: Message, situation: Situation) -> bool:
        """Whether a pattern covers the message, and not just by having room for it."""
        ways = self._ways(Captures(message, situation))
        return any(way.literals >= 2 or (way.literals and not way.captures) for _, way in ways)

    def _ways(self, captures: Captures) -> Iterator[tuple[Pattern, Way]]:
        search = Search(captures.message)
        tables = (self.table(pack.code) for pack in captures.message.phrases.packs)
        for pattern in (
            patterns[number] for patterns, index in tables for number in search.candidates(index)
        ):
            if not pattern.intent.applies(captures.situation):
                continue
            for way in search.ways(pattern.graph, pattern.free, partial(_accepts, captures, pattern)):
                # "Check alarm for 7am" must not set one.
                if not (way.enquired and pattern.intent.precision):
                    yield pattern, way

    def _hides_request(self, way: Way, pattern: Pattern, captures: Captures) -> bool:
        message = captures.message
        clauses = [
            message.typed_between(place, end)
            for name, start, end in way.captures
            if name in pattern.free
            for place in guards.clause_starts(message, start, end)
        ]
        return any(
            self.covers(message.part(clause), captures.situation) for clause in clauses[-_MOST_CLAUSES:]
        )


def _pattern(intent: Intent, graph: Graph, code: str) -> Pattern:
    labels = dict(graph.edges)
    own = [label for label in labels if label[0].isalpha()]
    language = (
        intent.language if intent.language in enabled() else detect(" ".join(own), code if own else None)
    )
    slots = frozenset(name for name in intent.slots if f"{{{name}}}" in labels)
    free = frozenset(name for name in slots if intent.slots[name].free)
    return Pattern(intent, graph, language if own else None, slots, free)


def _with_english(pattern: Pattern) -> list[Pattern]:
    """An operator's pattern takes English values too. Of two that match alike, the last wins."""
    foreign = pattern.language != BASE and pack_of(pattern.language).traits.spaced
    both = pattern.language and foreign and pattern.slots and not pattern.intent.shipped
    return [replace(pattern, language=BASE), pattern] if both else [pattern]


def _narrowed(pattern: Pattern, words: Words) -> Graph:
    """For the index: a choice that no match can do without needs a word of one of its values."""
    graph = pattern.graph
    for name, slot in pattern.intent.slots.items():
        if slot.type == "choice" and name in pattern.slots and not _ends_without(graph.start, name):
            graph = replace(graph, needs=(_choice_words(slot, words), *graph.needs))
    return graph


def _choice_words(slot: Slot, words: Words) -> frozenset[str]:
    """The last word of each way to say a value."""
    values = slot.options["values"]
    said = [*values]
    for synonyms in values.values() if isinstance(values, Mapping) else ():
        said += synonyms if isinstance(synonyms, list | tuple) else [synonyms]
    return frozenset(word for text in said for word in words(str(text))[-1:])


def _ends_without(start: Node, slot: str) -> bool:
    seen, waiting = {start}, [start]
    for node in waiting:
        if node.final:
            return True
        onward = {target for name, target in node.slots if name != slot}.union(*node.words.values())
        waiting += onward - seen
        seen |= onward
    return False


def _accepts(captures: Captures, pattern: Pattern, name: str, start: int, end: int) -> bool:
    message = captures.message
    slot, language = pattern.intent.slots[name], pattern.language_for(message)
    if name in pattern.free:
        fits = (start < message.ends[-1] or not start) and end not in message.tails
    elif pattern.free and slot.type == "when":
        fits = captures.may_be_time(slot, language, start, end)  # Read in full only if this way wins.
    else:
        fits = captures.parse(slot, language, start, end) is not None
    return fits and message.splits(start) and message.splits(end)


def _looseness(found: tuple[Pattern, Way]) -> tuple[bool, int]:
    pattern, way = found
    free_words = sum(end - start for name, start, end in way.captures if name in pattern.free)
    return pattern.intent.yields, free_words


def _rank(match: Match) -> tuple[bool, int, int]:
    return match.reading.obstacle is None, -len(match.reading.missing), match.literals


def _read(pattern: Pattern, way: Way, captures: Captures) -> Reading | None:
    message, situation, intent = captures.message, captures.situation, pattern.intent
    reading = Reading(intent, pattern.language_for(message))
    pieces: dict[str, list[tuple[int, int]]] = {}
    for capture in way.captures:
        slot = intent.slots[capture.slot]
        if not slot.free:
            if captures.parse(slot, reading.language, capture.start, capture.end) is None:
                return None
            pieces.setdefault(slot.name, []).append((capture.start, capture.end))
            continue
        if _bare_number_beside(capture, way, intent, message) or slot.name in reading.values:
            return None
        start, end = _give_back_times(reading, capture, pieces, captures)
        if start < end and not free_text.take_free(reading, slot, message, start, end, situation):
            return None
        if slot.name in reading.values:
            reading.marks += (Capture(slot.name, start, end),)
    for name, places in pieces.items():
        reading.marks += tuple(Capture(name, *place) for place in places)
        slot, texts = intent.slots[name], [message.plain_between(*place) for place in sorted(places)]
        if len(texts) == 1 and (span := captures.parse(slot, reading.language, *places[0])):
            reading.take(slot, span, texts[0])
        else:
            spans.take_joined(reading, slot, texts, situation)
    return reading


def _bare_number_beside(free: Capture, way: Way, intent: Intent, message: Message) -> bool:
    """The 5 of "call room 5" is no time, although it would be one as an answer to "When?"."""
    return any(
        intent.slots[name].type == "when"
        and (start == free.end or end == free.start)
        and message.only_numbers(start, end)
        and ":" not in message.plain_between(start, end)
        for name, start, end in way.captures
    )


def _give_back_times(
    reading: Reading, capture: Capture, pieces: dict[str, list[tuple[int, int]]], captures: Captures
) -> tuple[int, int]:
    """Moves a time at the edge of free text to the intent's time slot. Gives what remains."""
    _, start, end = capture
    slot = next((slot for slot in reading.intent.slots.values() if slot.type == "when"), None)
    if slot is None or reading.intent.slots[capture.slot].type == "name":
        return start, end
    for found in captures.find(slot, reading.language, start, end):
        if found.start <= start:
            start = found.end
        elif found.end >= end:
            end = found.start
        else:
            reading.refuse(f"slot '{capture.slot}' holds a time, '{found.text}'")
        pieces.setdefault(slot.name, []).append((found.start, found.end))
    return start, end
