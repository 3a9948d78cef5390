"""Tool use for models without tool calling: Thought, Action, Action Input, Final Answer."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from agent.model.completion import Message, ToolCall, compact, content_text, with_instructions
from agent.model.written_calls import as_call, json_objects
from agent.prompts import prompt

STOP = "\nObservation from"  # Longer than the label, so that an answer may hold a line "Observation: ...".
_LABELS = ("thought", "action input", "action", "observation", "final answer")
_LABEL = re.compile(rf"[ *#]{{0,8}}({'|'.join(_LABELS)})(?: from [\w.-]+)?\**[:：](?:\*\*)?", re.IGNORECASE)
_INLINE = re.compile(
    r"(?<=[^\s*#]) +(?=\**(?:Final Answer|Action Input)\**:|Action: *[\w.-]+ *(?:Action Input|[({]|$))"
)
_NO_ACTION = ("", "none", "n")


def as_text(messages: Sequence[Message], tools: Sequence[Message]) -> list[Message]:
    turns = alternating(messages, _step, "Observation from {name}: {text}")
    listed = [compact(tool["function"]) for tool in tools]
    return with_instructions(turns, prompt("text_protocol", tools=listed))


def _step(message: Message) -> str:
    calls = (call["function"] for call in message.get("tool_calls") or ())
    written = map("Action: {name}\nAction Input: {arguments}".format_map, calls)
    return "\n".join(written) or f"Final Answer: {content_text(message.get('content'))}"


def alternating(messages: Sequence[Message], step: Callable[[Message], str], result: str) -> list[Message]:
    """The history with no tool fields, and with roles that alternate, as strict chat templates demand.

    `step` writes each of the model's messages, and `result` is the format of each tool's.
    """
    names: dict[str, str] = {}
    turns: list[Message] = []
    for message in messages:
        role, text = message["role"], content_text(message.get("content"))
        if role == "assistant":
            names |= {call["id"]: call["function"]["name"] for call in message.get("tool_calls") or ()}
            text = step(message)
        elif role == "tool":
            role, text = "user", result.format(name=names.get(message["tool_call_id"], "tool"), text=text)
        if turns and turns[-1]["role"] == role:
            text = f"{turns.pop()['content']}\n\n{text}"
        turns.append({"role": role, "content": text})
    return turns


@dataclass(slots=True)
class _Section:
    label: str
    text: str = ""


class ProtocolReader:
    """Passes on only the final answer. One written after an action is dropped: it invents the result."""

    def __init__(self, tools: Collection[str]) -> None:
        self._tools = tools
        self._sections = [_Section("")]
        self._line = ""
        self._shown = 0  # How much of the unfinished line has been let through.
        self._answering = False
        self._answered = False

    def feed(self, text: str) -> str:
        *lines, self._line = (self._line + text).split("\n")
        shown = "".join(self._end_line(line + "\n") for line in lines)
        if (part := self._answer_so_far()) is not None:
            shown += part[self._shown :]
            self._shown = len(part)
        return shown

    def finish(self) -> str:
        shown = self._end_line(self._line)
        # A model that ignores the format has simply answered.
        return self._sections[0].text if len(self._sections) == 1 else shown

    @property
    def calls(self) -> list[ToolCall]:
        calls: list[ToolCall] = []
        for section, following in zip(self._sections, [*self._sections[1:], _Section("")], strict=True):
            if section.label == "final answer" or (calls and section.label == "observation"):
                break
            if section.label == "action" and (call := _action(section.text, following)):
                calls.append(call)
        return calls

    def _answer_so_far(self) -> str | None:
        label = _LABEL.match(self._line)
        if label is None:
            start = self._line.lstrip(" *#").lower()
            undecided = any(name.startswith(start) or start.startswith(name) for name in _LABELS)
            return self._line if self._answering and not undecided else None
        rest = self._line[label.end() :]
        opens = label[1].lower() == "final answer" and not self._answered and rest.strip("*")
        return rest if opens and not self.calls else None

    def _end_line(self, line: str) -> str:
        label = _LABEL.match(line)
        whole = self._answered or (label and label[1].lower() == "final answer")
        shown = "".join(map(self._add, [line] if whole else _INLINE.split(line)))[self._shown :]
        self._shown = 0
        return shown

    def _add(self, line: str) -> str:
        label = _LABEL.match(line)
        if label and not (self._answering and self._is_prose(label[1].lower(), line[label.end() :])):
            self._answering = label[1].lower() == "final answer" and not self._answered and not self.calls
            self._answered |= self._answering
            self._sections.append(_Section(label[1].lower()))
            line = line[label.end() :]
        self._sections[-1].text += line
        return line if self._answering else ""

    def _is_prose(self, label: str, rest: str) -> bool:
        """Whether a label is part of the answer, like "Action: ring the bank" in a meeting's minutes."""
        return label == "observation" or (label == "action" and _split_name(rest)[0] not in self._tools)


def _split_name(text: str) -> tuple[str, str]:
    text = text.strip().lstrip("`*\"'[")
    name = re.split(r"[^\w.-]", text, maxsplit=1)[0]
    return name.rstrip("."), text[len(name) :]


def _action(text: str, following: _Section) -> ToolCall | None:
    name, rest = _split_name(text)
    if name.lower() in (*_NO_ACTION, "json"):
        return next((call for found in json_objects(text) if (call := as_call(found))), None)
    given = following.text if following.label == "action input" else rest
    found = next(json_objects(given), None)
    written = given.strip("`*\"'[]().\n\r ")
    arguments = compact(found) if found is not None else "" if written.lower() == "none" else written
    return ToolCall(name=name, arguments=arguments)
