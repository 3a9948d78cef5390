"""Patterns, then the classifier, then abstain."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from router.catalogue import Catalogue, signature
from router.decision import Decision, Question
from router.intents.model import Intent
from router.patterns.search import TooManyWaysError
from router.situation import Situation
from router.stages import guards
from router.stages.answers import take_answer
from router.stages.filling import fill
from router.stages.matching import Match, Patterns
from router.stages.profile import Profile
from router.stages.reading import Reading, abstain
from router.text.message import MAX_CHARACTERS, Message, read
from router.training import Encode, Learned, unpack

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from router.classifier import Classifier

MAX_WORDS = 100


class Router:
    """Entries that share a name, one a language, are one intent. Patterns work before any fit."""

    def __init__(
        self, intents: Sequence[Intent], background: Sequence[str] = (), precision: float = 0.99
    ) -> None:
        if not 0 < precision <= 1:
            raise ValueError(f"precision must be above 0 and at most 1, not {precision}")
        self._precision = precision
        self._catalogue = Catalogue(intents, background)
        self._profiles = self._catalogue.profiles
        self._patterns = Patterns([entry for profile in self._profiles.values() for entry in profile.entries])
        self._fitted: tuple[Classifier, dict[float, float]] | None = None

    def fingerprint(self, encoder_name: str, learned: Learned = ()) -> str:
        """The same for as long as `fit` would give the same."""
        return self._catalogue.sentences(learned).fingerprint(encoder_name)

    def fit(self, encode: Encode, learned: Learned = ()) -> bytes:
        """Slow, and changes nothing: `load` the result. A learned intent of None is a counter-example."""
        return self._catalogue.sentences(learned).fit(encode)

    def load(self, fitted: bytes) -> None:
        """Safe while other threads decide. Raises ValueError if `fitted` is damaged."""
        classifier = unpack(fitted)
        asked = {max(self._precision, profile.precision) for profile in self._profiles.values()}
        self._fitted = (classifier, {p: classifier.threshold(p) for p in asked}) if classifier else None

    @property
    def warnings(self) -> list[str]:
        found = [
            f"The example '{' '.join(words)}' belongs to both {' and '.join(sorted(names))}."
            for words, names in self._catalogue.exact.items()
            if len(names) > 1 and not any(self._profiles[name].entries[0].slots for name in names)
        ]
        found += [
            f"The intent {name} has neither patterns nor examples, so nothing reaches it."
            for name, profile in self._profiles.items()
            if not any(entry.patterns or entry.examples for entry in profile.entries)
        ]
        warning = self._fitted[0].warning if self._fitted else None
        return [warning, *found] if warning else found

    def read(self, text: str, situation: Situation) -> Message:
        return read(text, situation.language, self._catalogue.english)

    def match(self, message: Message, situation: Situation) -> Decision | None:
        """A final decision, or None if the embedding stage should try."""
        if _too_long(message):
            return abstain(message, "the message is too long")
        names = self._catalogue.exact.get(signature(message), set())
        if not names and (reason := self._unwanted(message)):
            return abstain(message, reason)
        try:
            matches = self._patterns.best(message, situation)
        except (TooManyWaysError, RecursionError):
            return abstain(message, "the patterns fit the message in too many ways")
        matches = self._with_examples(matches, names, message, situation)
        if not matches:
            return None
        reading, literals = matches[0]
        best = reading.intent.name
        if rivals := {match.reading.intent.name for match in matches} - {best}:
            return abstain(message, f"{best} and {min(rivals)} match equally", best, 1 / (1 + len(rivals)))
        if any(match.reading.values != reading.values for match in matches):
            reading.refuse("the slots can be read in more than one way")
        if situation.asked and (not literals or guards.begins_as_answer(message)):
            reading.refuse(guards.MAY_ANSWER)
        return reading.decide(message, "pattern")

    def classify(self, message: Message, vector: "NDArray[Any] | None", situation: Situation) -> Decision:
        """`vector` is that of `message.core`, or None if there is no encoder."""
        if _too_long(message):
            return abstain(message, "the message is too long")
        if reason := self._unwanted(message):
            return abstain(message, reason)
        if vector is None or (fitted := self._fitted) is None:
            return abstain(message, "no pattern matches, and no classifier is ready")
        guess = fitted[0].guess(vector, message.core)
        if (profile := self._profiles.get(guess.label)) is None:
            return abstain(message, "the classifier was fitted on other intents")
        threshold = fitted[1][max(self._precision, profile.precision)]
        confidence = profile.confidence_if_read(guess.confidence)
        reason = profile.doubt(message, situation)
        if reason is None and confidence < threshold:
            reason = f"confidence is below the threshold of {min(threshold, 1):.3f}"
        if reason is None and (reading := fill(profile, message, situation)).obstacle is None:
            return reading.decide(message, "embedding", confidence)
        return abstain(message, reason or reading.obstacle or "", guess.label, guess.confidence)

    def read_as(self, intent: str, message: Message, encoding: object, situation: Situation) -> Decision:
        """The message as a request of this intent, whatever the classifier would say."""
        if (profile := self._profiles.get(intent)) is None or _too_long(message) or not message.keys:
            return abstain(message, "the message cannot be read as that intent")
        taught = Profile(profile.entries, [*profile.examples, message])
        return fill(taught, message, situation).decide(message, "embedding")

    def answer(self, question: Question, message: Message, situation: Situation) -> Decision | None:
        """The request completed by this message, or None if it does not fit. It may ask again."""
        profile = self._profiles.get(question.intent)
        if profile is None or not message.keys or _too_long(message):
            return None
        intent = profile.entry(question.language)
        if question.slot not in intent.slots:  # The intents changed while the question was open.
            return None
        if intent.slots[question.slot].free and self._is_request(message, situation):
            return None
        language = question.language if intent.slots[question.slot].free else message.language
        if not any(key.isalpha() and len(key) > 2 for key in message.keys) and message.plain.isascii():
            language = question.language  # "5pm"
        reading = Reading(intent, language or question.language, dict(question.slots))
        reading.needs_zone = question.needs_zone
        return (
            reading.decide(message, "pattern") if take_answer(reading, question, message, situation) else None
        )

    def _unwanted(self, message: Message) -> str | None:
        if not message.keys:
            return "the message has no words"
        return (
            "the message is listed as background"
            if signature(message) in self._catalogue.background
            else None
        )

    def _is_request(self, message: Message, situation: Situation) -> bool:
        try:
            return signature(message) in self._catalogue.exact or self._patterns.covers(message, situation)
        except (TooManyWaysError, RecursionError):
            return True

    def _with_examples(
        self, matches: list[Match], names: set[str], message: Message, situation: Situation
    ) -> list[Match]:
        """An example is a pattern of nothing but words, so only such a pattern is its equal."""
        if not names:
            return matches
        own = [match for match in matches if match.reading.intent.name in names]
        for name in sorted(names - {match.reading.intent.name for match in own}):
            profile = self._profiles[name]
            entry = profile.entry(message.language)
            reading = (
                fill(profile, message, situation) if entry.slots else Reading(entry, message.language or "en")
            )
            if reading.obstacle is None:
                own.append(Match(reading, len(signature(message))))
        equals = [
            m for m in matches if m.reading.intent.name not in names and m.literals >= len(message.gist)
        ]
        return own + equals if own else matches


def _too_long(message: Message) -> bool:
    return len(message.text) > MAX_CHARACTERS or len(message.keys) > MAX_WORDS
