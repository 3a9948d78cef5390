"""Exact examples and patterns, then the learned stage, then abstain."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from languages import BASE
from router import slots
from router.catalogue import Catalogue, Learned, signature
from router.decision import Decision, Question
from router.dialogue.forms import take_answer
from router.dialogue.plausible import is_plausible
from router.encoder import Encoder, Encoding
from router.intents.model import Intent
from router.patterns.search import Capture, TooManyWaysError
from router.situation import Situation
from router.stages import guards
from router.stages.captures import Captures
from router.stages.filling import fill
from router.stages.marking import guess_marks, marks_like, mistakes
from router.stages.matching import Match, Patterns
from router.stages.profile import Example
from router.stages.reading import Reading, abstain
from router.text.language import rival_languages
from router.text.lexicon import background_counts
from router.text.message import MAX_CHARACTERS, Message, read

# The learned stage needs SciPy, which is slow to import, and patterns serve before it is ready.
if TYPE_CHECKING:
    from router.learned.stage import LearnedStage
    from router.learned.training import Cache

MAX_WORDS = 100
BACKGROUND = "the message is listed as background"


class ColdLanguage(Exception):
    """The language with this code must be warmed first."""


class Router:
    """Decides whether a message is a request that it knows, and with which slots.

    Entries that share a name, one a language, are one intent. Patterns work before any fit.
    """

    def __init__(
        self, intents: Sequence[Intent], background: Sequence[str] = (), precision: float = 0.99
    ) -> None:
        if not 0 < precision <= 1:
            raise ValueError(f"precision must be above 0 and at most 1, not {precision}")
        self._precision = precision
        self._catalogue = Catalogue(intents, background)
        self.profiles = self._catalogue.profiles
        self._patterns = Patterns([entry for profile in self.profiles.values() for entry in profile.entries])
        self._learned: LearnedStage | None = None

    def fingerprint(self, encoder_name: str, learned: Learned = ()) -> str:
        """The same for as long as `fit` would give the same."""
        from router.learned.training import fingerprint

        return fingerprint(self._catalogue, encoder_name, learned)

    def fit(
        self,
        encoder: Encoder,
        learned: Learned = (),
        cache: "Cache | None" = None,
        unreadable: Container[str] = (),
    ) -> bytes:
        """Slow, and changes nothing: `load` the result. A learned intent of None is a counter-example.

        Learned texts that are `unreadable` hold something that no slot takes. They train only the
        classifier, since the tagger would learn to pass over those words.
        """
        from router.learned.model import Model
        from router.learned.training import fit

        return Model.to_bytes(fit(self._catalogue, encoder, learned, cache, unreadable))

    def load(self, fitted: bytes, changed: Container[str] = ()) -> None:
        """Safe while other threads decide. Raises ValueError if `fitted` is damaged.

        `changed` names the tools whose intents or slots differ from the fit's. It cannot read their calls.
        """
        from router.learned.model import Model
        from router.learned.stage import LearnedStage

        if model := Model.from_bytes(fitted):
            model = replace(model, readers={t: one for t, one in model.readers.items() if t not in changed})
        self._learned = LearnedStage(model, self._catalogue, self._precision) if model else None

    @property
    def warnings(self) -> list[str]:
        found = [
            f"The example '{' '.join(words)}' belongs to both {' and '.join(sorted(names))}."
            for words, names in self._catalogue.shared_examples().items()
        ]
        found += [
            f"The intent {name} has neither patterns nor examples, so only learned ones can reach it."
            for name, profile in self.profiles.items()
            if not any(entry.patterns or entry.examples for entry in profile.entries)
        ]
        found += self._mistakes
        warning = self._learned.model.classifier.warning if self._learned else None
        return [warning, *found] if warning else found

    @cached_property
    def _mistakes(self) -> list[str]:
        return [mistake for profile in self.profiles.values() for mistake in mistakes(profile)]

    def read(self, text: str, situation: Situation, warm: Container[str] | None = None) -> Message:
        """In its likeliest language, unless it is a request only in another that it may be in.

        With `warm`, it raises ColdLanguage rather than build the tables of a language that is not in it.
        """
        message = read(text, situation.language, self._catalogue.english)
        _need(message.language or BASE, warm)
        if not message.language or _too_long(message):
            return message
        rivals = list(rival_languages(message.plain, message.language, self._catalogue.english))
        if rivals and not self._is_request(message, situation):
            for code in rivals:
                _need(code, warm)
                if self._is_request(other := read(text, code, sure=True), situation):
                    shared = code == BASE and len(other.keys) == 1  # "Timer" is German too.
                    return replace(other, answer_in=message.language) if shared else other
        return message

    def warm(self, language: str) -> None:
        """Builds a language's tables now, so that a message need not wait for them."""
        slots.warm(language)
        self._patterns.table(language)
        self._catalogue.unwanted  # noqa: B018
        self._catalogue.examples_in(language)
        background_counts(language)

    def decide(self, text: str, encoder: Encoder | None, situation: Situation) -> Decision:
        """Both stages, for a caller that may block."""
        message = self.read(text, situation)
        matched = self.match(message, situation)
        if matched and not matched.unchecked:
            return matched
        return self.classify(message, encoder.encoding(message.core) if encoder else None, situation, matched)

    def match(self, message: Message, situation: Situation) -> Decision | None:
        """A decision with no encoder. If it is None or `unchecked`, `classify` comes next."""
        if _too_long(message):
            return abstain(message, "the message is too long")
        examples = self._catalogue.exact(message)
        if not examples and (reason := self._unwanted(message)):
            return abstain(message, reason)
        try:
            matches = self._patterns.best(message, situation)
        except (TooManyWaysError, RecursionError):
            return abstain(message, "the patterns fit the message in too many ways")
        matches = self._with_examples(matches, examples, message, situation)
        if not (general := [one for one in matches if not one.reading.intent.follows]):
            matches = [one for one in matches if self._is_plausible(one.reading, message)]
        matches = general or [one for one in matches if "*" not in one.reading.intent.follows] or matches
        if all("*" in one.reading.intent.follows for one in matches):
            # "Done" may end a reminder, which counts for more than acknowledging it.
            matches = [one for one in matches if one.reading.intent.precision] or matches
        if not matches:
            return None
        reading, literals = matches[0]
        best = reading.intent.name
        if rivals := {match.reading.intent.name for match in matches} - {best}:
            return abstain(message, f"{best} and {min(rivals)} match equally", best, 1 / (1 + len(rivals)))
        wholes = message.phrases("indivisible").find(message.keys)
        cut = any(start < mark.start < end for start, end in wholes for mark in reading.marks)
        if cut or any(match.reading.values != reading.values for match in matches):
            reading.refuse("the slots can be read in more than one way")
        if situation.asked and (not literals or guards.begins_as_answer(message)):
            reading.refuse(guards.MAY_ANSWER)
        decision = reading.decide(message, "pattern")
        if self._learned and best not in examples and self._learned.checks(reading):
            return replace(decision, unchecked=reading)
        return decision

    def classify(
        self,
        message: Message,
        encoding: Encoding | None,
        situation: Situation,
        matched: Decision | None = None,
    ) -> Decision:
        """`encoding` is that of `message.core`, or None with no encoder. `matched` is what `match` gave."""
        if _too_long(message):
            return abstain(message, "the message is too long")
        if reason := self._unwanted(message):
            return abstain(message, reason)
        if encoding is None or (learned := self._learned) is None:
            return matched or abstain(message, "no pattern matches, and no classifier is ready")
        return learned.decide(Captures(message, situation), encoding, matched)

    def read_as(
        self, intent: str, message: Message, encoding: Encoding | None, situation: Situation
    ) -> Decision:
        """The message as a request of this intent, whatever the classifier would say."""
        if (profile := self.profiles.get(intent)) is None or _too_long(message) or not message.keys:
            return abstain(message, "the message cannot be read as that intent")
        captures, reading = Captures(message, situation), None
        if self._learned and encoding is not None:
            reading = self._learned.read_as(profile, captures, encoding)
        if reading is None or reading.obstacle:
            marks = guess_marks(profile, captures)
            reading = reading if marks is None else fill(profile, marks, captures)
        return reading.decide(message, "embedding") if reading else abstain(message, "its slots are unclear")

    def marks(
        self, intent: str, message: Message, encoding: Encoding, situation: Situation
    ) -> Sequence[Capture]:
        """Where the tagger finds this intent's slots, whether or not the message can be answered."""
        learned, profile = self._learned, self.profiles[intent]
        reading = learned.read_as(profile, Captures(message, situation), encoding) if learned else None
        return reading.marks if reading else ()

    def answer(self, question: Question, message: Message, situation: Situation) -> Decision | None:
        """The request completed by this message, or None if it does not fit. It may ask again."""
        profile = self.profiles.get(question.intent)
        if profile is None or not message.keys or _too_long(message):
            return None
        intent = profile.entry(question.language)
        if question.slot not in intent.slots:  # The intents changed while the question was open.
            return None
        if self._is_request(message, situation):
            return None
        language = question.language if intent.slots[question.slot].free else message.language
        if not any(key.isalpha() and len(key) > 2 for key in message.keys) and message.plain.isascii():
            language = question.language  # "5pm"
        reading = Reading(intent, language or question.language, dict(question.slots))
        reading.needs_zone = question.needs_zone
        taken = take_answer(profile, reading, question, Captures(message, situation))
        return taken.decide(message, "pattern") if taken and not taken.obstacle else None

    def _unwanted(self, message: Message) -> str | None:
        if not message.keys:
            return "the message has no words"
        return BACKGROUND if signature(message) in self._catalogue.unwanted else None

    def _is_plausible(self, reading: Reading, message: Message) -> bool:
        """With so few words of its own, "add {items}" would also take "add a meeting to my calendar"."""
        profile = self.profiles[reading.intent.name]
        free = (mark for mark in reading.marks if profile.slots[mark.slot].free)
        return all(is_plausible(self.profiles, profile, mark, message) for mark in free)

    def _is_request(self, message: Message, situation: Situation) -> bool:
        try:
            return bool(self._catalogue.exact(message)) or self._patterns.covers(message, situation)
        except (TooManyWaysError, RecursionError):
            return True

    def _with_examples(
        self, matches: list[Match], examples: dict[str, Example], message: Message, situation: Situation
    ) -> list[Match]:
        """An example is a pattern of nothing but words, so only such a pattern is its equal."""
        own: list[Match] = []
        for name, example in sorted(examples.items()):
            matched = [match for match in matches if match.reading.intent.name == name]
            if matched and not (example.marks or example.among_marked):
                own += matched
                continue
            profile, captures = self.profiles[name], Captures(message, situation)
            marks = marks_like(example, profile, captures)
            reading = None if marks is None else fill(profile, marks, captures, trusted=True)
            own += [Match(reading, len(signature(message)))] if reading and not reading.obstacle else matched
        equals = [
            m for m in matches if m.reading.intent.name not in examples and m.literals >= len(message.gist)
        ]
        if own and all(match.reading.intent.shipped for match in own):
            # An operator's pattern beats a shipped example, and a shipped pattern yields to it.
            return [m for m in matches if m.literals and not m.reading.intent.shipped] or own
        return own + [one for one in equals if not one.reading.intent.translated] if own else matches


def _need(code: str, warm: Container[str] | None) -> None:
    if warm is not None and code not in warm:
        raise ColdLanguage(code)


def _too_long(message: Message) -> bool:
    return len(message.text) > MAX_CHARACTERS or len(message.keys) > MAX_WORDS
