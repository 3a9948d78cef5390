"""Checking a call's arguments against a server's JSON Schema."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, validators
from referencing import Registry
from referencing.exceptions import Unresolvable

from agent.tools.parameters import MISSHAPEN


class SchemaParameters:
    def __init__(self, schema: dict[str, Any]) -> None:
        """Raises `jsonschema.SchemaError` if it is no schema."""
        draft: Any = validators.validator_for(schema, default=Draft202012Validator)
        draft.check_schema(schema, format_checker=None)
        # Some model servers refuse an object with no "properties".
        self.schema = {"type": "object", "properties": {}} | {
            name: part for name, part in schema.items() if name not in ("$schema", "title")
        }
        lenient = {name: _lenient(draft.VALIDATORS[name]) for name in ("$ref", "pattern")}
        extended = validators.extend(draft, lenient)  # type: ignore[no-untyped-call]
        # With a registry of our own, a $ref is never fetched.
        self._validator = extended(self.schema, registry=Registry())

    def validate(self, arguments: dict[str, Any]) -> dict[str, Any]:
        try:
            faults = list(islice(self._validator.iter_errors(arguments), 5))
        except (RecursionError, Unresolvable, re.error):
            raise ValueError("the arguments cannot be checked against the server's schema") from None
        # Models write null for an argument that they leave out.
        nulls = {fault.path[0] for fault in faults if fault.instance is None and len(fault.path) == 1}
        if unmeant := nulls.difference(self.schema.get("required", ())):
            return self.validate({name: value for name, value in arguments.items() if name not in unmeant})
        if faults:
            places = (".".join(map(str, fault.absolute_path)) or "arguments" for fault in faults)
            wrongs = (MISSHAPEN if fault.validator == "pattern" else fault.message[:200] for fault in faults)
            raise ValueError("; ".join(f"{at}: {wrong}" for at, wrong in zip(places, wrongs, strict=True)))
        return arguments


def _lenient(check: Callable[..., Any]) -> Callable[..., Iterator[Any]]:
    """A remote $ref, or a pattern that only JavaScript reads, is left for the server to check."""

    def checked(*arguments: Any) -> Iterator[Any]:
        with suppress(Unresolvable, re.error):
            yield from check(*arguments)

    return checked
