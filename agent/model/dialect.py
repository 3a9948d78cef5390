"""Writing a request in the form that a server accepts, which is learned from its refusals.

Each adaptation is a quirk: a short phrase, which is also what the log shows.
"""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

from agent.model.completion import Message
from agent.model.errors import ModelError
from agent.model.responses import OUTPUT_ITEMS
from agent.model.schema_protocol import STEP_TOKENS, VALUE_TOKENS, as_steps, step_schema
from agent.model.text_protocol import STOP, as_text

MAX_TOKENS = 8_192  # For one answer, reasoning included.
_MIN_TOKENS = 512

TEXT_TOOLS = "tools as text"
SCHEMA_STEPS = "steps held to a schema"
RESPONSES = "the Responses API"
NO_RESPONSES = "no Responses API"
NO_TOOL = "without the tool "
FOR_NOW = "for now, "  # Starts a quirk that holds for one request and is not remembered.
OPEN_THOUGHT = "answers begin inside a thought"
FULL_SCHEMA = "schema in response_format"
_AT_MOST = "max_tokens of "
_NO_SCHEMA = "no schema in response_format"
_ANY_ARGUMENTS = FOR_NOW + "no schema for arguments"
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
    "include",
    "max_completion_tokens",
)
_PROVIDER_FIELDS = ("reasoning_content", "reasoning_details", "reasoning", "extra_content", OUTPUT_ITEMS)
_NO_SIGNATURE = {"google": {"thought_signature": "skip_thought_signature_validator"}}
_REFUSAL = re.compile(
    r"unsupported|not support|n't support|unrecognized|unknown (field|param|name|arg)"
    r"|extra_forbidden|unexpected"
    r"|not (permitted|allowed|enabled|available)|no endpoints found|requires --|additional propert"
)
_TOOLS = re.compile(r"\btools\b(?![\[.])|tool[ _](use|choice|call(ing)?)\b|function[ _]call")
_ABOUT_LIMIT = re.compile(r"max_(\w+_)?tokens|in the (completion|output)|output tokens|tokens per min")
_ABOUT_JSON = {"response_format", "json_object", "json_schema", "json", "grammar"}
_ABOUT_SCHEMA = re.compile(r"schema|\.parameters|function_?declarations")
# "tools[3]", "tools.3", or Gemini's "tools[0].function_declarations[3]".
_TOOL_PLACE = re.compile(r"(?:function_?declarations|tools(?!\[\d+\]\.function_?decl))[\[.](\d+)")


@dataclass(frozen=True, slots=True)
class Request:
    """What a caller asks, before it is written for any server."""

    messages: Sequence[Message]
    tools: Sequence[Message] = ()
    max_tokens: int | None = None
    schema: Mapping[str, Any] | None = None


def uses_text(request: Request, quirks: Set[str]) -> bool:
    if quirks.isdisjoint((TEXT_TOOLS, FOR_NOW + TEXT_TOOLS)) or request.schema is not None:
        return False
    return bool(request.tools) or any(message["role"] == "tool" for message in request.messages)


def uses_steps(request: Request, quirks: Set[str]) -> bool:
    """A request with a picture goes as it is, since steps are only text."""
    pictures = any(isinstance(message.get("content"), list) for message in request.messages)
    return SCHEMA_STEPS in quirks and request.schema is None and not pictures


def uses_responses(quirks: Set[str]) -> bool:
    return RESPONSES in quirks and NO_RESPONSES not in quirks


def token_limit(request: Request, options: Mapping[str, Any], quirks: Set[str]) -> int:
    """The operator's limit, else the caller's, else ours; or less, if the server has refused that."""
    ours = request.max_tokens or MAX_TOKENS
    if SCHEMA_STEPS in quirks:
        ours = min(ours, STEP_TOKENS if uses_steps(request, quirks) else VALUE_TOKENS)
    chosen = (options.get("max_completion_tokens"), options.get("max_tokens"), ours)
    wanted = next(limit for limit in chosen if isinstance(limit, int) and limit > 0)
    lowered = (quirk.removeprefix(FOR_NOW).removeprefix(_AT_MOST) for quirk in quirks)
    return min([wanted, *(int(limit) for limit in lowered if limit.isdecimal())])


