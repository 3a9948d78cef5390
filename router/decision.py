"""What the router decides."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Literal, Self

if TYPE_CHECKING:
    from router.stages.reading import Reading

Stage = Literal["pattern", "embedding"]


@dataclass(frozen=True, slots=True)
class Question:
    """The one slot that a request lacks, with all that is needed to go on from the answer."""

    intent: str
    slot: str
    prompt: str
    slots: dict[str, Any] = field(default_factory=dict)
    partial: str = ""  # What was said of the slot already, such as "tomorrow".
    language: str = "en"
    needs_zone: bool = False
    doubt: str | None = None  # What is wrong with `partial`: "am_or_pm", "past" or "no_time".

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        return cls(**{name: data[name] for name in cls.__dataclass_fields__ if name in data})


@dataclass(frozen=True, slots=True)
class Decision:
    text: str
    intent: str | None = None  # None when the router abstains.
    stage: Stage | None = None
    confidence: float = 0.0
    best: str | None = None  # The top candidate, also when abstaining.
    slots: dict[str, Any] = field(default_factory=dict)
    reason: str | None = None
    language: str | None = None
    question: Question | None = None
    needs_zone: bool = False
    in_context: bool = False  # It means this only after the request before.
    replaces: bool = False  # It corrects the last request, which must be undone first.
    offered: bool = False  # It abstains, but `best` with these slots is likely enough to ask the user.
    # Set when a pattern took free text, which fits anything: `Router.classify` should check it.
    unchecked: "Reading | None" = field(default=None, compare=False, repr=False)

    def to_json(self) -> dict[str, Any]:
        names = ("text", "intent", "stage", "confidence", "best", "slots", "reason")
        shown = {name: getattr(self, name) for name in names}
        return shown | {"ask": self.question.slot} if self.question else shown
