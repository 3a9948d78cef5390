"""The learned stage's decision: the likeliest call, if its confidence keeps the precision."""

from dataclasses import replace

from router.catalogue import Catalogue
from router.decision import Decision
from router.encoder import Encoding
from router.learned.call_reader import needs_reader
from router.learned.model import Model
from router.stages import guards
from router.stages.captures import Captures
from router.stages.filling import fill
from router.stages.profile import Profile
from router.stages.reading import Reading, abstain
from router.tagger.features import Sentence

# A pattern is strong evidence, so its free text is refused only if the examples speak clearly against it.
LEAST_TAGGED = 0.003  # The tagger's probability for the pattern's slots.
UNDISPUTED = 0.1  # Below this, the tagger's own reading wins if it is confident enough.
LEAST_MEANT = 0.15  # The classifier's score for the pattern's tool.
LEAST_CLAIMED = 0.22  # The same, for an intent that yields.
LEAST_OFFERED = 0.6  # The confidence from which a question is better than the agent's guess.
LEAST_READ = 0.05  # A guess with less confidence is not worth the time that reading it takes.
ENOUGH_EXAMPLES, ENOUGH_MARKS = 30, 10  # Of an intent and of its free text, to judge a pattern's.
DOUBTED = "the examples speak against the free text that a pattern took"


class LearnedStage:
    """Joins a fitted model to the intents that it decides between."""

    def __init__(self, model: Model, catalogue: Catalogue, precision: float) -> None:
        self.model, self._catalogue = model, catalogue
        self._thresholds = {
            name: model.confidence(profile.tool).curve.threshold(max(precision, profile.precision))
            for name, profile in catalogue.profiles.items()
            if profile.tool in model.classifier.labels
        }

    def checks(self, reading: Reading) -> bool:
        """Whether a pattern's reading has free text that the examples can judge."""
        profile = self._catalogue.profiles[reading.intent.name]
        free = any(profile.slots[mark.slot].free for mark in reading.marks)
        known = free and profile.size >= ENOUGH_EXAMPLES and profile.marked_texts >= ENOUGH_MARKS
        return (known or reading.intent.yields) and profile.tool in self.model.readers

    def decide(self, captures: Captures, encoding: Encoding, matched: Decision | None) -> Decision:
        """`matched` is a pattern's decision, which stands unless the examples speak against it."""
        sentence = Sentence(captures, encoding)
        if matched is None or (pattern := matched.unchecked) is None:
            return self._own_decision(sentence)
        if pattern.intent.yields:
            return (
                matched
                if matched.intent and self._claims(pattern, sentence)
                else self._own_decision(sentence)
            )
        if pattern.problem in (guards.TWO_REQUESTS, guards.MAY_ANSWER):
            return matched
        support = self._support(pattern, sentence) if matched.intent else 0
        if support >= UNDISPUTED:
            return matched
        own = self._own_decision(sentence)
        # What was refused for one intent does not pass for its neighbour.
        if own.intent and (own.intent == pattern.intent.name or own.slots != pattern.values):
            return own
        if support >= LEAST_TAGGED or not matched.intent:
            return matched
        return abstain(sentence.message, DOUBTED, pattern.intent.name, own.confidence)

    def _own_decision(self, sentence: Sentence) -> Decision:
        message = sentence.message
        guess = self.model.classifier.guess(sentence.vector, message.core)
        profiles, reader = self._catalogue.tools.get(guess.label), self.model.readers.get(guess.label)
        if not profiles or (reader and not profiles.keys() >= set(reader.intents)):
            return abstain(message, "the classifier was fitted on other intents")
        if reader is None and needs_reader(profiles):
            return abstain(message, "no example shows how to read it", next(iter(profiles)))
        confidence, first, unread = guess.confidence, next(iter(profiles.values())), ""
        if reader is None:
            reading = fill(first, (), sentence.captures)
        elif confidence < LEAST_READ:
            return abstain(message, "it is like no intent's examples", first.name, confidence)
        else:
            reading, evidence, left = reader.read(profiles, sentence)
            confidence = self.model.confidence(guess.label).of(confidence, evidence)
            unread = f"; words are left over: {' '.join(left.words)}" if left.words else ""
        name = reading.intent.name
        reason = profiles[name].doubt(message, sentence.captures.situation) or reading.obstacle
        if reason is None and confidence < (threshold := self._thresholds[name]):
            reason = f"confidence is below the threshold of {min(threshold, 1):.3f}{unread}"
            if reading.intent.offer and confidence >= LEAST_OFFERED and not (unread or reading.missing):
                unsure = reading.decide(message, "embedding", confidence)
                return replace(unsure, intent=None, stage=None, reason=reason, offered=True)
        if reason:
            return abstain(message, reason, name, confidence)
        return reading.decide(message, "embedding", confidence)

    def _claims(self, pattern: Reading, sentence: Sentence) -> bool:
        """Whether the message is like the examples of the pattern's tool, and more so than any other's."""
        tool, classifier = self._catalogue.profiles[pattern.intent.name].tool, self.model.classifier
        vector, text = sentence.vector, sentence.message.core
        return (
            classifier.guess(vector, text).label == tool
            and classifier.support(vector, text, tool) >= LEAST_CLAIMED
        )

    def _support(self, pattern: Reading, sentence: Sentence) -> float:
        """The tagger's probability for the pattern's slots, or 0 if the message is unlike its tool's."""
        tool = self._catalogue.profiles[pattern.intent.name].tool
        if self.model.classifier.support(sentence.vector, sentence.message.core, tool) < LEAST_MEANT:
            return 0
        return self.model.readers[tool].probability(self._catalogue.tools[tool], sentence, pattern)

    def read_as(self, profile: Profile, captures: Captures, encoding: Encoding) -> Reading | None:
        """None if the intent has no examples."""
        reader = self.model.readers.get(profile.tool)
        if reader is None or profile.name not in reader.intents:
            return None
        profiles = self._catalogue.tools[profile.tool]
        return reader.read(profiles, Sentence(captures, encoding), profile.name).reading
