"""What code checks in a plan before any of it runs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

from agent.plans.plan import MOST_STEPS, PlanStep
from agent.plans.references import misspelt, referred
from agent.tools.tool import Tool
from agent.tools.toolbox import Toolbox


def settled(step: PlanStep, toolbox: Toolbox) -> PlanStep:
    """The steps with their tools' real names, and each step that they refer to as a dependency."""

    def named(name: str) -> str:
        return tool.name if (tool := toolbox.find(name)) else name

    own = {step.id} - referred([step.args, step.goal])  # Only its check may name its own result.
    after = sorted({*step.after, *(referred(step.inputs) - own)})
    return step.model_copy(
        update={"tool": step.tool and named(step.tool), "uses": [*map(named, step.uses)], "after": after}
    )


def faults(steps: Sequence[PlanStep], finished: Sequence[PlanStep], toolbox: Toolbox) -> list[str]:
    """Each is a sentence for the planner. `finished` are kept from an earlier plan."""
    whole = [*finished, *steps]
    ids = Counter(step.id for step in whole)
    found = [f"the id {name} is used twice" for name, count in ids.items() if count > 1]
    if not 0 < len(steps) <= MOST_STEPS:
        found.append(f"a plan has 1 to {MOST_STEPS} steps, not {len(steps)}")
    for step in steps:
        found += [f"{step.id}: {fault}" for fault in _own_faults(step, toolbox)]
        found += [f"{step.id}: there is no step {name}" for name in step.after if name not in ids]
        found += [
            f"{step.id}: write a reference as {{{{{name}}}}} or {{{{{name}.field}}}}, with nothing else in it"
            for name in sorted(misspelt(step.inputs) & ids.keys())
        ]
    needs = {step.id: step.after for step in whole}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return [*found, f"these steps wait for each other: {', '.join(error.args[1])}"]
    return found or list(_repeats(whole, len(finished), needs, toolbox))


def is_risky(step: PlanStep, toolbox: Toolbox) -> bool:
    """The planner's mark can only add to what the tools declare."""
    tools = [tool for tool in map(toolbox.find, step.tools) if tool and tool.risk != "read"]
    return any(step.risky or tool.risk == "high" or not tool.undoable for tool in tools)


def changes(step: PlanStep, toolbox: Toolbox) -> bool:
    return any(tool and tool.risk != "read" for tool in map(toolbox.find, step.tools))


def _own_faults(step: PlanStep, toolbox: Toolbox) -> Iterator[str]:
    if bool(step.tool) == bool(step.goal):
        yield "give a tool or a goal, and not both"
    for name in step.tools:
        if (tool := toolbox.find(name)) is None:
            error = toolbox.unknown(name, ())
            yield f"{error.message} {error.suggestion or ''}".strip()
        elif step.tool:
            yield from _argument_faults(tool, step.args)


def _argument_faults(tool: Tool, arguments: dict[str, Any]) -> Iterator[str]:
    """A value that is yet to come can only be checked by its name. The guard checks it when it has come."""
    later = {name for name, value in arguments.items() if referred(value)}
    known = tool.parameters.schema.get("properties")
    if known is not None:
        yield from (f"{tool.name} has no parameter {name}" for name in sorted(later - known.keys()))
    try:
        tool.parameters.validate({name: value for name, value in arguments.items() if name not in later})
    except ValueError as error:
        yield from (fault for fault in str(error).split("; ") if not _is_about(fault, later))


def _is_about(fault: str, names: set[str]) -> bool:
    """As pydantic, or a JSON Schema, says that an argument is absent."""
    return any(fault.startswith(f"{name}:") or f"'{name}' is a required" in fault for name in names)


def _repeats(
    steps: Sequence[PlanStep], kept: int, needs: Mapping[str, Sequence[str]], toolbox: Toolbox
) -> Iterator[str]:
    """The same call again is a repeat, unless it waits for a change that the first did not."""
    changing = {step.id for step in steps if changes(step, toolbox)}

    def before(name: str) -> set[str]:
        return {*needs[name], *(earlier for need in needs[name] for earlier in before(need))}

    first: dict[str, list[str]] = {}
    for place, step in enumerate(steps):
        twins = first.setdefault(step.signature, [])
        for twin in twins if place >= kept else ():
            if not ((before(step.id) ^ before(twin)) - {step.id, twin}) & changing:
                yield f"{step.id} repeats {twin}"
        twins.append(step.id)
