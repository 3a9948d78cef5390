"""YAML or JSON text to nodes, with bounded depth and size."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import yaml

from languages.language import LOADER
from router.intents.nodes import Mistake, Node

MAX_DEPTH = 20
MAX_ALIASED = 200_000
_EMPTY = "the file is empty; it needs 'intents', 'replies' or 'background'"
_JSON_PIECE = re.compile(r'"(?:[^"\\]|\\.)*"|[\[\]{}\n]|[^\s,:\[\]{}"]+')
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_UNQUOTED = re.compile(r"""^\s*(?:- +|\w+: +)(?:\{\{|\{[\w:]+\}|\[[^\]"',]*\] *[^\s#])|\[[^"']*\w \{\w+\}""")


class _Event(NamedTuple):
    kind: str  # "{", "[", "end", "text" or "alias"
    line: int
    text: str = ""
    null: bool = False
    anchor: str | None = None
    quoted: bool = False


def load(text: str, source: str) -> Node:
    if found := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise Mistake(line, f"control character U+{ord(found[0]):04X}; save the file as UTF-8 text")
    if text.startswith("```"):
        raise Mistake(1, "the file starts with a Markdown fence; remove the ``` lines")
    if not text.strip():
        raise Mistake(1, _EMPTY)
    if source.lower().endswith(".json") or text.lstrip().startswith("{"):
        try:
            json.loads(text, parse_int=str)
        except json.JSONDecodeError as error:
            if source.lower().endswith(".json"):
                hint = "look for a comment, or a missing or extra comma or quote"
                raise Mistake(error.lineno, f"not valid JSON ({error.msg}); {hint}") from None
        except RecursionError:
            raise Mistake(1, "values are nested too deep") from None
        else:
            return _Builder(_json_events(text)).document()
    try:
        return _Builder(_yaml_events(text)).document()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text.split("\n")) from None


def _json_events(text: str) -> Iterator[_Event]:
    line = 1
    for piece in _JSON_PIECE.findall(text):
        if piece == "\n":
            line += 1
        elif piece in "[]{}":
            yield _Event(piece if piece in "[{" else "end", line)
        elif piece == "null":
            yield _Event("text", line, null=True)
        elif piece[0] == '"':
            yield _Event("text", line, json.loads(piece), quoted=True)
        else:
            yield _Event("text", line, piece)


def _yaml_events(text: str) -> Iterator[_Event]:
    event: Any
    for event in yaml.parse(text, LOADER):
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            null = not event.style and event.value in ("", "~", "null")
            yield _Event("text", line, event.value, null, event.anchor, event.style in ("'", '"'))
        elif isinstance(event, yaml.CollectionStartEvent):
            yield _Event("{" if isinstance(event, yaml.MappingStartEvent) else "[", line, anchor=event.anchor)
        elif isinstance(event, yaml.CollectionEndEvent):
            yield _Event("end", line)
        elif isinstance(event, yaml.AliasEvent):
            yield _Event("alias", line, str(event.anchor))


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Mistake:
    numbers = [min(mark.line, len(lines) - 1) for mark in (error.problem_mark, error.context_mark) if mark]
    for number, line in enumerate(lines[: numbers[0] + 1]):
        if re.match(r"[ -]*\w+(?::[\xa0\u3000]|：)", line) and number >= numbers[-1] - 1:
            return Mistake(number + 1, "a no-break space or wide colon follows the key; type ': ' instead")
    for number in numbers:
        line = lines[number]
        if re.match(r" *-?[\t\xa0\u3000]", line):
            return Mistake(number + 1, "indented with a tab or a special space; use plain spaces")
        if _UNQUOTED.search(line):
            return Mistake(number + 1, "text with '{' or '[' reads as YAML here; put it in quotes")
    unclosed = "quoted scalar" in (error.context or "") or "simple key" in (error.context or "")
    hint = "check the indentation, and put text that holds ':' or starts with a sign in quotes"
    return Mistake(numbers[-1 if unclosed else 0] + 1, f"not valid YAML ({error.problem}); {hint}")


class _Builder:
    def __init__(self, events: Iterator[_Event]) -> None:
        self._events = events
        self._anchors: dict[str, Node] = {}
        self._aliased = 0

    def document(self) -> Node:
        documents = [node for event in self._events if not (node := self._node(event, 0)).null]
        if not documents:
            raise Mistake(1, _EMPTY)
        if len(documents) > 1:
            raise Mistake(documents[1].line, "a second document starts here; remove the '---'")
        return documents[0]

    def _node(self, event: _Event, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise Mistake(event.line, "values are nested too deep")
        if event.kind == "alias":
            return self._alias(event)
        node = Node(event.text, event.line, event.null, event.quoted)
        if event.kind != "text":
            children = []
            while (inner := next(self._events)).kind != "end":
                children.append(self._node(inner, depth + 1))
            node.value = children if event.kind == "[" else _pairs(children)
            node.size += sum(child.size for child in children)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _alias(self, event: _Event) -> Node:
        if event.text not in self._anchors:
            raise Mistake(event.line, f"'*{event.text}' names no anchor; if it is text, put it in quotes")
        self._aliased += self._anchors[event.text].size
        if self._aliased > MAX_ALIASED:
            raise Mistake(event.line, f"aliases expand to more than {MAX_ALIASED:,} values")
        return replace(self._anchors[event.text])


def _pairs(children: list[Node]) -> dict[str, Node]:
    pairs: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise Mistake(key.line, "text that starts with '{' or '[' must be put in quotes")
        if key.value in pairs:
            raise Mistake(
                key.line, f"'{key.value}' is repeated; it is also on line {pairs[key.value].key_line}"
            )
        value.key_line = key.line
        pairs[key.value] = value
    for merged in pairs.pop("<<").items() if "<<" in pairs else ():
        pairs = merged.mapping("'<<'") | pairs
    return pairs
