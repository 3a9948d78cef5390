"""Fits the model: a lesson for each tool, the classifier over all tools, and then the confidence."""

import hashlib
import json
from collections.abc import Callable, Container, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Protocol

import numpy as np
from threadpoolctl import threadpool_limits

from languages import enabled
from router.catalogue import Catalogue, Learned
from router.classifier import Classifier
from router.classifier.calibration import traffic
from router.classifier.folds import HeldOut
from router.classifier.rows import Array
from router.encoder import Encoder
from router.learned import storage
from router.learned.call_reader import Evidence, needs_reader
from router.learned.confidence import Confidence, Trials
from router.learned.lesson import REFUSED, RIGHT, Lesson, learn, relearn
from router.learned.model import READER_CLASSES, Model
from router.learned.stage import LEAST_READ
from router.situation import ANY_TIME
from router.stages.captures import Captures
from router.stages.profile import Profile
from router.tagger.features import Sentence
from router.text.message import read

VERSION = 16  # Raise it when a change to the code makes cached fits stale.
THREADS = 2  # Half of a first fit is the encoder's work, which needs no lock on the interpreter.
UNREAD_SHARE = 0.02  # Of requests, assumed to hold something that matters and has no slot.
# Wrong guesses to try. Each needs the encoder again, so the least confident are left out.
MOST_MISTAKES = 800
_PLAIN = np.full(len(Evidence._fields), np.nan)


class Cache(Protocol):
    """Keeps the parts of a fit, so that a change to one intent does not redo the others."""

    def get(self, key: str) -> bytes | None: ...

    def put(self, key: str, data: bytes) -> None: ...


def fingerprint(catalogue: Catalogue, encoder_name: str, learned: Learned) -> str:
    tools = [_content(profiles) for profiles in _with_examples(catalogue, learned).values()]
    return _digest(encoder_name, tools, catalogue.background, learned, _generic())


def fit(
    catalogue: Catalogue, encoder: Encoder, learned: Learned, cache: Cache | None, unreadable: Container[str]
) -> Model | None:
    """None if there are no examples. Nothing made from `learned` goes into the cache."""
    learned = [(text, name) for text, name in learned if name is None or name in catalogue.profiles]
    # BLAS threads spin while they wait: on a busy machine they slow both the fit and the turns.
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(THREADS) as pool:
        if not (tools := _with_examples(catalogue, learned)):
            return None
        generic = pool.submit(_embedded, _generic(), encoder, cache)
        largest_first = sorted(tools, key=lambda tool: -sum(one.size for one in tools[tool].values()))
        whole = [(text, name) for text, name in learned if text not in unreadable]
        started = {tool: pool.submit(_lesson, tools[tool], encoder, whole, cache) for tool in largest_first}
        lessons = {tool: started[tool].result() for tool in tools}
        if not any(lesson.texts for lesson in lessons.values()):
            return None
        classifier, held, texts = _classifier(catalogue, lessons, generic.result(), encoder, learned, cache)
        confidences = {
            group: Confidence.fit(_trials(catalogue, lessons, encoder, classifier, group, seen, texts), seen)
            for group, seen in held.items()
        }
    return Model(classifier, {tool: one.reader for tool, one in lessons.items() if one.reader}, confidences)


def _with_examples(catalogue: Catalogue, learned: Learned) -> dict[str, dict[str, Profile]]:
    """The tools that a fit covers. The others go by patterns, so a change to them needs no new fit."""
    taught = {name for _, name in learned}
    return {
        tool: profiles
        for tool, profiles in catalogue.tools.items()
        if any(name in taught or profile.size for name, profile in profiles.items())
    }


def _lesson(
    profiles: Mapping[str, Profile], encoder: Encoder, learned: Learned, cache: Cache | None
) -> Lesson:
    key = _digest(encoder.name, _content(profiles), _generic())
    taught = [(text, name) for text, name in learned if name is not None and name in profiles]
    lesson = _cached(cache, key, partial(learn, profiles, encoder))
    if taught and needs_reader(profiles):
        return replace(lesson, reader=relearn(profiles, encoder, taught))
    return lesson


def _embedded(texts: Sequence[str], encoder: Encoder, cache: Cache | None) -> Lesson:
    def embed() -> Lesson:
        cores = list(dict.fromkeys(read(text).core for text in texts))
        return Lesson(cores, np.array([encoder.encoding(core).vector for core in cores]))

    return _cached(cache if texts else None, _digest(encoder.name, texts), embed)


def _cached(cache: Cache | None, key: str, make: Callable[[], Lesson]) -> Lesson:
    if cache and (data := cache.get(key)):
        with suppress(ValueError):  # A damaged part is only a miss.
            found: Lesson = storage.unpack(data, Lesson, *READER_CLASSES)
            return found
    made = make()
    if cache:
        cache.put(key, storage.pack(made))
    return made


