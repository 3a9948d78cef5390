"""Tools as one line each, for the planner. That is a third of the size of their schemas."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any, get_type_hints

from pydantic import PydanticUserError, TypeAdapter

from agent.tools.observation import cut
from agent.tools.tool import Function, Tool

BUDGET = 12_000  # Bytes.
_DEEPEST = 3
_SHORT = {"string": "str", "integer": "int", "number": "num", "boolean": "bool"}


def listing(tools: Iterable[Tool]) -> list[str]:
    """As many as fit, in the order given."""
    lines, room = [], BUDGET
    for tool in tools:
        schema, effect = tool.parameters.schema, "" if tool.risk == "read" else " [changes]"
        signature = f"{tool.name}({_fields(schema, schema, 0)}){_returns(tool.function)}"
        line = f"{signature}{effect}: {cut(tool.description, 200)}"
        if (room := room - len(line.encode())) < 0:
            break
        lines.append(line)
    return lines


@cache
def _returns(function: Function) -> str:
    """A later step can name a result's parts only if the planner knows them."""
    with suppress(KeyError, NameError, TypeError, PydanticUserError):
        schema = TypeAdapter(get_type_hints(function)["return"]).json_schema(mode="serialization")
        if (shape := _shape(schema, schema, 0)) not in ("any", "object", "null"):
            return f" -> {shape}"
    return ""


def _fields(schema: dict[str, Any], root: dict[str, Any], depth: int) -> str:
    required = schema.get("required", ())
    fields = schema.get("properties", {}).items()
    return ", ".join(
        f"{name}{'?' * (name not in required)}: {_shape(part, root, depth + 1)}" for name, part in fields
    )


def _shape(schema: Any, root: dict[str, Any], depth: int) -> str:
    if not isinstance(schema, dict) or depth > _DEEPEST:
        return "any"
    if "$ref" in schema:
        return _shape(root.get("$defs", {}).get(schema["$ref"].rpartition("/")[2]), root, depth + 1)
    if "enum" in schema:
        return "|".join(map(str, schema["enum"]))
    if "anyOf" in schema:
        return "|".join(_shape(part, root, depth + 1) for part in schema["anyOf"])
    if "properties" in schema:
        return "{" + _fields(schema, root, depth) + "}"
    if schema.get("type") == "array":
        return f"[{_shape(schema.get('items'), root, depth + 1)}]"
    kind = str(schema.get("format") or schema.get("type", "any"))
    return _SHORT.get(kind, kind)
