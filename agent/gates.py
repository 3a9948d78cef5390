"""Rules that spot a failed or repeated tool call, and the advice that the model is given about it."""

import hashlib
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict

from agent.prompts import prompt
from agent.tools.observation import SHOWN, Call, as_text

Gate = Literal["failure", "criterion", "no_progress", "raised_risk", "missing_information", "changed_state"]
Cause = Literal["plan", "execution", "tool", "information"]
Action = Literal["fix_arguments", "retry", "another_tool", "narrow", "ask_user", "escalate", "replan", "stop"]

_BY_CODE: dict[str | None, tuple[Gate, Cause, Action]] = {
    "invalid_arguments": ("failure", "execution", "fix_arguments"),
    "unknown_tool": ("failure", "plan", "another_tool"),
    "outcome_unknown": ("raised_risk", "tool", "escalate"),
    "forbidden": ("raised_risk", "plan", "escalate"),
    "denied": ("raised_risk", "plan", "stop"),
    "unsourced": ("missing_information", "information", "ask_user"),
    "missing_information": ("missing_information", "information", "ask_user"),
    "changed_state": ("changed_state", "information", "replan"),
}


class Advice(BaseModel):
    model_config = ConfigDict(frozen=True)

    gate: Gate
    cause: Cause
    action: Action
    about: str  # What it was given for. Equal advice is the same advice for the same thing.

    @property
    def text(self) -> str:
        return prompt("advice", action=self.action, gate=self.gate)


def inspect(call: Call, earlier: Iterable[Call]) -> Advice | None:
    seen, about = call.seen, _gist(call)
    gate: Gate
    cause: Cause
    action: Action
    if any(_gist(other) == about for other in earlier):
        gate, cause, action = "no_progress", "plan", "another_tool"
    elif seen.ok and len(as_text(seen.data)) > SHOWN:
        gate, cause, action = "criterion", "execution", "narrow"
    elif seen.ok:
        return None
    elif seen.code in _BY_CODE:
        gate, cause, action = _BY_CODE[seen.code]
    else:
        gate, cause, action = "failure", "tool", "retry" if seen.retryable else "another_tool"
    return Advice(gate=gate, cause=cause, action=action, about=about)


def _gist(call: Call) -> str:
    """The same call with the same result has the same gist, and so does the same failure of one tool."""
    seen = call.seen
    detail = f"{call.signature} {as_text(seen.data)}" if seen.ok else f"{seen.code} {seen.error}"
    return f"{call.tool} {hashlib.sha256(detail.encode()).hexdigest()[:12]}"
