"""What the model proposes for a task. The classes' schemas are sent to it, so they are terse."""

import json
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from agent.gates import Action, Cause
from agent.model import Proposal
from languages import rule

MOST_STEPS = 10
GOOD_SCORE = 7


class Check(Proposal):
    field: str = ""
    op: Literal["==", "!=", ">", ">=", "<", "<=", "contains"]
    value: Any


class PlanStep(Proposal):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,24}$")]
    tool: str | None = None
    args: dict[str, Any] = Field(default={})
    goal: str | None = None
    uses: list[str] = Field(default=[])
    after: list[str] = Field(default=[])
    expect: str
    check: Check | None = None
    risky: bool = False

    @field_validator("check", mode="before")
    @classmethod
    def _none_if_empty(cls, check: Any) -> Any:
        return check or None

    @property
    def inputs(self) -> list[Any]:
        """All that may refer to a result."""
        return [self.args, self.goal, self.check and self.check.value]

    @property
    def tools(self) -> list[str]:
        return [self.tool] if self.tool else self.uses

    @property
    def signature(self) -> str:
        return json.dumps([self.tool, self.args, self.goal, self.uses], sort_keys=True)

    @property
    def title(self) -> str:
        return self.tool or self.goal or self.id


class Plan(Proposal):
    steps: list[PlanStep] = Field(default=[])
    missing: list[str] = Field(default=[])

    @field_validator("missing")
    @classmethod
    def _real_questions(cls, missing: list[str]) -> list[str]:
        return [one for one in missing if (bare := one.strip(" .。")) and not rule("nothing").fullmatch(bare)]


class Replan(Plan):
    failed: Annotated[str, Field(min_length=1)]


class Remedy(Proposal):
    cause: Cause
    action: Action
    reason: str
    tool: str | None = None
    args: dict[str, Any] | None = None
    goal: str | None = None


class Score(Proposal):
    score: Annotated[float, Field(ge=0, le=10)]
    problem: str = ""
    advice: str = ""

    @property
    def good(self) -> bool:
        return self.score >= GOOD_SCORE


class Verdict(Score):
    reply: Annotated[str, Field(min_length=1)]