def write(
    model: str, request: Request, options: Mapping[str, Any], quirks: Set[str], stream: bool
) -> dict[str, Any]:
    """The body for Chat Completions. For the Responses API, `responses.translate` takes it from there."""
    body: dict[str, Any] = {**options, "model": model}
    messages, schema = request.messages, request.schema
    if uses_responses(quirks):
        body["include"] = ["reasoning.encrypted_content"]
        quirks = quirks - {_NO_REASONING, "no reasoning_effort"}  # Only Chat Completions needed those.
    if uses_steps(request, quirks):
        messages = as_steps(messages, request.tools)
        schema = step_schema(request.tools, _ANY_ARGUMENTS in quirks)
    elif uses_text(request, quirks):
        messages, body["stop"] = as_text(messages, request.tools), [STOP]
    elif tools := [tool for tool in request.tools if NO_TOOL + tool["function"]["name"] not in quirks]:
        body["tools"] = tools
        if _NO_REASONING in quirks:
            body["reasoning_effort"] = "none"
    if "tools" not in body:  # An operator's options for tools are refused without them.
        body = {
            name: value for name, value in body.items() if name not in ("tool_choice", "parallel_tool_calls")
        }
    body["messages"] = [_assistant(m, quirks) if m["role"] == "assistant" else m for m in messages]
    # max_tokens comes first: a server that wants the newer name says so, but Ollama just ignores it.
    newer = _NEW_LIMIT in quirks or "max_completion_tokens" in body
    body.pop("max_tokens", None)
    body["max_completion_tokens" if newer else "max_tokens"] = token_limit(request, options, quirks)
    if schema is not None:
        full = {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}
        enforce = FULL_SCHEMA in quirks and _NO_SCHEMA not in quirks
        body["response_format"] = full if enforce else {"type": "json_object"}
    if stream and "no stream" not in quirks:
        body |= {"stream": True, "stream_options": {"include_usage": True}}
    return {name: value for name, value in body.items() if value is not None and f"no {name}" not in quirks}


def remedy(error: ModelError, body: Mapping[str, Any], quirks: Set[str], *, auto: bool) -> str | None:
    """The quirk that would answer a server's complaint. Only with `auto` may it change the tool protocol."""
    said = str(error).lower()
    refused = bool(_REFUSAL.search(said))
    limit = body.get("max_tokens") or body.get("max_completion_tokens", 0)
    if "max_tokens" in body and "max_tokens" in said and (refused or "instead" in said):
        return _NEW_LIMIT
    too_many = error.kind in ("rejected", "overflow", "credit") and _ABOUT_LIMIT.search(said) and not refused
    if too_many and limit > _MIN_TOKENS:
        # A model's own ceiling lasts. What a small balance or a long prompt leaves does not.
        return f"{'' if error.kind == 'rejected' else FOR_NOW}{_AT_MOST}{max(limit // 2, _MIN_TOKENS)}"
    # llama.cpp refuses tools, and schemas that it cannot use, with a 500.
    if error.kind != "rejected" and not re.match(r"http 500: (tools|json schema)", said):
        return None
    if SCHEMA_STEPS in quirks and "response_format" in body and set(re.findall(r"\w+", said)) & _ABOUT_JSON:
        return _ANY_ARGUMENTS  # The schema itself is never given up, since nothing else would hold the model.
    if (
        "tools" in body
        and _ABOUT_SCHEMA.search(said)
        and not re.search(r"response_format|text\.format", said)
    ):
        if name := _refused_tool(said, [tool["function"]["name"] for tool in body["tools"]]):
            return NO_TOOL + name
        return FOR_NOW + TEXT_TOOLS if auto else None
    if "tools" in body and not uses_responses(quirks) and _against_reasoning(said, body):
        steps = (_NO_REASONING, "no reasoning_effort", RESPONSES, TEXT_TOOLS)
        return next((step for step in steps[: 4 if auto else 3] if step not in quirks), None)
    if "v1/responses" in said and RESPONSES not in quirks:
        return RESPONSES
    if quirk := _field_remedy(said, body, refused):
        return quirk
    if auto and "tools" in body and refused and _TOOLS.search(said):
        return TEXT_TOOLS
    return next(
        (f"no {name}" for name in _OPTIONAL if name in body and re.search(rf"\b{name}\b", said)), None
    )


def _refused_tool(said: str, names: Sequence[str]) -> str | None:
    if (place := _TOOL_PLACE.search(said)) and int(place[1]) < len(names):
        return names[int(place[1])]
    quoted = re.findall(r"(?:function|tool) ['\"`]([\w-]+)", said)
    return next((name for name in names if name.lower() in quoted), None)


def _against_reasoning(said: str, body: Mapping[str, Any]) -> bool:
    """Whether the server refuses tools together with reasoning, or refuses to turn reasoning off."""
    if "reasoning" not in said or "reasoning_content" in said:
        return False
    return bool(_TOOLS.search(said)) or (body.get("reasoning_effort") == "none" and "effort" in said)


def _field_remedy(said: str, body: Mapping[str, Any], refused: bool) -> str | None:
    """The quirk for a complaint about a provider's fields in the history, or about JSON mode."""
    words = set(re.findall(r"\w+", said))
    if refused and any(name in words and name in m for m in body["messages"] for name in _PROVIDER_FIELDS):
        return _PLAIN_HISTORY
    if "invalid_encrypted_content" in words:  # The reasoning came from another model or account.
        return FOR_NOW + _PLAIN_HISTORY
    if "extra_content" in words:
        return _PLAIN_HISTORY
    if "reasoning_content" in words:
        return _FILL_REASONING
    if "thought_signature" in words:
        return _FILL_SIGNATURE
    if "response_format" in body and words & _ABOUT_JSON:
        return _NO_SCHEMA if "json_schema" in body["response_format"] else "no response_format"
    return None


def _assistant(message: Message, quirks: Set[str]) -> Message:
    written = dict(message)
    if not uses_responses(quirks):
        written.pop(OUTPUT_ITEMS, None)
    if quirks & {_PLAIN_HISTORY, FOR_NOW + _PLAIN_HISTORY}:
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
