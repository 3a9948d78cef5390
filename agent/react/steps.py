"""The loop's records. Messages for the model are derived from them."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from agent.gates import Advice
from agent.model import Completion, Message, Role
from agent.run import Run
from agent.tools.observation import Call
from agent.tools.tool import Tool
from memory.usage import Tally

Fault = Literal["cut_off", "empty", "claim", "review"]
Stop = Literal["steps", "seconds", "tokens", "repeat", "cut_off", "empty", "claim", "review"]

THOUGHTS = "model/"
_LOST = "lost"


class Thought(BaseModel):
    """One model call, as the journal holds it."""

    role: Role
    completion: Completion
    seconds: float = 0
    fault: Fault | None = None  # Why it was neither run nor sent.
    detail: str = ""


@dataclass(slots=True)
class Step:
    thought: Thought
    calls: list[Call] = field(default_factory=list)
    advice: list[Advice | None] = field(default_factory=list)  # One for each call.


@dataclass(frozen=True, slots=True)
class Brief:
    """What one loop is asked to do."""

    system: str
    request: str  # The goal with its context. It is never trimmed away.
    goal: str
    tools: list[Tool]
    history: list[list[Message]] = field(default_factory=list)  # One list an exchange, oldest first.
    role: Role = "chat"
    prefix: str = ""  # Sets this loop's notes apart from other loops' in the same journal.
    streams: bool = True
    did_before: bool = False  # An earlier turn changed something, which the reply may speak of.


@dataclass(frozen=True, slots=True)
class Outcome:
    text: str  # May be empty when the loop was stopped.
    stop: Stop | None = None  # Why it is only partial.


def spent(run: Run) -> Tally:
    """By all the model calls made for one message."""
    answered = (thought.completion.usage for thought in run.journal.all(THOUGHTS, Thought).values())
    return sum(answered, run.journal.get(_LOST, Tally) or Tally())


def count_lost(run: Run, usage: Tally) -> None:
    """Notes the usage of a model call that failed or was cancelled, which leaves no `Thought`."""
    run.journal.stage(_LOST, usage + (run.journal.get(_LOST, Tally) or Tally()))
