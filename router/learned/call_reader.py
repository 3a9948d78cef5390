"""Reads a message as a call of one tool: where its slots are, and which of the tool's intents is meant."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from router.intents.model import Slot
from router.learned.vocabulary import Unread, Vocabulary
from router.patterns.search import Capture
from router.stages.filling import fill
from router.stages.marking import aligned
from router.stages.profile import Profile, frame
from router.stages.reading import Reading
from router.tagger.crf import Crf
from router.tagger.features import Sentence
from router.tagger.tagger import Tagger

MOST_TRIED = 3
LEAST_TRIED = 0.01  # The probability below which an intent is not tried.

Profiles = Mapping[str, Profile]  # The intents of one tool, by name.


class Evidence(NamedTuple):
    """What speaks for a reading, given that the tool is the right one."""

    chosen: float = 1  # The probability of its intent, and of others that make the same call.
    rivals: float = 0  # That of the intents that may make another call.
    tagged: float = 1  # That of its slots.
    unknown: float = 0  # See `Unread` for these.
    content: float = 0
    rarity: float = 0
    distance: float = 0
    telling: float = 0
    foreign: float = 0

    def leaving(self, unread: Unread) -> "Evidence":
        return Evidence(self.chosen, self.rivals, self.tagged, len(unread.words), *unread[1:])


class Attempt(NamedTuple):
    reading: Reading
    evidence: Evidence
    unread: Unread


@dataclass(frozen=True)
class CallReader:
    """One tool's intents share a tagger. They differ by a word or a slot, so the slots are found first."""

    intents: list[str]
    chooser: Crf | None  # None if there is one intent.
    tagger: Tagger | None  # None if there are no slots.
    vocabulary: Vocabulary

    def read(self, profiles: Profiles, sentence: Sentence, intent: str | None = None) -> Attempt:
        """The likeliest reading that nothing refuses, or else the likeliest. `intent` forces the choice."""
        slots = slots_of(profiles, sentence.message.language)
        marks, tagged = self.tagger.tag(sentence.by_word(slots)) if self.tagger else ([], 1.0)
        shares = [(intent, 1.0)] if intent else self._shares(sentence, slots, marks)
        tried = [(read_marks(profiles[name], slots, marks, sentence), share) for name, share in shares]
        usable = [(reading, share) for reading, share in tried if reading.obstacle is None]
        best, chosen = (usable or tried)[0]
        if len(usable) > 1:
            chosen = sum(share for reading, share in usable if call_of(reading) == call_of(best))
        refused = sum(share for _, share in tried) - sum(share for _, share in usable)
        unread = Unread()
        if profiles[best.intent.name].strict:
            unread = self.vocabulary.unread(sentence, frame(sentence.message, [*marks, *best.marks]))
        return Attempt(best, Evidence(chosen, max(0, 1 - chosen - refused), tagged).leaving(unread), unread)

    def probability(self, profiles: Profiles, sentence: Sentence, reading: Reading) -> float:
        """That the slots are where this reading has them."""
        slots = slots_of(profiles, sentence.message.language)
        marks = as_tagged(profiles[reading.intent.name], slots, reading.marks, sentence)
        return self.tagger.probability(sentence.by_word(slots), marks) if self.tagger else 1

    def _shares(self, sentence: Sentence, slots: list[Slot], marks: list[Capture]) -> list[tuple[str, float]]:
        if self.chooser is None:
            return [(self.intents[0], 1)]
        scores = self.chooser.scores(sentence.as_whole(slots, marks))[0] + self.chooser.transitions[-1]
        shares = np.exp(scores - scores.max())
        shares /= shares.sum()
        likeliest = np.argsort(-shares)[:MOST_TRIED]
        return [
            (self.intents[n], float(shares[n]))
            for n in likeliest
            if shares[n] >= min(LEAST_TRIED, shares.max())
        ]


def needs_reader(profiles: Profiles) -> bool:
    return len(profiles) > 1 or not all(profile.plain for profile in profiles.values())


def slots_of(profiles: Profiles, language: str | None) -> list[Slot]:
    """All the slots of a tool, one for each name and type."""
    every = (slot for profile in profiles.values() for slot in profile.entry(language).slots.values())
    return list({(slot.name, slot.type): slot for slot in reversed(list(every))}.values())


def as_tagged(
    profile: Profile, slots: list[Slot], marks: Sequence[Capture], sentence: Sentence
) -> list[Capture]:
    """One intent's marks as the tool's tagger is taught them, so that all its intents agree."""
    marks = aligned(marks, profile.entry(sentence.message.language), sentence.captures)
    taken = {place for _, start, end in marks for place in range(start, end)}
    spare = [one for one in _fixed(profile, slots, sentence) if taken.isdisjoint(range(one.start, one.end))]
    return sorted([*marks, *spare[:1]], key=lambda mark: mark.start)


def read_marks(profile: Profile, slots: list[Slot], marks: Sequence[Capture], sentence: Sentence) -> Reading:
    """The tagger's marks as a request of this intent."""
    fixed = _fixed(profile, slots, sentence)
    own = [mark for mark in marks if mark not in fixed]
    return fill(
        profile, aligned(own, profile.entry(sentence.message.language), sentence.captures), sentence.captures
    )


def _fixed(profile: Profile, slots: list[Slot], sentence: Sentence) -> list[Capture]:
    """Words that name one of the intent's fixed arguments, which another intent has as a slot."""
    intent = profile.entry(sentence.message.language)
    return [
        Capture(slot.name, found.start, found.end)
        for slot in slots
        if slot.type == "choice" and slot.name in intent.arguments and slot.name not in intent.slots
        for found in sentence.captures.everywhere(slot, sentence.message.language or "en")
        if found.span.value == intent.arguments[slot.name]
    ]


def call_of(reading: Reading) -> str:
    """The same for readings that do and say the same."""
    intent = reading.intent
    arguments = {**intent.arguments, **reading.values}
    # A tool that takes a list takes one item too.
    single = {k: v[0] if isinstance(v, list) and len(v) == 1 else v for k, v in arguments.items()}
    missing = [slot.name for slot in reading.missing]
    return json.dumps([intent.reply or intent.name, single, missing], sort_keys=True, default=str)
