"""Asking for JSON of a given shape, and finding it in the answer."""

from functools import cache
from typing import Any, Literal, TypeVar, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic.json_schema import GenerateJsonSchema

from agent.model.completion import Completion
from agent.model.errors import MalformedOutput
from agent.model.written_calls import json_objects

Shape = TypeVar("Shape", bound=BaseModel)


class Proposal(BaseModel):
    """A base for JSON that a model writes. It forgives slips whose meaning is clear, to save a call."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _forgive_slips(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        mended = dict(given)
        for name in given.keys() & cls.model_fields.keys():
            field, value = cls.model_fields[name], given[name]
            if value in (None, "") and not field.is_required():
                del mended[name]
            elif get_origin(field.annotation) is list and isinstance(value, str | int):
                mended[name] = [value]
            elif get_origin(field.annotation) is Literal and isinstance(value, str):
                mended[name] = value.strip().lower().replace(" ", "_")
        return mended


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@cache
def schema_of(shape: type[BaseModel]) -> dict[str, Any]:
    schema = shape.model_json_schema(schema_generator=_Untitled)
    for part in (schema, *schema.get("$defs", {}).values()):
        part.pop("title", None)
    return schema


def read_value(completion: Completion, shape: type[Shape]) -> Shape:
    """The last object that fits: a model may first repeat the schema, or correct itself."""
    if completion.cut_off:
        raise MalformedOutput("the answer was cut off at the token limit", completion.usage)
    names = {field.alias or name for name, field in shape.model_fields.items()} | shape.model_fields.keys()
    faults = []
    for found in reversed(list(json_objects(completion.text))):
        if (
            len(found) == 1
            and not names & found.keys()
            and isinstance(inner := next(iter(found.values())), dict)
        ):
            found = inner  # {"answer": {...}}
        # Where every field has a default, any object at all would pass as an empty answer.
        if found and not names & found.keys():
            faults.append(f"the object has none of the fields {', '.join(sorted(names))}")
            continue
        try:
            return shape.model_validate(found)
        except ValidationError as error:
            faults.append(
                "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:5])
            )
    raise MalformedOutput(faults[0] if faults else "the answer holds no JSON object", completion.usage)
