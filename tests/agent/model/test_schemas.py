"""Tools' schemas are shown in a form that every server takes."""

import datetime

import pytest

from agent.mcp.schema import SchemaParameters
from agent.model.schemas import portable
from tests.support.model_server import call, say

TEXT = {"type": "string"}
BY_ID = {"properties": {"by": {"const": "id"}, "id": TEXT}, "required": ["by", "id"]}
BY_NAME = {"properties": {"by": {"const": "name"}, "name": TEXT}, "required": ["by", "name"]}


@pytest.mark.parametrize("union", ["anyOf", "oneOf"])
def test_a_union_at_the_top_becomes_one_object_and_is_still_enforced(union):
    parameters = SchemaParameters({union: [BY_ID, {"$ref": "#/$defs/Named"}], "$defs": {"Named": BY_NAME}})
    shown = portable(parameters.schema)
    assert union not in shown and shown["required"] == ["by"]
    assert shown["properties"] == {
        "by": {"anyOf": [{"const": "id"}, {"const": "name"}]},
        "id": TEXT,
        "name": TEXT,
    }
    assert shown["description"] == "Give by and id, or by and name."
    with pytest.raises(ValueError, match="not valid under any"):
        parameters.validate({"by": "id", "name": "x"})


def test_all_of_and_a_schema_that_refers_to_itself():
    loop = {"$ref": "#/$defs/Loop"}
    shown = portable({"allOf": [BY_ID, loop], "not": {}, "$defs": {"Loop": {"allOf": [loop]}}})
    assert {name: shown[name] for name in shown if name != "$defs"} == {"type": "object", **BY_ID}


def test_every_array_gets_items_and_data_is_left_alone():
    bare, whole = {"type": "array"}, {"type": "array", "items": {}}
    given = {"items": bare | {"items": bare}, "either": {"anyOf": [bare, TEXT]}, "odd": {"default": bare}}
    assert portable({"properties": given})["properties"] == {
        "items": bare | {"items": whole},
        "either": {"anyOf": [whole, TEXT]},
        "odd": {"default": bare},
    }


async def test_a_skills_tool_is_shown_that_way_too(rig):
    @rig.skill.tool(risk="read")
    async def seat(ctx, place: tuple[int, int], day: datetime.date) -> str:
        return f"{place} {day}"

    await rig.start()
    await rig.ask(call("desk_seat", place=[1, 2], day="2027-01-02"), say("Done"))
    assert rig.results[0]["data"] == "(1, 2) 2027-01-02"
    [shown] = [
        tool["function"] for tool in rig.requests[0]["tools"] if tool["function"]["name"] == "desk_seat"
    ]
    assert shown["parameters"]["properties"]["day"]["description"] == "YYYY-MM-DD"
