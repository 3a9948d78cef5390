"""OpenAI's Responses API, translated to and from Chat Completions, which the rest of the client speaks."""

import json
from collections.abc import Mapping
from typing import Any

from agent.model.accumulator import Accumulator
from agent.model.completion import Message, compact, content_text, dicts, string
from agent.model.errors import failure

OUTPUT_ITEMS = "output_items"  # On an assistant message: the answer as it came, with its encrypted reasoning.
_TEXT_DELTAS = ("response.output_text.delta", "response.refusal.delta")
_ENDS = ("response.completed", "response.incomplete", "response.failed")
_CHAT_ONLY = ("stop", "stream_options")


def translate(chat: Mapping[str, Any]) -> dict[str, Any]:
    # Unless told otherwise, OpenAI stores each response, and demands schemas with no optional argument.
    body = {name: value for name, value in {"store": False, **chat}.items() if name not in _CHAT_ONLY}
    body["input"] = [item for message in body.pop("messages") for item in _items(message)]
    if tools := body.get("tools"):
        body["tools"] = [{"type": "function", **tool["function"], "strict": False} for tool in tools]
    if limit := body.pop("max_tokens", None) or body.pop("max_completion_tokens", None):
        body["max_output_tokens"] = limit
    if effort := body.pop("reasoning_effort", None):
        body["reasoning"] = {"effort": effort}
    if verbosity := body.pop("verbosity", None):
        body["text"] = {"verbosity": verbosity}
    if form := body.pop("response_format", None):
        schema = form["json_schema"] | {"strict": False} if "json_schema" in form else {}
        body["text"] = body.get("text", {}) | {"format": {"type": form["type"], **schema}}
    return body


def _items(message: Message) -> list[Message]:
    role, content = message["role"], message.get("content")
    if role == "tool":
        result = {"call_id": message["tool_call_id"], "output": content_text(content)}
        return [{"type": "function_call_output", **result}]
    calls = [{"call_id": call["id"], **call["function"]} for call in message.get("tool_calls") or ()]
    original = dicts(message.get(OUTPUT_ITEMS))
    if calls and calls == _calls(original):  # They differ if a faulty call had to be repaired.
        return list(original)
    if isinstance(content, list):
        content = [
            {"type": "input_image", "image_url": part["image_url"]["url"], "detail": "auto"}
            if part["type"] == "image_url"
            else {"type": "input_text", "text": part["text"]}
            for part in content
        ]
    said = [{"type": "message", "role": role, "content": content}] if content else []
    return [*said, *({"type": "function_call", **call} for call in calls)]


def _calls(items: list[dict[str, Any]]) -> list[dict[str, Any]]:
    calls = (item for item in items if item.get("type") == "function_call")
    return [{name: call.get(name) for name in ("call_id", "name", "arguments")} for call in calls]


class ResponsesAccumulator(Accumulator):
    """Streams the text from a response's deltas, and takes all else from the finished response."""

    def __init__(self, max_size: int) -> None:
        super().__init__(max_size)
        self._streamed = False
        self._arguments = 0  # Bytes of calls that were counted as they streamed.

    def add(self, event: Any) -> str:
        if not isinstance(event, dict) or event.get("type") == "error":
            raise failure(200, event)
        kind = string(event.get("type"))
        if kind.endswith(".delta"):
            delta = self._count(string(event.get("delta")))
            self._arguments += len(delta.encode()) if "function_call" in kind else 0
            self._streamed |= kind in _TEXT_DELTAS
            return delta if kind in _TEXT_DELTAS else ""
        if kind and kind not in _ENDS:
            return ""
        return self._finish(next(iter(dicts([event.get("response")])), event))

    def _finish(self, response: dict[str, Any]) -> str:
        items = dicts(response.get("output"))
        parts = (
            part for item in items if item.get("type") == "message" for part in dicts(item.get("content"))
        )
        text = "" if self._streamed else "".join(string(p.get("text") or p.get("refusal")) for p in parts)
        calls = [{"id": call["call_id"], "function": call} for call in _calls(items)]
        if calls:
            self.extra[OUTPUT_ITEMS] = json.loads(string(compact(items)))
        if isinstance(usage := response.get("usage"), dict):
            self.usage = {
                name.replace("input", "prompt").replace("output", "completion"): usage[name] for name in usage
            }
        filtered = "content_filter" in str(response.get("incomplete_details"))
        reasons = {"completed": "stop", "incomplete": "content_filter" if filtered else "length"}
        choice = {
            "delta": {"content": text, "tool_calls": [call | {"index": i} for i, call in enumerate(calls)]},
            "finish_reason": reasons.get(string(response.get("status"))),
        }
        self.size -= self._arguments
        return super().add({"error": response.get("error"), "choices": [choice]})
