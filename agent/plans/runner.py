"""A task's state machine. Each move is stored, so any process can make the next one."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from agent.limits import Limits
from agent.model import Models
from agent.plans.critic import Critic, KeepLesson
from agent.plans.executor import Executor
from agent.plans.plan import PlanStep
from agent.plans.planner import Planner
from agent.plans.task import NOTE, START_TOOL, Task
from agent.react.steps import Brief, spent
from agent.run import Run
from agent.tools.approval import ApprovalNeeded, consent
from agent.tools.context import Host
from agent.tools.observation import Call
from agent.tools.selection import FIND
from agent.tools.toolbox import Toolbox
from memory.store import Operation

# Told of a new plan (with no step), and of each step that has finished.
Progress = Callable[[Task, PlanStep | None], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class TaskRunner:
    """Takes a task from its plan to its final check, with the planner, the executor and the critic."""

    models: Models
    host: Host
    toolbox: Toolbox
    limits: Limits
    keep_lesson: KeepLesson
    persona: str

    async def run(self, run: Run, task: Task, brief: Brief, progress: Progress) -> None:
        """Returns with the task over. Raises `ApprovalNeeded` when a person must approve something first."""
        permitted = self.toolbox.permitted(run.caller.origin.roles)
        toolbox = Toolbox(tool for tool in permitted if tool.name not in (START_TOOL.name, FIND))
        planner = Planner(self.models, toolbox, brief)
        executor = Executor(self.models, self.host, toolbox, self.limits, brief)
        critic = Critic(planner, self.keep_lesson, self.persona)
        run.keep_untrusted()
        while not task.over:
            lesson: Sequence[Operation] = ()
            if spent(run).tokens >= self.limits.tokens:
                task.end("tokens")
            elif task.replan_due or not task.steps:
                await planner.plan(run, task)
                if not task.over:
                    await progress(task, None)
            elif task.unapproved:
                await _approve_additions(run, task)
            elif task.setbacks:
                await critic.remedy(run, task)
            elif task.ready:
                await _run_together(run, task, executor, progress)
            else:
                lesson = await critic.check(run, task)
            await run.journal.write(NOTE, task, lesson)


async def _run_together(run: Run, task: Task, executor: Executor, progress: Progress) -> None:
    async def one(step: PlanStep) -> None:
        await executor.run(run, task, step)
        await run.journal.write(NOTE, task)
        if step.id in task.results:
            await progress(task, step)

    # Every step ends before one's interruption is raised, so that none outlives the job.
    for outcome in await asyncio.gather(*map(one, task.ready), return_exceptions=True):
        # A setback may end the task, so it is dealt with before anyone is asked to approve more.
        if outcome is not None and not (isinstance(outcome, ApprovalNeeded) and task.setbacks):
            raise outcome


async def _approve_additions(run: Run, task: Task) -> None:
    added = [step for step in task.steps if step.id in task.unapproved]
    shown = [
        step.model_dump(include={"tool", "args", "goal", "uses"}, exclude_defaults=True) for step in added
    ]
    call = Call(tool="plan.add", arguments={"steps": shown})
    if not await consent(run, f"t{len(task.reflections)}", call, "replan", task.reflections[-1].reason):
        return task.end("denied")
    task.allowed += [name for step in added for name in step.tools]
    task.foreseen += [step.signature for step in added]
    task.unapproved = []
    return None
