"""A turn that has become a task. It runs in a lane of its own, so the chat stays free."""

from dataclasses import dataclass

from agent.model import CapReached, ModelError
from agent.plans.plan import PlanStep
from agent.plans.runner import TaskRunner
from agent.plans.task import NOTE, Task
from agent.tools.guard import Guard
from agent.tools.observation import cut
from bot.turns.active import ActiveTurn, Answer
from bot.turns.agent_answer import Reasoner, model_trouble, so_far
from bot.turns.handoff.request import HANDOFF_TOOL
from bot.turns.routines.firing import as_scheduled
from bot.turns.routing import Utterance


def start_task(active: ActiveTurn, goal: str) -> Answer:
    active.set_path("plan")
    active.turn.task = True
    active.run.keep_untrusted()
    active.run.journal.stage(NOTE, Task(goal=goal, untrusted=active.run.untrusted))
    return Answer(active.text("task.started"), "pending")


@dataclass(frozen=True, slots=True)
class Tasks:
    """Runs a turn's task, streams its progress, and words its outcome as the turn's answer."""

    runner: TaskRunner
    reasoner: Reasoner
    guard: Guard

    async def carry_on(self, active: ActiveTurn, utterance: Utterance, task: Task) -> Answer:
        async def progress(task: Task, step: PlanStep | None) -> None:
            text = active.text("task.step" if step else "task.planned", task=task, step=step)
            await active.run.emit({"type": "progress", "text": text})

        brief = await self.reasoner.prepare(active, utterance)
        if active.turn.scheduled:
            brief = as_scheduled(brief)
        try:
            await self.runner.run(active.run, task, brief, progress)
        except (ModelError, CapReached) as error:
            return model_trouble(active, error)
        if task.halt == "escalated":
            summary = cut(f"{task.halt_text}\n({task.goal})", 1_900)
            call = await self.guard.call(active.run, "z", HANDOFF_TOOL.name, {"summary": summary})
            if not call.seen.ok:
                task.end("stopped", task.halt_text)
        return _answer(active, task)


def _answer(active: ActiveTurn, task: Task) -> Answer:
    if task.halt is None and task.best:
        return Answer(task.best.reply, markdown=True)
    if task.halt == "question" and not task.results:
        return Answer(task.halt_text, markdown=True)
    # Results come first, so that a question is the last thing said.
    changed = any(call.seen.changed or not call.seen.ok for call in active.run.calls().values())
    parts = [
        task.best.reply if task.best else "",
        so_far(active) if changed or not task.best else "",
        active.text(f"task.{task.halt}", text=task.halt_text),
    ]
    return Answer(
        "\n\n".join(filter(None, parts)),
        "partial",
        markdown=bool(task.best or task.halt_text),
        cause=task.halt,
    )
