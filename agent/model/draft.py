"""An answer, put together from a whole reply or a stream's pieces. Nothing about their shape is assumed."""

from typing import Any

from agent.model.completion import ToolCall, compact, is_object
from agent.model.failures import failure

_BROKEN_OFF = ("error", "abort", "insufficient_system_resource")


class Draft:
    def __init__(self) -> None:
        self.calls: list[ToolCall] = []
        self.extra: dict[str, Any] = {}
        self.usage: dict[str, Any] = {}
        self.finish_reason: str | None = None
        self.llama_cpp = False
        self._content: list[str] = []
        self._by_index: dict[int, ToolCall] = {}

    @property
    def written(self) -> str:
        """All that the model wrote, for estimating its tokens."""
        thoughts = _text(self.extra.get("reasoning_content") or self.extra.get("reasoning"))
        return "".join([thoughts, *self._content, *(call.name + call.arguments for call in self.calls)])

    def add(self, event: Any) -> str:
        """Take in one object, and give the content that it adds."""
        if not isinstance(event, dict) or event.get("error") or event.get("object") == "error":
            raise failure(200, event)
        self.usage = _object(event.get("usage")) or self.usage
        self.llama_cpp |= "timings" in event
        choice = next(iter(_objects(event.get("choices"))), {})
        if choice.get("error") or choice.get("finish_reason") in _BROKEN_OFF:
            raise failure(200, choice.get("error") or f"the server broke off: {choice['finish_reason']}")
        whole = isinstance(choice.get("message"), dict) and not choice.get("delta")
        self.finish_reason = _text(choice.get("finish_reason")) or self.finish_reason
        if whole and self.written:  # A stream that ends by saying it all again.
            return ""
        if whole and "delta" not in choice:
            self.finish_reason = self.finish_reason or "stop"
        part = _object(choice.get("message" if whole else "delta"))
        self._add_reasoning(part)
        for piece in _objects(part.get("tool_calls")):
            self._add_call(piece, whole)
        self._content.append(content := content_text(part.get("content")) or _text(part.get("refusal")))
        return content

    def _add_reasoning(self, part: dict[str, Any]) -> None:
        for name in ("reasoning_content", "reasoning"):
            if thought := _text(part.get(name)):
                self.extra[name] = self.extra.get(name, "") + thought
        if part.get("extra_content"):
            self.extra["extra_content"] = part["extra_content"]
        for detail in _objects(part.get("reasoning_details")):
            details = self.extra.setdefault("reasoning_details", [])
            prose = next(
                (name for name in ("text", "summary") if detail.get("type") == f"reasoning.{name}"), None
            )
            if (
                prose
                and details
                and all(details[-1].get(key) == detail.get(key) for key in ("type", "index"))
            ):
                joined = _text(details[-1].get(prose)) + _text(detail.get(prose))
                details[-1] |= {key: value for key, value in detail.items() if value} | {prose: joined}
            else:
                details.append(detail)

    def _add_call(self, piece: dict[str, Any], whole: bool) -> None:
        function = _object(piece.get("function") or piece.get("custom"))
        given = function.get("arguments", function.get("input"))
        new = ToolCall(
            id=_text(piece.get("id")),
            name=_text(function.get("name")),
            arguments=_text(given if given is None or isinstance(given, str) else compact(given)),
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


def content_text(content: Any) -> str:
    """A message's text, which may come as a list of parts."""
    return _text(content) or "".join(
        _text(part.get("text")) for part in _objects(content) if part.get("type") == "text"
    )


def _text(value: Any) -> str:
    """Half of a surrogate pair is valid in JSON, but could be neither stored nor sent."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""


def _object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
