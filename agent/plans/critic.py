"""Reviewing a task: a remedy for a failed step, and the final check."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from agent.model import Models
from agent.plans.model_calls import ask
from agent.plans.plan import PlanStep, Remedy, Score, Verdict
from agent.plans.planner import Planner
from agent.plans.task import MOST_REPLANS, Reflection, Setback, Task
from agent.plans.validation import faults, settled
from agent.prompts import prompt
from agent.react.claims import unsupported
from agent.react.loop import Review
from agent.run import Run
from agent.tools.observation import Call, as_text, cut
from memory.store import Operation

# Given a situation, its problem and the advice, the operations that keep them as a lesson.
KeepLesson = Callable[[Run, str, str, str], Sequence[Operation]]

_REDOING = ("fix_arguments", "retry", "another_tool", "narrow")


@dataclass(frozen=True, slots=True)
class Critic:
    """Asks the model what to do about a failed step or a weak result.

    Code decides whether that is allowed.
    """

    planner: Planner
    keep_lesson: KeepLesson
    persona: str

    async def remedy(self, run: Run, task: Task) -> None:
        """Deal with the first step that failed or missed its check."""
        planner = self.planner
        step = next(step for step in task.steps if step.id in task.setbacks)
        setback = task.setbacks[step.id]
        if setback.code == "denied":  # The user said no, so the model must not look for a way round it.
            _note(task, step.id, setback, Remedy(cause="plan", action="stop", reason=setback.detail))
            return task.end("denied")
        system = prompt("plan_remedy", step=step.id, tools=planner.tools(run))
        remedy = await ask(
            planner.models,
            run,
            system,
            planner.report(run, task),
            Remedy,
            lambda one: self._faults(task, step, one),
        )
        if remedy is None:
            return task.end("malformed")
        if _note(task, step.id, setback, remedy):
            return task.end("same_advice")
        if remedy.action in _REDOING:
            return self._redo(task, step, self._mended(step, remedy))
        if remedy.action == "replan":
            return _replan(task)
        if remedy.action == "ask_user":
            return task.end("question", remedy.reason)
        return task.end("escalated" if remedy.action == "escalate" else "stopped", remedy.reason)

    async def check(self, run: Run, task: Task) -> Sequence[Operation]:
        """Score the results against the goal. The same call writes the reply."""
        planner, calls = self.planner, list(run.calls().values())

        def untrue(verdict: Verdict) -> list[str]:
            claims = unsupported(verdict.reply, task.goal, calls, planner.brief.did_before)
            return ["the reply says that something was done, but no result shows that"] if claims else []

        system = prompt("plan_check", persona=self.persona)
        verdict = await ask(planner.models, run, system, planner.report(run, task), Verdict, untrue)
        if verdict is None:
            task.end("malformed")
            return ()
        if task.best is None or verdict.score >= task.best.score:
            task.best = verdict
        if verdict.good:
            return ()
        remedy = Remedy(cause="plan", action="replan", reason=f"{verdict.problem} {verdict.advice}".strip())
        if _note(task, None, Setback(gate="criterion", detail=verdict.problem), remedy):
            task.end("same_advice")
            return ()
        _replan(task)
        return self.keep_lesson(run, task.goal, verdict.problem, verdict.advice)

    def _mended(self, step: PlanStep, remedy: Remedy) -> PlanStep:
        if remedy.action == "retry":
            return step
        changed: dict[str, object]
        if remedy.goal and not remedy.tool:
            changed = {"tool": None, "args": {}, "goal": remedy.goal}
        else:
            arguments = step.args if remedy.args is None else remedy.args
            changed = {
                "tool": remedy.tool or step.tool,
                "args": arguments,
                "goal": None if remedy.tool else step.goal,
            }
        mended = settled(step.model_copy(update=changed), self.planner.toolbox)
        # A check names the fields of one tool's result.
        return mended if mended.tool == step.tool else mended.model_copy(update={"check": None})

    def _faults(self, task: Task, step: PlanStep, remedy: Remedy) -> list[str]:
        if remedy.action not in _REDOING:
            return []
        toolbox, setback, mended = self.planner.toolbox, task.setbacks[step.id], self._mended(step, remedy)
        if redone := task.redone([step, mended]):
            return redone[:1]
        if mended.signature == step.signature:
            safe = all(tool and tool.safe_to_repeat for tool in map(toolbox.find, step.tools))
            if remedy.action != "retry":
                return [f"{remedy.action} must change the step"]
            if setback.ran and not safe:
                return [f"{step.id} is not safe to repeat"]
        return faults([mended], [other for other in task.steps if other is not step], toolbox)

    def _redo(self, task: Task, step: PlanStep, mended: PlanStep) -> None:
        task.steps[task.steps.index(step)] = mended
        task.tries[step.id] = task.tries.get(step.id, 0) + 1
        del task.setbacks[step.id]
        if mended.signature != step.signature and self.planner.widens(task, mended):
            task.unapproved.append(mended.id)


def final_check(models: Models) -> Review:
    """The final check, for a chat turn that used several tools."""

    async def review(run: Run, goal: str, calls: Sequence[Call], reply: str) -> str | None:
        if len(calls) < 2:
            return None
        shown = [
            f"{call.tool} {cut(as_text(call.arguments), 300)}: {call.seen.for_model(1_500)}" for call in calls
        ]
        request = prompt("chat_check_request", goal=goal, calls=shown, reply=reply)
        score = await ask(models, run, prompt("chat_check"), request, Score)
        return (
            None
            if score is None or score.good
            else f"{score.problem} {score.advice}".strip() or "a low score"
        )

    return review


def _note(task: Task, step: str | None, setback: Setback, remedy: Remedy) -> bool:
    """Keep the reflection, and say whether it is the same advice again."""
    new = Reflection(
        step=step, gate=setback.gate, cause=remedy.cause, action=remedy.action, reason=remedy.reason
    )
    repeated = any(old.gist == new.gist for old in task.reflections)
    task.reflections.append(new)
    return repeated


def _replan(task: Task) -> None:
    if task.replans >= MOST_REPLANS:
        task.end("replans")
    task.replan_due = not task.halt
