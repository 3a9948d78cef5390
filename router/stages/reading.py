"""One way to read a message as an intent, and the decision that follows from it."""

from dataclasses import dataclass, field
from typing import Any

from router.decision import Decision, Question, Stage
from router.intents.model import Intent, Slot
from router.patterns.search import Capture
from router.slots.base import CHANGED_TIME, SEVERAL_TIMES, Span
from router.slots.instants import AM_OR_PM, NO_TIME, PAST
from router.slots.times import may_end_a_series
from router.text.lexicon import lexicon
from router.text.message import Message

# The problems with a time that have a question of their own.
DOUBTS = {AM_OR_PM: "am_or_pm", PAST: "past", NO_TIME: "no_time"}


@dataclass(slots=True)
class Reading:
    intent: Intent
    language: str
    values: dict[str, Any] = field(default_factory=dict)
    # Times that are given, but not fully, each with its problem.
    partial: dict[str, tuple[str, str]] = field(default_factory=dict)
    problem: str | None = None
    needs_zone: bool = False
    marks: tuple[Capture, ...] = ()  # Where the slots were.

    def take(self, slot: Slot, span: Span, text: str) -> None:
        if span.problem is None:
            self.values |= {slot.name: span.value, **span.extra}
            self.needs_zone |= span.needs_zone
        elif slot.type == "when" and slot.ask and span.problem not in (SEVERAL_TIMES, CHANGED_TIME):
            self.partial[slot.name] = text, span.problem
            self.needs_zone |= span.needs_zone
        else:
            self.refuse(f"slot '{slot.name}' cannot be used: {span.problem}")

    def refuse(self, problem: str | None) -> None:
        self.problem = self.problem or problem

    @property
    def missing(self) -> list[Slot]:
        """A time that was given in part comes first, since a question keeps only its own."""
        slots = sorted(self.intent.slots.values(), key=lambda slot: slot.name not in self.partial)
        return [s for s in slots if s.name in self.partial or (s.required and s.name not in self.values)]

    @property
    def obstacle(self) -> str | None:
        """Why this can be neither acted on nor completed by asking."""
        missing = self.missing
        if not self.problem and not all(slot.ask for slot in missing):
            return "missing: " + ", ".join(f"slot '{slot.name}'" for slot in missing)
        return self.problem or self._unread_limit() or (self.intent.veto and self.intent.veto(self.values))

    def _unread_limit(self) -> str | None:
        """Without this, "daily at 8am, take pills for 10 days" would ring for ever."""
        for slot in self.intent.slots.values() if "repeat" in self.values else ():
            text = str(self.values.get(slot.name, "")) if slot.free else ""
            phrases = lexicon(self.language, text)
            if phrases("limits").find(phrases.words(text)) or may_end_a_series(text, self.language):
                return f"slot '{slot.name}' may limit the repeats"
        return None

    def decide(self, message: Message, stage: Stage, confidence: float = 1.0) -> Decision:
        name = self.intent.name
        if reason := self.obstacle:
            return abstain(message, reason, name, confidence)
        # In the order of the intent's slots, whatever the order in which they were read.
        self.values = {
            slot: self.values[slot] for slot in self.intent.slots if slot in self.values
        } | self.values
        question = None
        for slot in self.missing[:1]:
            partial, problem = self.partial.get(slot.name, ("", ""))
            prompt, values, doubt = slot.ask or "", dict(self.values), DOUBTS.get(problem)
            question = Question(
                name, slot.name, prompt, values, partial, self.language, self.needs_zone, doubt
            )
        return Decision(
            message.text,
            name,
            stage,
            confidence,
            name,
            self.values,
            None,
            self.language,
            question,
            self.needs_zone,
        )


def abstain(message: Message, reason: str, best: str | None = None, confidence: float = 0.0) -> Decision:
    return Decision(message.text, best=best, confidence=confidence, reason=reason, language=message.language)
