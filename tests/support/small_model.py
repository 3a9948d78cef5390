"""A wayward model on the scripted server, which holds it to a request's schema as llama.cpp does."""

import json
from collections import deque

from jsonschema import Draft202012Validator, FormatChecker

from tests.support.model_server import fail, say

MOST_REPEATS = 2_000


class SmallModel:
    """For each request it has things that it would like to write, and writes the first that is admitted."""

    def __init__(self, server, enforces=True):
        self._wishes = deque()
        self._enforces = enforces
        server.respond(self._reply)

    def wants(self, *wishes):
        """For one request. A wish is text or a JSON value."""
        self._wishes.append(wishes)
        return self

    def _reply(self, body):
        schema = schema_in(body) if self._enforces else None
        if schema and (fault := next(_faults(schema, schema), None)):
            return fail(400, f"JSON schema conversion failed:\n{fault}")
        if schema and all("const" in part for part in schema.get("properties", {"": {}}).values()):
            return say({name: part["const"] for name, part in schema["properties"].items()})
        if not self._wishes:
            return None
        validator = Draft202012Validator(schema or {}, format_checker=FormatChecker())
        wish = next(filter(validator.is_valid, self._wishes.popleft()))
        text = wish if isinstance(wish, str) else json.dumps(wish)
        room = body["max_tokens"] * 4
        return say(text) if len(text) <= room else say(text[:room]).cut_off()


def schema_in(body):
    return body.get("response_format", {}).get("json_schema", {}).get("schema")


def _faults(part, root):
    """What llama.cpp cannot make a grammar of."""
    if isinstance(part, dict):
        if isinstance(pattern := part.get("pattern"), str) and (pattern[0], pattern[-1]) != ("^", "$"):
            yield "Pattern must start with '^' and end with '$'"
        if any(part.get(key, 0) >= MOST_REPEATS for key in ("maxLength", "maxItems", "minItems")):
            yield "number of repetitions exceeds sane defaults"
        if "$ref" in part and part["$ref"].removeprefix("#/$defs/") not in root.get("$defs", {}):
            yield f"Error resolving ref {part['$ref']}"
        if part.get("enum") == []:
            yield "an empty rule"
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from _faults(inner, root)
