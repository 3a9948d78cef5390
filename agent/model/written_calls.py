"""Tool calls that a model wrote into its text, because the server did not parse them."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from agent.model.completion import ToolCall, compact

_OPENING = re.compile(r'\{\s*["}]')
_STRUCTURE = re.compile(r'"(?:[^"\\]|\\.)*+"?|[{}]', re.DOTALL)
_NAME = re.compile(r'(?:<function=|"name"\s*:\s*"|name="|\[TOOL_CALLS\])([\w.-]+)')
_PARAMETER = re.compile(r"<parameter=([\w-]+)>\n?(.*?)\n?</parameter>", re.DOTALL)
_DECODER = json.JSONDecoder(strict=False)  # Models put real line breaks in strings.


def json_objects(text: str) -> Iterator[dict[str, Any]]:
    """The outermost JSON objects in prose. Parts of a broken one are not offered in its place."""
    position = 0
    while opening := _OPENING.search(text, position):
        depth, position = 0, len(text)
        for token in _STRUCTURE.finditer(text, opening.start()):
            depth += {"{": 1, "}": -1}.get(token[0], 0)
            if not depth:
                position = token.end()
                break
        with suppress(ValueError, RecursionError):
            found = _DECODER.decode(text[opening.start() : position])
            yield json.loads(compact(found).encode(errors="replace"))  # Without lone surrogates.


def calls_in_markup(block: str) -> list[ToolCall]:
    """A block that cannot be read still gives a call, whose error tells the model to try again."""
    name = match[1] if (match := _NAME.search(block)) else ""
    if parameters := _PARAMETER.findall(block):
        return [ToolCall(name=name, arguments=compact({key: _value(text) for key, text in parameters}))]
    objects = list(json_objects(block))
    if re.match(r"<function=|\[TOOL_CALLS\]\w", block) and objects:  # The name stands before the arguments.
        return [ToolCall(name=name, arguments=compact(objects[0]))]
    return [call for found in objects if (call := as_call(found))] or [ToolCall(name=name, arguments=block)]


def bare_calls(text: str, tools: Collection[str]) -> list[ToolCall]:
    """The calls in an answer that is nothing but JSON naming offered tools."""
    if not could_be_bare_call(text):
        return []
    return [call for found in json_objects(text) if (call := as_call(found)) and call.name in tools]


def could_be_bare_call(text: str) -> bool:
    start = "".join(text[:40].split())
    return any(start[: len(form)] == form[: len(start)] for form in ('{"name"', '```json{"name"', '[{"name"'))


def as_call(found: dict[str, Any]) -> ToolCall | None:
    if not isinstance(name := found.get("name"), str):
        return None
    arguments = found.get("arguments", found.get("parameters", {}))
    return ToolCall(name=name, arguments=arguments if isinstance(arguments, str) else compact(arguments))


def _value(text: str) -> Any:
    """Scalars stay text, which validation turns into numbers where the tool wants them."""
    if text.startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return json.loads(text)
    return text
