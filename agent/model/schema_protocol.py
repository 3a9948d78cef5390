"""Tool use for small models: the server holds each step to a schema, which is one call or the answer."""

import re
from collections.abc import Sequence
from contextlib import suppress

from pydantic_core import from_json

from agent.model.completion import Message, ToolCall, compact, content_text, with_instructions
from agent.model.schemas import Schema, enforceable, exactly
from agent.model.text_protocol import alternating
from agent.model.written_calls import as_call, json_objects
from agent.prompts import prompt

# Tokens. Lengths are not bounded in the schema, since the server would then cut an argument short unseen.
STEP_TOKENS = 512
VALUE_TOKENS = 2_048  # For a plan or a reflection.
_RESULT = 'Result of {name}: {text}\nIf that is enough, answer the user now, with the tool "none".'
_OPENING = r"\s*(?:```json\s*)?\{"  # llama.cpp's grammar allows the fence.
_ANSWER = re.compile(
    rf'{_OPENING}\s*(?:"tool"\s*:\s*"none"\s*,\s*)?"answer"\s*:\s*("(?:[^"\\]|\\.)*+"?)', re.DOTALL
)
_LINE_BREAKS = str.maketrans({"\n": r"\n", "\r": r"\r", "\t": r"\t"})


def step_schema(tools: Sequence[Message], any_arguments: bool) -> Schema:
    """`any_arguments` is for a server that cannot make a grammar of some tool's own schema."""
    steps = []
    definitions: Schema = {}
    for place, tool in enumerate(one["function"] for one in tools):
        arguments: Schema = (
            {"type": "object"} if any_arguments else enforceable(tool["parameters"], f"t{place}-")
        )
        definitions |= arguments.pop("$defs", {})
        steps.append(exactly(tool={"const": tool["name"]}, arguments=arguments))
    # Both kinds of step begin alike. Given "answer" as a first word, a small model takes it every time.
    answer = exactly(tool={"const": "none"}, answer={"type": "string", "minLength": 1})
    return {"anyOf": [*steps, answer]} | ({"$defs": definitions} if definitions else {}) if steps else answer


def as_steps(messages: Sequence[Message], tools: Sequence[Message]) -> list[Message]:
    """The history in the form that the model must write, so that it serves as an example."""
    turns = alternating(messages, _step, _RESULT)
    listed = [_signature(tool["function"]) for tool in tools]
    return with_instructions(turns, prompt("schema_protocol", tools=listed))


def _signature(tool: Message) -> str:
    """Far shorter than its schema. The server sees to the types."""
    arguments = []
    for name, part in tool["parameters"].get("properties", {}).items():
        about = part.get("description") or "|".join(map(str, part.get("enum", ()))) if part else ""
        arguments.append(f"{name}: {about}" if about else name)
    return f"{tool['name']}({', '.join(arguments)}): {tool['description']}"


def _step(message: Message) -> str:
    calls = (call["function"] for call in message.get("tool_calls") or ())
    written = [f'{{"tool":{compact(call["name"])},"arguments":{call["arguments"]}}}' for call in calls]
    return "\n".join(written) or compact({"tool": "none", "answer": content_text(message.get("content"))})


class StepReader:
    """Passes on the answer's text as it streams, and never the JSON around it."""

    def __init__(self) -> None:
        self.calls: list[ToolCall] = []
        self._written = ""
        self._shown = 0

    def feed(self, text: str) -> str:
        self._written += text
        new = ""
        if begun := _ANSWER.match(self._written):
            with suppress(ValueError):
                answer = from_json(begun[1].translate(_LINE_BREAKS), allow_partial="trailing-strings")
                new = answer[self._shown :]
        self._shown += len(new)
        return new

    def finish(self) -> str:
        """Also reads what a server that enforces nothing lets through: a step among prose, or just prose."""
        for step in reversed(list(json_objects(self._written))):
            if (answer := step.get("answer")) is not None:
                return (answer if isinstance(answer, str) else compact(answer))[self._shown :]
            if not self._shown and (call := as_call({"name": step.get("tool")} | step)):
                self.calls = [call]
                return ""
        return "" if re.match(_OPENING, self._written) else self._written
