"""Fits one tool's call reader, and tries it on each example that it was not shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from router.classifier.folds import assign_folds
from router.classifier.rows import Array, Source, make_rows
from router.encoder import Encoder
from router.intents.model import Intent
from router.learned.call_reader import (
    CallReader,
    Evidence,
    Profiles,
    as_tagged,
    call_of,
    needs_reader,
    slots_of,
)
from router.learned.vocabulary import Vocabulary
from router.patterns.expand import expand
from router.patterns.search import Capture
from router.situation import ANY_TIME
from router.stages.captures import Captures
from router.stages.filling import fill
from router.stages.marking import aligned, guess_marks
from router.stages.matching import Patterns
from router.stages.profile import Example, Profile, frame
from router.tagger.crf import fit_crfs
from router.tagger.features import Sentence
from router.tagger.tagger import Tagger

FEW = 200  # Sentences, up to which a tool gets more folds.
ENOUGH_MARKED = 40  # Below this, an intent's patterns make up the number.
ENOUGH_TRANSLATED = 12  # The same in each further shipped language.
ALWAYS_SHOWN = -1
RIGHT, WRONG, REFUSED = 1, 0, -1


def _no_rows() -> Array:
    return np.zeros(0)


@dataclass(frozen=True)
class Lesson:
    """What is learned from one tool's examples. The arrays have a row for each of `texts`."""

    texts: list[str]
    vectors: Array
    reader: CallReader | None = None  # None for a plain intent, which the classifier alone decides.
    outcomes: Array = field(default_factory=_no_rows)  # Of reading each example without having seen it.
    evidence: Array = field(default_factory=_no_rows)
    # The same, had one slot's words been left unread. It shows what such a mistake looks like.
    careless: Array = field(default_factory=_no_rows)
    matched: Array = field(default_factory=_no_rows)  # Whether a pattern answers it.


class _Item(NamedTuple):
    profile: Profile
    sentence: Sentence
    marks: list[Capture] | None  # None if they are unclear.
    matched: bool


def learn(profiles: Profiles, encoder: Encoder) -> Lesson:
    if not needs_reader(profiles):
        [first] = profiles.values()
        texts = list(dict.fromkeys(example.message.core for example in first.examples()))
        return Lesson(texts, np.array([encoder.encoding(text).vector for text in texts]))
    own, expanded = _items(profiles, encoder, ())
    texts = [one.sentence.message.core for one in own]
    vectors = np.array([one.sentence.vector for one in own])
    if not own:
        return Lesson(texts, vectors)
    items, names = own + expanded, list(profiles)
    count = 5 if len(items) <= FEW else 3
    rows = make_rows(Source.EXAMPLE, vectors, [names.index(one.profile.name) for one in own], None)
    folds = np.concatenate([assign_folds(rows, count), np.full(len(expanded), ALWAYS_SHOWN)])
    *partial, whole = _readers(profiles, items, [np.flatnonzero(folds != fold) for fold in range(count + 1)])
    trials = [_trial(partial[fold], profiles, one) for one, fold in zip(own, folds, strict=False)]
    outcomes, evidence, careless = map(np.array, zip(*trials, strict=True))
    return Lesson(texts, vectors, whole, outcomes, evidence, careless, np.array([one.matched for one in own]))


def relearn(profiles: Profiles, encoder: Encoder, taught: Sequence[tuple[str, str]]) -> CallReader:
    """A reader that also knows users' messages, each given with its intent."""
    own, extra = _items(profiles, encoder, taught)
    return _readers(profiles, own + extra, [np.arange(len(own) + len(extra))])[0]


def _items(
    profiles: Profiles, encoder: Encoder, taught: Sequence[tuple[str, str]]
) -> tuple[list[_Item], list[_Item]]:
    """The examples, and the sentences that only train: users' messages and expanded patterns."""
    patterns = {name: Patterns(profile.entries) for name, profile in profiles.items()}

    def item(profile: Profile, example: Example) -> _Item:
        sentence = Sentence(Captures(example.message, ANY_TIME), encoder.encoding(example.message.core))
        sentence.layers = sentence.layers.astype(np.float16)  # They are most of a fit's memory.
        matched = patterns[profile.name].marks(example.message, ANY_TIME)
        return _Item(
            profile, sentence, _marks(profile, example, sentence.captures, matched), matched is not None
        )

    examples = {(e.message.core, p.name): (p, e) for p in profiles.values() for e in p.examples()}
    own = [item(*pair) for pair in examples.values() if pair[1].message.keys]
    extra = [(profiles[name], profiles[name].example(text)) for text, name in taught]
    users = [item(*pair) for pair in extra if pair[1].message.keys]
    made = [(profile, one) for profile in profiles.values() for one in _expansions(profile, own + users)]
    return own, users + [item(*pair) for pair in made if pair[1].message.keys]


