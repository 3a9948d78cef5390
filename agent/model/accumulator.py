"""Building one answer from a whole reply or a stream's chunks, whose shape is never trusted."""

from typing import Any

from agent.model.completion import ToolCall, compact, content_text, dicts, is_object, string
from agent.model.errors import failure

_BROKEN_OFF = ("error", "abort", "insufficient_system_resource")


class Accumulator:
    """Collects the calls, reasoning and usage of one Chat Completions reply, and hands on its text."""

    def __init__(self, max_size: int) -> None:
        self.calls: list[ToolCall] = []
        self.extra: dict[str, Any] = {}
        self.usage: dict[str, Any] = {}
        self.finish_reason: str | None = None
        self.llama_cpp = False
        self.size = 0  # Bytes that the model has written: text, reasoning and calls.
        self._max_size = max_size
        self._by_index: dict[int, ToolCall] = {}

    @property
    def full(self) -> bool:
        return self.size > self._max_size

    def add(self, event: Any) -> str:
        """Takes in one chunk, and gives the text that it adds."""
        if not isinstance(event, dict) or event.get("error") or event.get("object") == "error":
            raise failure(200, event)
        self.usage = _object(event.get("usage")) or self.usage
        self.llama_cpp |= "timings" in event
        choice = next(iter(dicts(event.get("choices"))), {})
        if choice.get("error") or choice.get("finish_reason") in _BROKEN_OFF:
            raise failure(200, choice.get("error") or f"the server broke off: {choice['finish_reason']}")
        whole = isinstance(choice.get("message"), dict) and not choice.get("delta")
        self.finish_reason = string(choice.get("finish_reason")) or self.finish_reason
        if whole and self.size:  # A stream that ends by saying it all again.
            return ""
        if whole and "delta" not in choice:
            self.finish_reason = self.finish_reason or "stop"
        part = _object(choice.get("message" if whole else "delta"))
        self._add_reasoning(part)
        for piece in dicts(part.get("tool_calls")):
            self._add_call(piece, whole)
        return self._count(content_text(part.get("content")) or string(part.get("refusal")))

    def _count(self, text: str) -> str:
        """Adds the text to `size`, and gives as much of it as there was room for."""
        data, room = text.encode(), max(0, self._max_size - self.size)
        self.size += len(data)
        return data[:room].decode(errors="ignore")

    def _add_reasoning(self, part: dict[str, Any]) -> None:
        self._count(string(part.get("reasoning_content") or part.get("reasoning")))
        for name in ("reasoning_content", "reasoning"):
            if thought := string(part.get(name)):
                self.extra[name] = self.extra.get(name, "") + thought
        if part.get("extra_content"):
            self.extra["extra_content"] = part["extra_content"]
        for detail in dicts(part.get("reasoning_details")):
            details = self.extra.setdefault("reasoning_details", [])
            prose = next(
                (name for name in ("text", "summary") if detail.get("type") == f"reasoning.{name}"), None
            )
            if (
                prose
                and details
                and all(details[-1].get(key) == detail.get(key) for key in ("type", "index"))
            ):
                joined = string(details[-1].get(prose)) + string(detail.get(prose))
                details[-1] |= {key: value for key, value in detail.items() if value} | {prose: joined}
            else:
                details.append(detail)

    def _add_call(self, piece: dict[str, Any], whole: bool) -> None:
        function = _object(piece.get("function") or piece.get("custom"))
        given = function.get("arguments", function.get("input"))
        new = ToolCall(
            id=string(piece.get("id")),
            name=self._count(string(function.get("name"))),
            arguments=self._count(
                string(given if given is None or isinstance(given, str) else compact(given))
            ),
        )
        index = piece["index"] if isinstance(piece.get("index"), int) else None
        call = None if whole else self._continued(new, index)
        if call is None:
            self.calls.append(call := new)
        else:
            call.id, call.name = call.id or new.id, call.name or new.name
            call.arguments += new.arguments
        if index is not None:
            self._by_index[index] = call
        if piece.get("extra_content"):
            call.extra["extra_content"] = piece["extra_content"]

    def _continued(self, new: ToolCall, index: int | None) -> ToolCall | None:
        """The call that a piece belongs to. Some servers give no index, and some give every call index 0."""
        if index is not None:
            call = self._by_index.get(index)
        else:
            same_id = [call for call in self.calls if new.id and call.id == new.id]
            call = next(reversed(same_id or self.calls), None)
        if call is None or not (new.name and call.name):
            return call
        another = new.name != call.name or new.id not in ("", call.id)
        return None if another or (new.arguments and is_object(call.arguments)) else call


def _object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