def _classifier(
    catalogue: Catalogue,
    lessons: Mapping[str, Lesson],
    generic: Lesson,
    encoder: Encoder,
    learned: Learned,
    cache: Cache | None,
) -> tuple[Classifier, dict[str, HeldOut], list[str]]:
    """Also the text of each row that may be held out."""
    texts = [text for lesson in lessons.values() for text in lesson.texts]
    labels = [tool for tool, lesson in lessons.items() for _ in lesson.texts]
    vectors = np.vstack([lesson.vectors for lesson in lessons.values() if lesson.texts])
    taught = [
        (read(text).core, None) if name is None else catalogue.as_taught(text, name) for text, name in learned
    ]
    taught_vectors = np.array([encoder.encoding(text).vector for text, _ in taught])
    background = _without(_embedded(catalogue.background, encoder, cache), set(texts))
    generic = _without(generic, {*texts, *(text for text, _ in taught)})
    classifier, held = Classifier.fit_and_hold_out(
        vectors,
        labels,
        background.vectors,
        (taught_vectors, [tool for _, tool in taught]) if taught else None,
        generic=generic.vectors,
        texts=texts,
        background_texts=background.texts,
        generic_texts=generic.texts,
        learned_texts=[text for text, _ in taught],
        shipped=catalogue.shipped_tools,
    )
    return classifier, held, [*texts, *background.texts, *generic.texts]


def _without(lesson: Lesson, texts: set[str]) -> Lesson:
    rows = [row for row, text in enumerate(lesson.texts) if text not in texts]
    return Lesson([lesson.texts[row] for row in rows], lesson.vectors[rows])


def _trials(
    catalogue: Catalogue,
    lessons: Mapping[str, Lesson],
    encoder: Encoder,
    classifier: Classifier,
    group: str,
    held: HeldOut,
    texts: Sequence[str],
) -> Trials:
    """What the whole router would make of each sentence, had it never seen it."""
    sizes = np.cumsum([0, *(len(lesson.texts) for lesson in lessons.values())])
    firsts = dict(zip(lessons, sizes, strict=False))
    guesses, weights = held.scores.argmax(1), traffic(held)
    found: list[tuple[float, Array, bool, bool, float, int]] = []
    calibration = classifier.calibrations[group]
    confidences, tools = (
        calibration.confidence(held.scores),
        [classifier.labels[n] for n in calibration.members],
    )
    has_reader = np.array([lessons[tool].reader is not None for tool in tools])[guesses]
    mistakes = np.sort(confidences[has_reader & (guesses != held.intents)])
    least = mistakes[-MOST_MISTAKES] if len(mistakes) > MOST_MISTAKES else 0
    for row in np.flatnonzero(~has_reader | (confidences >= max(least, LEAST_READ))):
        guessed = confidences[row]
        tool, number, weight = tools[guesses[row]], held.numbers[row], weights[row]
        lesson, meant = lessons[tool], guesses[row] == held.intents[row]
        if lesson.reader is None:
            found.append((guessed, _PLAIN, meant, True, weight, number))
        elif meant:
            tried = lesson.outcomes, lesson.evidence, lesson.careless
            outcome, evidence, careless = (column[number - firsts[tool]] for column in tried)
            if outcome != REFUSED:
                found.append((guessed, evidence, True, outcome == RIGHT, weight, number))
            if outcome != REFUSED and (careless != evidence).any():
                found.append((guessed, careless, False, True, weight * UNREAD_SHARE, number))
        elif (message := read(texts[number])).keys:
            sentence = Sentence(Captures(message, ANY_TIME), encoder.encoding(message.core))
            reading, evidence, _ = lesson.reader.read(catalogue.tools[tool], sentence)
            if not (reading.obstacle or catalogue.profiles[reading.intent.name].doubt(message, ANY_TIME)):
                found.append((guessed, np.array(evidence), False, True, weight, number))
    nothing = (0.0, _PLAIN, False, True, 1e-6, -1)  # So that no column is empty.
    *columns, numbers = map(np.array, zip(nothing, *found, strict=True))
    matched = [firsts[tool] + row for tool, one in lessons.items() for row in np.flatnonzero(one.matched)]
    return Trials._make([*columns, np.isin(numbers, matched)])


def _generic() -> list[str]:
    return [text for pack in enabled().values() for text in pack.background]


def _content(profiles: Mapping[str, Profile]) -> list[object]:
    """All that a lesson depends on."""
    entries = [entry for profile in profiles.values() for entry in profile.entries]
    return [repr(replace(entry, source="", line=0)) for entry in entries]


def _digest(*content: object) -> str:
    digest = hashlib.sha256()
    for part in json.JSONEncoder(default=str).iterencode([VERSION, *content]):  # Whole, it takes 10 MB.
        digest.update(part.encode())
    return digest.hexdigest()
