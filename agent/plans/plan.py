"""What the model proposes for a task. The classes' schemas are sent to it, so they are terse."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from agent.gates import Action, Cause

MOST_STEPS = 10
GOOD_SCORE = 7


class Proposal(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Check(Proposal):
    field: str = ""
    op: Literal["==", "!=", ">", ">=", "<", "<=", "contains"]
    value: Any


class PlanStep(Proposal):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_]{1,24}$")]
    tool: str | None = None
    args: dict[str, Any] = {}
    goal: str | None = None
    uses: list[str] = []
    after: list[str] = []
    expect: str
    check: Check | None = None
    risky: bool = False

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
    steps: list[PlanStep] = []
    missing: list[str] = []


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
