"""Rewriting a tool's JSON Schema into the subset that all model servers accept.

The result is only what the model is shown. Arguments are still checked against the original.
"""

from typing import Any

from agent.model.completion import compact, dicts

Schema = dict[str, Any]

_UNIONS = ("anyOf", "oneOf")
_NOT_AT_THE_TOP = (*_UNIONS, "allOf", "$ref", "not", "enum", "const", "if", "then", "else")
_SCHEMAS_BY_NAME = ("properties", "$defs", "definitions")
_SCHEMAS = (*_UNIONS, "allOf", "items", "prefixItems", "additionalProperties")
_FORMATS = {"date": "YYYY-MM-DD", "time": "ISO 8601 time", "date-time": "ISO 8601 date and time"}
# What a grammar is made of. llama.cpp refuses many patterns and long lengths, and its times need a zone.
_ENFORCED = ("type", "enum", "const", "required", "minimum", "maximum", "minItems", "additionalProperties")
_MAX_DEPTH = 4  # A schema may refer to itself.


def portable(schema: Schema) -> Schema:
    properties, required = _arguments(schema, schema, _MAX_DEPTH)
    flat = {name: part for name, part in schema.items() if name not in (*_NOT_AT_THE_TOP, "required")}
    flat |= {"type": "object", "properties": properties} | ({"required": required} if required else {})
    choices = [_arguments(one, schema, _MAX_DEPTH)[1] for key in _UNIONS for one in dicts(schema.get(key))]
    if choices and all(choices):
        advice = f"Give {', or '.join(dict.fromkeys(map(' and '.join, choices)))}."
        flat["description"] = f"{flat.get('description', '')} {advice}".lstrip()
    result: Schema = _explicit(flat)
    return result


def exactly(**properties: Schema) -> Schema:
    """An object with all of these properties, in this order, and no other."""
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def enforceable(schema: Schema, prefix: str) -> Schema:
    """What a server can hold a model to. Definitions get the prefix, so that several tools' can be joined."""

    def inner(part: Any) -> Any:
        if isinstance(part, list):
            return list(map(inner, part))
        return enforceable(part, prefix) if isinstance(part, dict) else part

    kept = {key: schema[key] for key in _ENFORCED if key in schema}
    kept |= {key: inner(schema[key]) for key in _SCHEMAS if key in schema}
    if isinstance(properties := schema.get("properties"), dict):
        kept["properties"] = {name: inner(part) for name, part in properties.items()}
        kept.setdefault("additionalProperties", False)
    if definitions := schema.get("definitions", {}) | schema.get("$defs", {}):
        kept["$defs"] = {prefix + name: inner(part) for name, part in definitions.items()}
    if schema.get("format") == "date":
        kept["format"] = "date"
    match str(schema.get("$ref")).split("/"):
        case ["#", "$defs" | "definitions", name]:  # The server might fetch any other reference.
            kept["$ref"] = f"#/$defs/{prefix}{name}"
    return kept


def _arguments(schema: Schema, root: Schema, depth: int) -> tuple[Schema, list[str]]:
    """The properties of an object and of all its branches, and the names that every valid call needs."""
    properties = dict(schema.get("properties", {}))
    required = list(schema["required"]) if isinstance(schema.get("required"), list) else []
    if not depth:
        return properties, required
    parts = dicts(schema.get("allOf"))
    match str(schema.get("$ref")).split("/"):
        case ["#", "$defs" | "definitions" as section, name]:
            parts += dicts([root.get(section, {}).get(name)])
    for more, needed in (_arguments(part, root, depth - 1) for part in parts):
        properties, required = more | properties, required + needed
    branches = [_arguments(one, root, depth - 1) for key in _UNIONS for one in dicts(schema.get(key))]
    for name in dict.fromkeys(name for more, _ in branches for name in more):
        forms = list({compact(more[name]): more[name] for more, _ in branches if name in more}.values())
        properties.setdefault(name, forms[0] if len(forms) == 1 else {"anyOf": forms})
        if all(name in needed for _, needed in branches):
            required.append(name)
    return properties, list(dict.fromkeys(required))


def _explicit(schema: Any) -> Any:
    """Gives each array `items`, as OpenAI and Gemini demand, and puts `format` in words: Ollama drops it."""
    if isinstance(schema, list):
        return list(map(_explicit, schema))
    if not isinstance(schema, dict):
        return {} if schema is True else schema
    result = schema | {
        key: _explicit(schema[key]) for key in _SCHEMAS if isinstance(schema.get(key), dict | list)
    }
    for key in _SCHEMAS_BY_NAME:
        if isinstance(schema.get(key), dict):
            result[key] = {name: _explicit(part) for name, part in schema[key].items()}
    if "array" in str(schema.get("type")) and not isinstance(result.get("items"), dict):
        result["items"] = {}
    if form := _FORMATS.get(str(schema.get("format")), schema.get("format")):
        result["description"] = f"{schema.get('description', '')} {form}".lstrip()
    return result
