"""A typed function's arguments: their schema for the model, and their validation."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any, get_type_hints

from pydantic import ConfigDict, Field, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import ErrorDetails, core_schema, from_json

MISSHAPEN = "This is not in the expected format"


class _Compact(GenerateJsonSchema):
    """Titles and null defaults tell a model nothing, and are paid for on every call."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        generated = super().default_schema(schema)
        return {name: value for name, value in generated.items() if (name, value) != ("default", None)}


class TypedParameters:
    """The parameters of a function, after its first, which takes the context."""

    def __init__(self, function: Callable[..., Any]) -> None:
        hints = get_type_hints(function, include_extras=True)
        parameters = list(inspect.signature(function).parameters.values())
        if not parameters or hints.get(parameters[0].name) in (str, int, float, bool):
            raise TypeError(f"{function.__name__} must take the Context as its first parameter")
        self.names = [parameter.name for parameter in parameters[1:]]
        fields: dict[str, Any] = {}
        for place, parameter in enumerate(parameters[1:]):
            if parameter.name not in hints or parameter.kind not in _BY_NAME:
                raise TypeError(f"{function.__name__}: {parameter.name} must be a named, annotated parameter")
            default = {} if parameter.default is parameter.empty else {"default": parameter.default}
            # Aliases let a parameter be called "json", "copy" or "schema", which a model's field cannot.
            fields[f"p{place}"] = (hints[parameter.name], Field(alias=parameter.name, **default))
        config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)
        self._model = create_model(function.__name__, __config__=config, **fields)
        schema = self._model.model_json_schema(schema_generator=_Compact)
        self.schema = {name: part for name, part in schema.items() if name not in _UNSAID}

    def validate(self, arguments: dict[str, Any]) -> dict[str, Any]:
        try:
            checked = self._model.model_validate(arguments)
        except ValidationError as error:
            if (meant := self._as_meant(arguments, error)) != arguments:
                return self.validate(meant)
            faults = (f"{'.'.join(map(str, fault['loc']))}: {_wrong(fault)}" for fault in error.errors()[:5])
            raise ValueError("; ".join(faults)) from None
        return {name: getattr(checked, f"p{place}") for place, name in enumerate(self.names)}

    def refusal(self, arguments: dict[str, Any]) -> str | None:
        """What is wrong with the arguments given so far. One that is still to come is no fault."""
        try:
            self._model.model_validate(arguments)
        except ValidationError as error:
            if (meant := self._as_meant(arguments, error)) != arguments:
                return self.refusal(meant)
            faults = (f for f in error.errors() if f["type"] != "missing" or len(f["loc"]) > 1)
            return next((f"{fault['loc'][0]}: {_wrong(fault)}" for fault in faults), None)
        return None

    def _as_meant(self, arguments: dict[str, Any], error: ValidationError) -> dict[str, Any]:
        """Models write null for an argument that they leave out, and a list or an object as JSON text."""
        meant = dict(arguments)
        for fault in error.errors():
            if (name := str(fault["loc"][0])) not in self.names or name not in meant:
                continue
            if meant[name] is None and name not in self.schema.get("required", ()):
                del meant[name]
            elif isinstance(meant[name], str) and meant[name].startswith(("[", "{")):
                with suppress(ValueError):
                    meant[name] = from_json(meant[name], allow_inf_nan=False)
        return meant


def _wrong(fault: ErrorDetails) -> str:
    """People may read this too. The model finds a pattern in the schema."""
    return (
        MISSHAPEN
        if fault["type"] == "string_pattern_mismatch"
        else fault["msg"].removeprefix("Value error, ")
    )


_BY_NAME = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
_UNSAID = ("title", "additionalProperties")
