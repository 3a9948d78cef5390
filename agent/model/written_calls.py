"""Tool calls that a model wrote into its text, because the server did not parse them."""

import ast
import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from agent.model.completion import ToolCall, compact, dicts
from agent.model.markup import NAMESPACE

_OPENING = re.compile(r'\{\s*["}]')
_STRUCTURE = re.compile(r'"(?:[^"\\]|\\.)*+"?|[{}]', re.DOTALL)
_NAME = re.compile(r'(?:<function=|"name"\s*:\s*"|name="|<name>\s*|\[TOOL_CALLS\]|<tool_call>\s*)([\w.-]+)')
_PARAMETER = re.compile(
    r'<(?:parameter=|parameter name="|arg_key>)([\w-]+)(?:"[^<>]*>|>|</arg_key>\s*<arg_value>)'
    r"\n?(.*?)\n?</(?:parameter|arg_value)>",
    re.DOTALL,
)
_ELEMENT = re.compile(r"<(\w+)>([^<]*)</\1>")
_ADDRESSED = re.compile(r"(?:to=|<\|tool_call_begin\|>\s*)functions\.([\w-]+)")
_KEYS = ("name", "type", "function", "arguments", "parameters", "tool_uses", "tool_calls")
_BARE = [
    f'{fence}{bracket}{{"{key}"' for fence in ("", "```", "```json") for bracket in ("", "[") for key in _KEYS
]
_PYTHON = re.compile(r"\s*\[[\w.]*(?:\(|\Z)")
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
    if block.startswith("<|") and len(parts := _ADDRESSED.split(block)) > 1:
        return [
            ToolCall(name=name, arguments=compact(next(json_objects(rest), rest)))
            for name, rest in zip(parts[1::2], parts[2::2], strict=True)
        ]
    block = re.sub(rf"(</?){NAMESPACE}", r"\1", block)
    block = re.sub(r"(</?)tool_name>", r"\1name>", re.sub(r" name='([\w.-]+)'>", r' name="\1">', block))
    if len(invoked := re.split(r"(?=<invoke[ >])", block)) > 2:
        return [call for one in invoked[1:] for call in calls_in_markup(one)]
    name = match[1] if (match := _NAME.search(block)) else ""
    objects = list(json_objects(block))
    # The name stands before the arguments, and not in one JSON object with them.
    named = match and (match[0].startswith(("<function=", "name=", "<name>", "[TOOL_CALLS]")))
    parameters = _PARAMETER.findall(block)
    if not (parameters or objects) and match and match[0].startswith("<name>"):
        parameters = _ELEMENT.findall(block, match.end())
    if parameters or (named and "{" not in block and "<parameter" not in block):
        return [ToolCall(name=name, arguments=compact({key: _value(text) for key, text in parameters}))]
    if named and objects:
        return [ToolCall(name=name, arguments=compact(objects[0]))]
    return _json_calls(block) or [ToolCall(name=name, arguments=block)]


def bare_calls(text: str, tools: Collection[str]) -> list[ToolCall]:
    """The calls in an answer that is nothing but JSON, or a Python list, naming offered tools."""
    if not could_be_bare_call(text):
        return []
    calls = _python_calls(text) if _PYTHON.match(text) else _json_calls(text)
    return [call for call in calls if call.name in tools or call.name.replace(".", "_") in tools]


def could_be_bare_call(text: str) -> bool:
    start = "".join(text[:40].split())
    return bool(_PYTHON.match(text)) or any(start[: len(form)] == form[: len(start)] for form in _BARE)


def as_call(found: dict[str, Any]) -> ToolCall | None:
    if isinstance(found.get("function"), dict):
        found = found["function"]
    if not isinstance(name := found.get("name", found.get("recipient_name")), str):
        return None
    arguments = found.get("arguments", found.get("parameters", {}))
    written = arguments if isinstance(arguments, str) else compact(arguments)
    return ToolCall(name=name.removeprefix("functions."), arguments=written)


def _json_calls(text: str) -> list[ToolCall]:
    """Each object is one call, or holds a list of them."""
    groups = (
        dicts(found.get("tool_uses") or found.get("tool_calls")) or [found] for found in json_objects(text)
    )
    return [call for group in groups for found in group if (call := as_call(found))]


def _python_calls(text: str) -> list[ToolCall]:
    """[get_time(city="Rome")]. It is parsed, and nothing of it is run."""
    calls = []
    with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        for node in ast.iter_child_nodes(ast.parse(text.strip(), mode="eval").body):
            if isinstance(node, ast.Call) and not node.args:
                given = compact({word.arg: ast.literal_eval(word.value) for word in node.keywords})
                calls.append(
                    ToolCall(name=ast.unparse(node.func), arguments=given.encode(errors="replace").decode())
                )
        return calls
    return []


def _value(text: str) -> Any:
    """Scalars stay text, which validation turns into numbers where the tool wants them."""
    if text.startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return json.loads(text)
    return text