def _marks(
    profile: Profile, example: Example, captures: Captures, matched: Sequence[Capture] | None
) -> list[Capture] | None:
    marks: Sequence[Capture] | None = example.marks
    # Among marked examples, no mark means no slot.
    if not marks and profile.slots and not example.among_marked:
        marks = guess_marks(profile, captures) if matched is None else matched
        # Free text that no cue shows would be taught as lying outside the slots.
        sought = any(slot.free and slot.required for slot in profile.slots.values())
        if matched is None and sought and not any(profile.slots[mark.slot].free for mark in marks or ()):
            marks = None
    return None if marks is None else aligned(marks, profile.entry(example.message.language), captures)


def _expansions(profile: Profile, items: Sequence[_Item]) -> list[Example]:
    """The patterns, filled with the values that the examples hold.

    An intent with no examples gets some too, or its messages would go to another of the same tool.
    """
    marked = [one for one in items if one.marks is not None]
    own = [one for one in marked if one.profile is profile]
    wanted = profile.slots if own else marked
    chance, made = Random(0), dict[str, Intent]()
    for entry in (entry for entry in profile.entries if entry.patterns and wanted):
        values: dict[str, list[str]] = {}
        for one in (one for one in own or marked if entry.language in (None, one.sentence.message.language)):
            for slot, start, end in one.marks or ():
                values.setdefault(slot, []).append(one.sentence.message.typed_between(start, end))
        has = sum(not entry.shipped or one.sentence.message.language == entry.language for one in own)
        for _ in range(
            (ENOUGH_MARKED if entry is profile.entries[0] or not entry.shipped else ENOUGH_TRANSLATED) - has
        ):
            made[expand(chance.choice(entry.patterns), values, chance) or ""] = entry
    return [profile.example(text, True, entry) for text, entry in made.items() if text]


def _readers(profiles: Profiles, items: Sequence[_Item], subsets: Sequence[Array]) -> list[CallReader]:
    """One for each subset of the items."""
    names = sorted({one.profile.name for one in items})
    slots = [slots_of(profiles, one.sentence.message.language) for one in items]
    marks = [
        as_tagged(one.profile, own, one.marks or (), one.sentence)
        for one, own in zip(items, slots, strict=True)
    ]
    clear = [[int(row) for row in subset if items[row].marks is not None] for subset in subsets]
    taggers = choosers = None
    if labels := list(dict.fromkeys(name for profile in profiles.values() for name in profile.slots)):
        chains = [one.sentence.by_word(own) for one, own in zip(items, slots, strict=True)]
        taggers = Tagger.fit(labels, chains, marks, clear)
    if len(names) > 1:
        chains = [one.sentence.as_whole(own, at) for one, own, at in zip(items, slots, marks, strict=True)]
        paths = [[names.index(one.profile.name)] for one in items]
        choosers = fit_crfs(chains, paths, clear, np.zeros((len(names) + 1, len(names)), np.float32), {})
    spelt = {word for name in names for word in profiles[name].pattern_words()}
    frames = [(one.sentence, frame(one.sentence.message, own)) for one, own in zip(items, marks, strict=True)]
    return [
        CallReader(
            names,
            choosers[number] if choosers else None,
            taggers[number] if taggers else None,
            Vocabulary.fit([frames[row] for row in rows], spelt),
        )
        for number, rows in enumerate(clear)
    ]


def _trial(reader: CallReader, profiles: Profiles, item: _Item) -> tuple[int, Evidence, Evidence]:
    profile, sentence, marks, _ = item
    reading, evidence, _ = reader.read(profiles, sentence)
    if marks is None or reading.obstacle or (truth := fill(profile, marks, sentence.captures, True)).obstacle:
        return REFUSED, evidence, evidence
    careless = evidence
    if marks and profile.strict:
        rest = Random(sentence.message.core).sample(marks, len(marks) - 1)
        careless = evidence.leaving(reader.vocabulary.unread(sentence, frame(sentence.message, rest)))
    return RIGHT if call_of(reading) == call_of(truth) else WRONG, evidence, careless
