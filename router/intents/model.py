"""What an intents file holds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from languages import BASE, language
from router.situation import Situation
from router.slots import slot_type
from router.slots.base import SlotType
from router.slots.edges import Forgiving
from router.slots.identifiers import Parsed, Parser

FREE_TYPES = ("text", "items", "name")
# So that "my phone is stolen" does not fill an undeclared {phone}.
TYPED_BY_NAME = ("email", "phone", "url")


class IntentsError(ValueError):
    """A mistake in an intents file, as one line that starts with the file and line."""


@dataclass(frozen=True)
class Slot:
    name: str
    type: str = "text"
    options: Mapping[str, Any] = field(default_factory=dict)
    required: bool = True
    ask: str | None = None
    after: tuple[str, ...] = ()  # Cues: the slot stands after these words,
    before: tuple[str, ...] = ()  # or before these.
    # Left out, it keeps its value from the last request to the same skill.
    carry: bool = field(default=False, repr=False)
    # Slots that a follow-up drops when it gives this one, and the reverse.
    excludes: tuple[str, ...] = field(default=(), repr=False)
    implied: bool = False  # Only marks name it, so another file of the intent may declare it.
    parser: Parser | None = field(default=None, compare=False, repr=False)  # For a type "<skill>.<name>".

    @cached_property
    def exact(self) -> SlotType:
        """The reader for a pattern, which has already said which words stand round the slot."""
        return Parsed(self.parser) if self.custom else slot_type(self.type, **self.options)

    @cached_property
    def reader(self) -> SlotType:
        return self.exact if self.free else Forgiving(self.exact, self.type)

    @cached_property
    def kind(self) -> str:
        """The same for slots that read text alike."""
        return f"{self.type}{dict(self.options)}"

    @property
    def custom(self) -> bool:
        """Whether a skill supplies the parser."""
        return "." in self.type

    @property
    def verbatim(self) -> bool:
        """Whether its reader needs the text with the signs at its edges, as in "#12" or "+44"."""
        return self.custom or self.type in ("regex", "email", "phone", "url")

    @property
    def free(self) -> bool:
        """Whether nearly any words fit, so that only their place shows them to be this slot."""
        return self.type in FREE_TYPES


@dataclass(frozen=True)
class Intent:
    name: str
    language: str | None = None
    tool: str = ""  # The intent's name unless given.
    arguments: Mapping[str, Any] = field(default_factory=dict)
    slots: Mapping[str, Slot] = field(default_factory=dict)
    patterns: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()  # As written, with their marks.
    precision: float | None = None
    reply: str | None = None
    # Its patterns apply only right after these intents or skills, or with "*" anywhere in a chat.
    follows: tuple[str, ...] = field(default=(), repr=False)
    # A text that asks whether this was meant, for when the router is unsure.
    offer: str | None = field(default=None, repr=False)
    # Its patterns are so wide that any other intent's come first, and the classifier must agree with them.
    yields: bool = field(default=False, repr=False)
    strict: bool = False  # Whether words that it cannot account for count against a reading.
    # It comes with Offhand, so the general background is known to hold none of its requests.
    shipped: bool = False
    # Its examples do not match exactly. Reading thousands of them for that would slow every start.
    training_only: bool = False
    # It is from a table or from Rasa's files, so it may lack both a reply and a tool.
    imported: bool = field(default=False, repr=False)
    source: str = ""
    line: int = 0
    # Set by the caller: given the slots read so far, why the tool would refuse them, or None.
    veto: Callable[[Mapping[str, Any]], str | None] | None = field(default=None, compare=False, repr=False)

    @property
    def translated(self) -> bool:
        """Whether it is shipped in a spaced language other than English. An operator's intents beat it."""
        return self.shipped and self.language != BASE and language(self.language).traits.spaced

    def applies(self, situation: Situation) -> bool:
        last = f"{situation.previous.intent}." if situation.previous else ""
        after = (situation.in_chat if name == "*" else last.startswith(f"{name}.") for name in self.follows)
        return not self.follows or any(after)

    def __post_init__(self) -> None:
        object.__setattr__(self, "tool", self.tool or self.name)


@dataclass(frozen=True)
class IntentFile:
    language: str | None
    description: str | None
    intents: tuple[Intent, ...]
    background: tuple[str, ...]
    replies: dict[str, str]
    lines: Mapping[str, int]
    notes: tuple[str, ...] = ()  # What an import could not use, each with its file and line.

    def line_of(self, key: str) -> int:
        """The line of a reply key or of an intent's name."""
        return self.lines.get(key, 1)
