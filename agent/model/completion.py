"""A model's answer, and the chat messages that carry it into later requests."""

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
    """A tool call as the model asked for it, not yet checked."""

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
    """One whole answer, in the same form whichever server and protocol gave it."""

    text: str = ""
    calls: list[ToolCall] = Field(default_factory=list)
    cut_off: bool = False  # It hit the token limit, so its calls must not be run.
    usage: Tally = Field(default_factory=Tally)
    model: str = ""
    extra: dict[str, Any] = Field(default_factory=dict)  # Reasoning: sent back to the server, never shown.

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


def with_instructions(messages: Sequence[Message], text: str) -> list[Message]:
    """Adds to the system message, since many chat templates allow only one, at the start."""
    if messages and messages[0]["role"] == "system":
        text, messages = f"{content_text(messages[0]['content'])}\n\n{text}", messages[1:]
    return [{"role": "system", "content": text}, *messages]


def content_text(content: Any) -> str:
    """A message's text, which may come as a list of parts."""
    parts = (part.get("text") for part in dicts(content) if part.get("type") == "text")
    return string(content) or "".join(map(string, parts))


def string(value: Any) -> str:
    """Replaces half of a surrogate pair, which is valid in JSON but can be neither stored nor sent."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""


def dicts(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def is_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text, parse_constant=int), dict)  # int() refuses NaN and Infinity.
    except (ValueError, RecursionError):
        return False


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
