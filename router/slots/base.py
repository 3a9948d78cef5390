"""What a slot type is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from router.situation import Situation

# Problems of a time that says too much, which asking for it again would not solve.
SEVERAL_TIMES = "it gives more than one time"
CHANGED_TIME = "the words beside it change the time"


@dataclass(frozen=True, slots=True)
class Span:
    """One reading of `text[start:end]`."""

    start: int
    end: int
    value: Any  # Plain JSON, as a tool's argument takes it.
    problem: str | None = None  # Why it must not be used: ambiguous, impossible or already past.
    needs_zone: bool = False  # The value rests on a time zone that the situation lacks.
    extra: Mapping[str, Any] = field(default_factory=dict)  # Further slots, such as a time's `repeat`.


class SlotType(Protocol):
    def find(self, text: str, language: str, situation: Situation) -> list[Span]:
        """The longest readings inside a sentence, left to right, not overlapping."""

    def parse(self, text: str, language: str, situation: Situation) -> Span | None:
        """The reading of the whole text, which a pattern or a question says is this slot."""
