"""One intent, gathered from all its entries."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from languages import BASE, enabled
from router.intents.marks import parse_marks
from router.intents.model import Intent, Slot
from router.patterns.search import Capture
from router.situation import Situation
from router.stages import guards
from router.stages.cues import Cues, pattern_words
from router.text.lexicon import lexicon
from router.text.message import Message, read


class Example(NamedTuple):
    message: Message
    marks: tuple[Capture, ...]
    among_marked: bool  # Its entry marks slots, so no mark means no free text.


class Profile:
    """What an intent's patterns and examples say of the messages that it may take. Parts are made lazily."""

    def __init__(self, entries: Sequence[Intent]) -> None:
        self.name = entries[0].name
        self.entries = [replace(entry, slots=_slots_of(entry, entries)) for entry in entries]
        self.slots = {name: slot for entry in self.entries for name, slot in entry.slots.items()}
        self.shipped = entries[0].shipped
        self.strict = any(entry.strict for entry in entries)
        self.plain = not (self.strict or self.slots)
        # The classifier's label. It tells plain intents apart by itself, whatever they call.
        apart = (self.plain and not self.shipped) or entries[0].follows
        self.tool = self.name if apart else entries[0].tool
        self.size = sum(len(entry.examples) for entry in entries)
        self.precision = max(entry.precision or 0.0 for entry in entries)
        self._habits: dict[str, Habits] = {}
        self._cues: dict[str, Cues] = {}

    def entry(self, language: str | None) -> Intent:
        return next((entry for entry in self.entries if entry.language == language), self.entries[0])

    def example(self, written: str, among_marked: bool = False, entry: Intent | None = None) -> Example:
        text, marks = parse_marks(written, self.slots)
        language, sure = example_language(entry)
        message = read(text, language, sure=sure)
        found = (Capture(mark.slot, *message.words_within(mark.start, mark.end)) for mark in marks)
        return Example(message, tuple(mark for mark in found if mark.start < mark.end), among_marked)

    def marks_slots(self, entry: Intent) -> bool:
        return any(parse_marks(written, self.slots)[1] for written in entry.examples)

    def examples(self, language: str | None = None) -> list[Example]:
        """All, or those that serve one language. Not kept: thousands of them would take much memory."""
        entries = serving(self.entries, language) if language else self.entries
        marked = [(entry, self.marks_slots(entry)) for entry in entries]
        return [self.example(written, among, entry) for entry, among in marked for written in entry.examples]

    def doubt(self, message: Message, situation: Situation) -> str | None:
        """Why no confidence would be enough. What the intent's own examples do is no cause."""
        keys, habits = message.gist, self.habits(message)
        if message.language is None and 2 * sum(key in habits.foreign_words for key in keys) < len(keys):
            return "the message is in a language with no pack"
        if (opening := guards.follow_up(message)) and opening not in habits.follow_ups:
            return guards.LEANS
        if situation.asked and guards.may_answer(message):
            return guards.MAY_ANSWER
        if guards.two_requests(message) and (self.strict or not habits.two_requests):
            return guards.TWO_REQUESTS
        if self.strict and guards.opens_with_condition(message) and not habits.conditions:
            return guards.CONDITIONAL
        return None

    @cached_property
    def marked_texts(self) -> int:
        """How many marks of free text its examples have."""
        examples = (written for entry in self.entries for written in entry.examples)
        return sum(self.slots[mark.slot].free for one in examples for mark in parse_marks(one, self.slots)[1])

    def cues(self, message: Message) -> Cues:
        if (code := message.language or BASE) not in self._cues:
            self._cues[code] = Cues(serving(self.entries, code), lexicon(code))
        return self._cues[code]

    def pattern_words(self, language: str | None = None) -> set[str]:
        entries = serving(self.entries, language) if language else self.entries
        return {
            word for entry in entries for word in pattern_words(entry, lexicon(language or entry.language))
        }

    def habits(self, message: Message) -> "Habits":
        if (code := message.language or BASE) not in self._habits:
            self._habits[code] = self._find_habits(code)
        return self._habits[code]

    def _find_habits(self, language: str) -> "Habits":
        declared = any(entry.language not in (None, *enabled()) for entry in self.entries)
        habits = Habits._make(set() for _ in Habits._fields)
        for message, marks, _ in self.examples(language):
            habits.follow_ups.add(guards.follow_up(message))
            habits.negations.update(guards.negations(message.phrases, message.gist))
            if guards.two_requests(message):
                habits.two_requests.add(message.gist)
            if guards.opens_with_condition(message):
                habits.conditions.add(message.gist)
            habits.words.update(frame_keys(message, marks))
            habits.values.update((slot, message.keys[start:end]) for slot, start, end in marks)
            if declared or message.language is None:
                habits.foreign_words.update(message.keys)
        return habits


class Habits(NamedTuple):
    """What an intent's examples do, and a guard must therefore allow."""

    follow_ups: set[tuple[str, ...]]
    negations: set[tuple[str, ...]]
    two_requests: set[tuple[str, ...]]
    conditions: set[tuple[str, ...]]
    values: set[tuple[str, tuple[str, ...]]]  # With their slots.
    words: set[str]  # Outside the marks.
    foreign_words: set[str]  # Of its examples in languages with no pack.


def serving(entries: Sequence[Intent], language: str) -> list[Intent]:
    """Those for a message in this language. An operator's own serve any."""
    return [entry for entry in entries if not entry.shipped or entry.language == language]


def example_language(entry: Intent | None) -> tuple[str, bool]:
    """Also whether it is sure: an operator's file may hold sentences in other languages than its own."""
    return (entry.language or BASE, entry.shipped) if entry and entry.language in enabled() else (BASE, False)


def frame(message: Message, captures: Sequence[Capture]) -> list[int]:
    """The places of the words that count and are in no slot."""
    inside = {place for _, start, end in captures for place in range(start, end)}
    return [place for place in message.kept if place not in inside]


def frame_keys(message: Message, captures: Sequence[Capture]) -> tuple[str, ...]:
    """The words that count, with an empty one for each that is in a slot."""
    outside = set(frame(message, captures))
    return tuple(message.keys[place] if place in outside else "" for place in message.kept)


def _slots_of(entry: Intent, entries: Sequence[Intent]) -> dict[str, Slot]:
    """An entry that only adds sentences to an intent has that intent's slots."""
    alike = sorted(entries, key=lambda other: other.language != entry.language)
    first = next((other for other in alike if _declares(other)), next((o for o in alike if o.slots), entry))
    shared = first.language == entry.language or not _declares(entry)
    return {**entry.slots, **first.slots} if shared else dict(entry.slots)


def _declares(entry: Intent) -> bool:
    return any(not slot.implied for slot in entry.slots.values())
