"""One job's work for one message, as the guard, the loop and a task all see it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from pydantic import BaseModel

from agent.journal import Journal
from agent.tools.context import Caller
from agent.tools.observation import Call
from memory.store import Document

CALLS = "call/"
UNTRUSTED = "untrusted"


class _Mark(BaseModel):
    """An empty note, used as a flag."""


@dataclass(slots=True)
class Run:
    """Who is asking, the journal so far, and whether outside text has reached the prompt."""

    caller: Caller
    journal: Journal
    emit: Callable[[Document], Awaitable[None]]  # Provisional events, for whoever is watching.
    # What a tool's argument may come from: the user's words, tools' replies and trusted memories.
    said: list[str] = field(default_factory=list)
    untrusted: bool = False  # Outside text is in the prompt.

    def __post_init__(self) -> None:
        self.untrusted |= self.journal.get(UNTRUSTED, _Mark) is not None

    def keep_untrusted(self, met: bool = False) -> None:
        """Journal the `untrusted` flag, so that it holds in later jobs even if the outside text is gone."""
        self.untrusted |= met
        if self.untrusted and self.journal.get(UNTRUSTED, _Mark) is None:
            self.journal.stage(UNTRUSTED, _Mark())

    def calls(self, prefix: str = "") -> dict[str, Call]:
        """The calls that ran or began to, by their keys in the journal."""
        found = self.journal.all(CALLS + prefix, Call)
        return {
            prefix + call_key: call for call_key, call in found.items() if call.started or call.observation
        }


class Interrupt(Exception):
    """The job ends here without an answer, and another will carry on."""
