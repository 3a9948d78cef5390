"""A task's state, as the journal holds it."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from agent.gates import Gate
from agent.plans.plan import PlanStep, Verdict
from agent.run import Interrupt
from agent.tools.context import Context
from agent.tools.parameters import TypedParameters
from agent.tools.tool import Tool

NOTE = "task"
MOST_REPLANS = 2

# Why a task ended short of its goal.
Halt = Literal["question", "escalated", "stopped", "denied", "same_advice", "replans", "tokens", "malformed"]


class Setback(BaseModel):
    gate: Gate
    detail: str
    code: str | None = None
    ran: bool = True  # False when the call was refused before its tool began.


class Reflection(BaseModel):
    """One review by the critic: what set it off, the cause, and the action picked."""

    step: str | None  # None for the final check.
    gate: Gate
    cause: str
    action: str
    reason: str

    @property
    def gist(self) -> tuple[str | None, str]:
        """Equal for repeated advice: the same action for a step, or the same words for the whole task."""
        return self.step, self.action if self.step else " ".join(self.reason.casefold().split())


class Task(BaseModel):
    """A goal with its plan, its results so far and its reviews."""

    goal: str  # Fixed when the task starts. No replan can state another.
    untrusted: bool = False  # Outside text may have worded the goal, which /tasks repeats in another turn.
    steps: list[PlanStep] = []
    results: dict[str, Any] = {}
    setbacks: dict[str, Setback] = {}
    tries: dict[str, int] = {}
    reflections: list[Reflection] = []
    replans: int = 0
    failed_premises: list[str] = []
    replan_due: bool = False
    allowed: list[str] = []  # The tools of the first plan's steps, and of those approved since.
    foreseen: list[str] = []  # The signatures of those steps.
    spent: list[str] = []  # The signatures of changes that fell short, but may have happened.
    unapproved: list[str] = []  # Steps added later that must not run until the user agrees.
    best: Verdict | None = None
    halt: Halt | None = None
    halt_text: str = ""

    @property
    def finished(self) -> list[PlanStep]:
        return [step for step in self.steps if step.id in self.results]

    @property
    def ready(self) -> list[PlanStep]:
        waiting = (
            step for step in self.steps if step.id not in self.results and step.id not in self.setbacks
        )
        return [step for step in waiting if all(name in self.results for name in step.after)]

    @property
    def over(self) -> bool:
        return self.halt is not None or (self.best is not None and self.best.good)

    def redone(self, steps: Iterable[PlanStep]) -> list[str]:
        """An error for each step that would repeat a change which may already have happened."""
        repeats = (step for step in steps if step.signature in self.spent)
        return [f"{step.id} may have had its effect, and must not be done again" for step in repeats]

    def call_key(self, step: PlanStep) -> str:
        """A step's key in the journal. A retried step gets a new one, and a resumed step keeps its own."""
        return f"t{self.replans}.{self.steps.index(step):02}.{self.tries.get(step.id, 0)}"

    def end(self, halt: Halt, text: str = "") -> None:
        self.halt, self.halt_text = halt, text


class TaskRequested(Interrupt):
    def __init__(self, goal: str) -> None:
        super().__init__(goal)
        self.goal = goal


async def _start(ctx: Context, goal: Annotated[str, Field(min_length=1, max_length=4_000)]) -> None:
    raise TaskRequested(goal)


START_TOOL = Tool(
    name="plan.start",
    description="Hand work of four or more steps to a planner. State the whole goal.",
    function=_start,
    parameters=TypedParameters(_start),
    risk="read",
    repeatable=True,
)
