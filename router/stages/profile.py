"""What an intent's own patterns and examples say about the messages that it may take."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cached_property

from router.intents.model import Intent
from router.situation import Situation
from router.stages import guards, spans, vocabulary
from router.stages.cues import Cues, ending_at, pattern_runs, starting_at
from router.text.lexicon import LANGUAGES
from router.text.message import Message
from router.text.tokens import words

_ANY_TIME = Situation(datetime(2026, 1, 1, tzinfo=UTC))
# A strict intent accounts for every word of a right guess about this many times as often as of a wrong one.
_ACCOUNTED_ODDS = 5


class Profile:
    """All entries of one name. Each part is worked out when first needed."""

    def __init__(self, entries: Sequence[Intent], examples: Sequence[Message]) -> None:
        self.entries = entries
        self.examples = examples
        self.strict = any(entry.strict for entry in entries)
        self.precision = max(entry.precision or 0.0 for entry in entries)

    def entry(self, language: str | None) -> Intent:
        return next((entry for entry in self.entries if entry.language == language), self.entries[0])

    def confidence_if_read(self, guessed: float) -> float:
        """The classifier's, with the evidence that no word is left over. Not if the intent demands more."""
        odds = _ACCOUNTED_ODDS if self.strict and not self.precision else 1
        return odds * guessed / (odds * guessed + 1 - guessed)

    def doubt(self, message: Message, situation: Situation) -> str | None:
        """Why no confidence would be enough. What the intent's own examples do is no cause."""
        keys = message.gist
        if message.language is None and 2 * sum(key in self.foreign_words for key in keys) < len(keys):
            return "the message is in a language with no pack"
        if (opening := guards.follow_up(message)) and opening not in self.follow_ups:
            return guards.LEANS
        if situation.asked and guards.may_answer(message):
            return guards.MAY_ANSWER
        if guards.two_requests(message) and (self.strict or not self.takes_two_requests):
            return guards.TWO_REQUESTS
        return None

    @cached_property
    def cues(self) -> Cues:
        return Cues(self.entries)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The words that frame the request. Those that fill slots in the examples are not among them."""
        seen: Counter[str] = Counter()
        content: set[str] = set()
        for example in self.examples:
            typed, free = self._slot_places(example)
            frame = [place for place in example.kept if place not in typed]
            seen.update({t for run in vocabulary.runs(example.keys, frame) for t in vocabulary.terms(run)})
            content.update(t for run in vocabulary.runs(example.keys, free) for t in vocabulary.terms(run))
        # Where free text may stand anywhere, a word seen once is as likely to be content.
        least = 2 if any(slot.free for entry in self.entries for slot in entry.slots.values()) else 1
        own = {term for term, count in seen.items() if count >= least and term not in content}
        for run in (run for entry in self.entries for run in pattern_runs(entry)):
            own.add(vocabulary.stem(run[0]) if len(run) == 1 else "".join(run))
        for cues in (*self.cues.after.values(), *self.cues.before.values()):
            own.update(term for cue in cues for term in vocabulary.terms(cue))
        return frozenset(own)

    @cached_property
    def keywords(self) -> frozenset[str]:
        """The words that a fair share of its sentences hold."""
        sentences = [example.gist for example in self.examples]
        sentences += [words(pattern) for entry in self.entries for pattern in entry.patterns]
        counts = Counter(term for keys in sentences for term in set(vocabulary.terms(keys)))
        least = max(1, max(counts.values(), default=0) // 8)
        return frozenset(term for term in self.vocabulary if counts[term] >= least)

    @cached_property
    def negations(self) -> set[tuple[str, ...]]:
        return {negation for example in self.examples for negation in guards.negations(example.gist)}

    @cached_property
    def follow_ups(self) -> set[tuple[str, ...]]:
        return {guards.follow_up(example) for example in self.examples}

    @cached_property
    def takes_two_requests(self) -> bool:
        return any(map(guards.two_requests, self.examples))

    @cached_property
    def foreign_words(self) -> frozenset[str]:
        """The words of its examples in languages with no pack."""
        declared = any(entry.language not in (None, *LANGUAGES) for entry in self.entries)
        return frozenset(key for e in self.examples if declared or e.language is None for key in e.keys)

    def _slot_places(self, example: Message) -> tuple[set[int], list[int]]:
        slots, keys = self.entry(example.language).slots.values(), example.keys
        typed = {
            place
            for slot in slots
            for found in spans.find(slot, example, 0, len(keys), example.language or "en", _ANY_TIME)
            for place in range(found.start, found.end)
        }
        free: set[int] = set()
        for name in (slot.name for slot in slots if slot.free):
            starts = [p for p in range(len(keys)) if any(ending_at(self.cues.after[name], keys, p))]
            for place in range(starts[-1], len(keys)) if starts else ():
                if any(starting_at(self.cues.before[name], keys, place)):
                    break
                free.add(place)
        return typed, sorted(free - typed)
