"""One answer of a model."""

import json
import re
import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel, Field

from memory.usage import Tally

Message = Mapping[str, Any]
OnText = Callable[[str | None], Awaitable[None]]  # None takes back all that was streamed.


class ToolCall(BaseModel):
    id: str = ""
    name: str = ""
    arguments: str = ""  # As the model wrote them, which may not be JSON.
    extra: dict[str, Any] = Field(default_factory=dict)  # What the provider wants back, such as a signature.

    def wire(self) -> dict[str, Any]:
        # A server refuses a whole history for one bad call, so the model would never see its mistake.
        name = re.sub(r"[^A-Za-z0-9_-]", "_", self.name)[:64] or "unnamed"
        arguments = self.arguments if is_object(self.arguments) else "{}"
        return {
            "id": self.id,
            "type": "function",
            "function": {"name": name, "arguments": arguments},
            **self.extra,
        }


class Completion(BaseModel):
    text: str = ""
    calls: list[ToolCall] = Field(default_factory=list)
    cut_off: bool = False  # It hit the token limit, so its calls must not be run.
    usage: Tally = Field(default_factory=Tally)
    model: str = ""
    extra: dict[str, Any] = Field(default_factory=dict)  # Reasoning, for the provider's eyes only.

    def message(self) -> dict[str, Any]:
        """The assistant message that stands for this answer in later requests."""
        if not self.calls:
            return {"role": "assistant", "content": self.text, **self.extra}
        calls = [call.wire() for call in self.calls]
        return {"role": "assistant", "content": self.text or None, "tool_calls": calls, **self.extra}


def give_ids(calls: Sequence[ToolCall], history: Sequence[Message]) -> None:
    """Some servers give no ids, and some number every answer's calls from zero."""
    taken = {call["id"] for message in history for call in message.get("tool_calls") or ()}
    for call in calls:
        if not call.id or call.id in taken:
            call.id = secrets.token_hex(5)[:9]  # Nine letters and digits suit every server.
        taken.add(call.id)


def is_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text, parse_constant=int), dict)  # int() refuses NaN and Infinity.
    except (ValueError, RecursionError):
        return False


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
