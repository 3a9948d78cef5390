"""What the guard checks before a call. A failed check is a ToolError written for the model."""

import json
from typing import Any

from pydantic_core import from_json

from agent.model.completion import compact
from agent.run import Run
from agent.tools.errors import ToolError
from agent.tools.observation import Call, Observation, cut, storable
from agent.tools.sources import supplied
from agent.tools.tool import Tool
from memory.batch import Batch
from memory.profile import PROFILES
from memory.store import Put


def decoded(arguments: Any) -> Any:
    """The object that a model's JSON text holds, else that text."""
    if not isinstance(arguments, str):
        return arguments
    try:
        # Stricter than `json`: half a surrogate pair, NaN or deep nesting could not be journalled.
        value = storable(from_json(arguments.strip() or "{}", allow_inf_nan=False))
    except ValueError:
        return arguments
    return value if isinstance(value, dict) else arguments


def checked(run: Run, call: Call, tool: Tool) -> dict[str, Any]:
    """The arguments as the tool's function takes them."""
    if not tool.permits(run.caller.origin.roles):
        raise ToolError(f"This user may not use {tool.name}.", code="forbidden")
    try:
        if not isinstance(call.arguments, dict):
            raise ValueError(f"the arguments must be one JSON object, not {cut(str(call.arguments), 80)}")
        arguments = tool.parameters.validate(call.arguments)
    except ValueError as error:
        example = f"Example: {json.dumps(dict(tool.example), default=str)}." if tool.example else None
        raise ToolError(str(error), code="invalid_arguments", suggestion=example) from None
    # A call that waited has passed this check, and its source may since have left the history.
    for name in () if call.approval else tool.sourced:
        if not supplied(value := call.arguments.get(name), run.said, run.calls().values()):
            raise ToolError(
                f"{name} {compact(value)} came from neither the user nor a result.", code="unsourced"
            )
    return arguments


def already_settled(run: Run, call: Call, tool: Tool) -> Observation | None:
    """A model that asks again for a change just made, or one refused or cut off, gets the same answer."""
    if tool.risk == "read":
        return None
    changed_since = False
    for earlier in reversed(run.calls().values()):
        seen = earlier.seen
        holds = seen.status in ("denied", "unknown") or (seen.ok and not changed_since)
        if holds and _same(earlier, call, tool):
            return seen.model_copy(update={"changed": False, "next_action": "This call was not run again."})
        changed_since |= seen.changed
    return None


def refused_writes(run: Run, batch: Batch, shares_unsafely: bool) -> ToolError | None:
    """Why what a tool wrote through its context may not land."""
    if shares_unsafely:  # Another member's change, or an approval, makes the tool run again.
        return ToolError("Only an undoable or repeatable tool may change what is shared.", code="forbidden")
    if batch.changes() and run.caller.origin.anonymous:
        return ToolError("Nothing is stored for an unnamed user.", code="forbidden")
    for old, new in batch.changes():
        # The profile is in every later prompt, and has no mark for outside text.
        if run.untrusted and new.collection == PROFILES and isinstance(new, Put):
            for name, value in new.value.items():
                known = name == "timezone" or (old and old.value.get(name) == value)
                if not (known or supplied(value, run.said, ())):
                    return ToolError(f"The {name} must be in the user's own words.", code="unsourced")
    return None


def _same(one: Call, other: Call, tool: Tool) -> bool:
    """10 for 10.0, or a default spelt out, does not make another call."""
    if one.signature == other.signature:
        return True
    try:
        validate = tool.parameters.validate
        return one.tool == other.tool and validate(one.arguments) == validate(other.arguments)
    except ValueError:
        return False
