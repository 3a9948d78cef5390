"""Running one step, and its cheap checks."""

import operator
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal, InvalidOperation
from typing import Any

from agent import gates
from agent.limits import Limits
from agent.model import Models
from agent.model.completion import compact
from agent.plans.plan import Check, PlanStep
from agent.plans.references import part_of, referred, resolve
from agent.plans.task import Setback, Task
from agent.plans.validation import changes
from agent.prompts import prompt
from agent.react.loop import React
from agent.react.steps import Brief
from agent.run import Run
from agent.tools.approval import consent
from agent.tools.context import Host
from agent.tools.guard import Guard
from agent.tools.observation import Call, as_text, cut
from agent.tools.toolbox import Toolbox

SUBGOAL_STEPS = 5
_REFUSED = ("invalid_arguments", "unsourced", "forbidden", "unknown_tool", "denied")
_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
    "contains": lambda found, part: as_text(part).casefold() in as_text(found).casefold(),
}


@dataclass(frozen=True, slots=True)
class Executor:
    """Runs a plan's step, as one tool call or as a short ReAct loop."""

    models: Models
    host: Host
    toolbox: Toolbox  # All that the task may use.
    limits: Limits
    brief: Brief

    async def run(self, run: Run, task: Task, step: PlanStep) -> None:
        """Leaves the step's result, or its setback, in the task."""
        try:
            arguments, goal = resolve([step.args, step.goal], task.results)
        except LookupError as error:
            task.setbacks[step.id] = Setback(gate="missing_information", detail=str(error), ran=False)
            return
        if not await self._cleared(run, task.call_key(step), step, arguments, goal):
            outcome = Setback(gate="raised_risk", detail="approval was denied", code="denied", ran=False)
        elif step.tool:
            outcome = await self._call(run, task.call_key(step), step.tool, arguments)
        else:
            outcome = await self._reason(run, task, step, as_text(goal))
        setback = outcome if isinstance(outcome, Setback) else _against_criterion(task, step, outcome)
        if setback:
            if changes(step, self.toolbox) and (
                setback.gate == "criterion" or setback.code == "outcome_unknown"
            ):
                task.spent.append(step.signature)
            task.setbacks[step.id] = setback
        else:
            task.results[step.id] = outcome

    async def _cleared(self, run: Run, call_key: str, step: PlanStep, arguments: Any, goal: Any) -> bool:
        """Ask before a change that the planner marked as risky, unless its tool has an approval rule."""
        tools = filter(None, map(self.toolbox.find, step.tools))
        if not (
            step.risky and any(tool.risk == "write" and not (tool.approval or tool.cost) for tool in tools)
        ):
            return True
        shown = arguments if step.tool else {"goal": goal, "uses": step.uses}
        return await consent(run, call_key, Call(tool=step.tool or "plan.step", arguments=shown), "risk")

    async def _call(self, run: Run, call_key: str, tool: str, arguments: Any) -> Any:
        call = await Guard(self.host, self.toolbox).call(run, call_key, tool, arguments)
        if call.seen.ok:
            return call.seen.data
        advice = gates.inspect(call, ())
        return Setback(
            gate=advice.gate if advice else "failure",
            detail=call.seen.for_model(),
            code=call.seen.code,
            ran=call.seen.code not in _REFUSED,
        )

    async def _reason(self, run: Run, task: Task, step: PlanStep, goal: str) -> Any:
        """Run a step as a ReAct loop. It may read anything, but change only what the plan declared."""
        reads = [tool for tool in self.toolbox.permitted(run.caller.origin.roles) if tool.risk == "read"]
        declared = list(filter(None, map(self.toolbox.find, step.uses)))
        offered = {
            tool.name: tool for tool in [*declared, *(tool for tool in self.brief.tools if tool in reads)]
        }
        known = {name: cut(as_text(task.results[name]), 4_000) for name in step.after}
        request = prompt(
            "plan_subgoal", request=self.brief.request, goal=goal, expect=step.expect, known=known
        )
        prefix = task.call_key(step) + "."
        brief = Brief(
            self.brief.system,
            request,
            goal,
            [*offered.values()],
            role="executor",
            prefix=prefix,
            streams=False,
        )
        guard = Guard(self.host, Toolbox([*reads, *declared]))
        outcome = await React(self.models, guard, replace(self.limits, steps=SUBGOAL_STEPS)).run(run, brief)
        if weighty := [
            call.seen for call in run.calls(prefix).values() if call.seen.status in ("denied", "unknown")
        ]:
            return Setback(gate="raised_risk", detail=weighty[0].for_model(), code=weighty[0].code)
        if outcome.stop:
            gate: gates.Gate = "no_progress" if outcome.stop in ("repeat", "steps") else "failure"
            return Setback(gate=gate, detail=f"the sub-goal was stopped ({outcome.stop})")
        return outcome.text


def _against_criterion(task: Task, step: PlanStep, result: Any) -> Setback | None:
    if step.check and not _holds(step, step.check, task.results | {step.id: result}):
        detail = f"{cut(as_text(result), 2_000)} fails the check {compact(step.check.model_dump())}"
        return Setback(gate="criterion", detail=detail)
    needed = any(step.id in referred([other.args, other.goal]) for other in task.steps)
    if needed and result in (None, "", [], {}):
        return Setback(gate="criterion", detail="the result is empty, and a later step needs it")
    return None


def _holds(step: PlanStep, check: Check, results: dict[str, Any]) -> bool:
    try:
        found, wanted = part_of(results[step.id], check.field, step.id), resolve(check.value, results)
        # A Decimal is stored as text, and models quote numbers. Two texts may be ids, where 007 is not 7.
        texts = isinstance(found, str) and isinstance(wanted, str)
        if check.op != "contains" and not (texts and check.op in ("==", "!=")):
            with suppress(InvalidOperation):
                found, wanted = Decimal(str(found)), Decimal(str(wanted))
        return _TESTS[check.op](found, wanted)
    except (LookupError, TypeError, InvalidOperation):
        return False
