"""Writing a request as one model's server takes it, which is learned from its refusals."""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

from agent.model.completion import Message
from agent.model.text_protocol import STOP, as_text

TEXT_TOOLS = "tools as text"
OPEN_THOUGHT = "answers begin inside a thought"
FULL_SCHEMA = "schema in response_format"
_NO_SCHEMA = "no schema in response_format"
_NEW_LIMIT = "max_completion_tokens for max_tokens"
_NO_REASONING = "no reasoning with tools"
_FILL_REASONING = "reasoning_content on every assistant message"
_FILL_SIGNATURE = "a thought signature on every call"
_PLAIN_HISTORY = "no provider fields in the history"

_OPTIONAL = (
    "stream_options",
    "response_format",
    "temperature",
    "top_p",
    "reasoning_effort",
    "stop",
    "stream",
)
_PROVIDER_FIELDS = ("reasoning_content", "reasoning_details", "reasoning", "extra_content")
_NO_SIGNATURE = {"google": {"thought_signature": "skip_thought_signature_validator"}}
_REFUSAL = re.compile(
    r"unsupported|not support|n't support|unrecognized|unknown (field|param|name|arg)"
    r"|extra_forbidden|unexpected"
    r"|not (permitted|allowed|enabled|available)|no endpoints found|requires --|additional propert"
)
_TOOLS = re.compile(r"\btools\b(?![\[.])|tool[ _](use|choice|call(ing)?)\b|function[ _]call")


@dataclass(frozen=True, slots=True)
class Request:
    messages: Sequence[Message]
    tools: Sequence[Message] = ()
    max_tokens: int | None = None
    schema: Mapping[str, Any] | None = None


def uses_text(request: Request, quirks: Set[str]) -> bool:
    if TEXT_TOOLS not in quirks or request.schema is not None:
        return False
    return bool(request.tools) or any(message["role"] == "tool" for message in request.messages)


def write(
    model: str, request: Request, options: Mapping[str, Any], quirks: Set[str], stream: bool
) -> dict[str, Any]:
    body: dict[str, Any] = {**options, "model": model}
    messages = request.messages
    if uses_text(request, quirks):
        messages, body["stop"] = as_text(messages, request.tools), [STOP]
    elif request.tools:
        body["tools"] = request.tools
        if _NO_REASONING in quirks:
            body["reasoning_effort"] = "none"
    if "tools" not in body:  # An operator's options for tools are refused without them.
        body = {
            name: value for name, value in body.items() if name not in ("tool_choice", "parallel_tool_calls")
        }
    body["messages"] = [_assistant(m, quirks) if m["role"] == "assistant" else m for m in messages]
    # max_tokens comes first: a server that wants the newer name says so, but Ollama just ignores it.
    if limit := body.pop("max_tokens", None) or request.max_tokens:
        newer = _NEW_LIMIT in quirks or "max_completion_tokens" in body
        body.setdefault("max_completion_tokens" if newer else "max_tokens", limit)
    if request.schema is not None:
        full = {"type": "json_schema", "json_schema": {"name": "answer", "schema": request.schema}}
        enforce = FULL_SCHEMA in quirks and _NO_SCHEMA not in quirks
        body["response_format"] = full if enforce else {"type": "json_object"}
    if stream and "no stream" not in quirks:
        body |= {"stream": True, "stream_options": {"include_usage": True}}
    return {name: value for name, value in body.items() if value is not None and f"no {name}" not in quirks}


def remedy(complaint: str, body: Mapping[str, Any], *, may_use_text: bool) -> str | None:
    """The quirk that would answer a server's complaint about this request."""
    said = complaint.lower()
    refused = bool(_REFUSAL.search(said))
    words = set(re.findall(r"\w+", said))
    if "max_tokens" in body and "max_tokens" in words and (refused or "max_completion_tokens" in words):
        return _NEW_LIMIT
    if "tools" in body and "reasoning" in said and _TOOLS.search(said) and "reasoning_content" not in words:
        return _NO_REASONING if body.get("reasoning_effort") != "none" else "no reasoning_effort"
    if refused and any(name in words and name in m for m in body["messages"] for name in _PROVIDER_FIELDS):
        return _PLAIN_HISTORY
    if "extra_content" in words:
        return _PLAIN_HISTORY
    if "reasoning_content" in words:
        return _FILL_REASONING
    if "thought_signature" in words:
        return _FILL_SIGNATURE
    if "response_format" in body and words & {
        "response_format",
        "json_object",
        "json_schema",
        "json",
        "grammar",
    }:
        return _NO_SCHEMA if "json_schema" in body["response_format"] else "no response_format"
    if may_use_text and "tools" in body and refused and _TOOLS.search(said):
        return TEXT_TOOLS
    return next((f"no {name}" for name in _OPTIONAL if name in body and name in words), None)


def _assistant(message: Message, quirks: Set[str]) -> Message:
    written = dict(message)
    if _PLAIN_HISTORY in quirks:
        written = _plain(written)
        if calls := written.get("tool_calls"):
            written["tool_calls"] = [_plain(call) for call in calls]
    if _FILL_REASONING in quirks:
        written.setdefault("reasoning_content", "")
    if _FILL_SIGNATURE in quirks and (calls := written.get("tool_calls")):
        written["tool_calls"] = [{"extra_content": _NO_SIGNATURE, **calls[0]}, *calls[1:]]
    return written


def _plain(fields: Message) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in _PROVIDER_FIELDS}
