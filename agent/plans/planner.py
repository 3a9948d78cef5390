"""Making a plan, and making another when the first one's premise has failed."""

from dataclasses import dataclass

from agent.model import Models
from agent.plans.model_calls import ask
from agent.plans.plan import MOST_STEPS, Plan, PlanStep, Replan
from agent.plans.task import Task
from agent.plans.tool_summaries import listing
from agent.plans.validation import changes, faults, is_risky, settled
from agent.prompts import prompt
from agent.react.steps import Brief
from agent.run import Run
from agent.tools.observation import as_text, cut
from agent.tools.toolbox import Toolbox

_PAST_EXCHANGES = 3
_RESULTS_SHOWN = 16_000  # Characters, shared among the steps.


@dataclass(frozen=True, slots=True)
class Planner:
    """Asks the model for steps, and sends them back until they pass validation."""

    models: Models
    toolbox: Toolbox
    brief: Brief

    async def plan(self, run: Run, task: Task) -> None:
        again, finished = task.replan_due, task.finished

        def new_steps(plan: Plan) -> list[PlanStep]:
            """A replan may list the finished steps again. They are kept, not run."""
            return [
                step for step in (settled(step, self.toolbox) for step in plan.steps) if step not in finished
            ]

        def rejected(plan: Plan) -> list[str]:
            steps = new_steps(plan)
            return [] if plan.missing else task.redone(steps) or faults(steps, finished, self.toolbox)

        system = prompt("plan", most=MOST_STEPS, tools=self.tools(run), again=again)
        plan = await ask(
            self.models, run, system, self.report(run, task), Replan if again else Plan, rejected
        )
        if plan is None:
            return task.end("malformed")
        if plan.missing:
            return task.end("question", "\n".join(plan.missing))
        steps = new_steps(plan)
        task.steps, task.setbacks, task.tries, task.replan_due = [*finished, *steps], {}, {}, False
        if isinstance(plan, Replan):
            task.replans += 1
            task.failed_premises.append(plan.failed)
            task.unapproved = [step.id for step in steps if self.widens(task, step)]
        else:
            task.allowed = sorted({name for step in steps for name in step.tools})
            task.foreseen = [step.signature for step in steps]
        return None

    def widens(self, task: Task, step: PlanStep) -> bool:
        """Whether a new step does something risky, or a kind of change, that the first plan did not."""
        if is_risky(step, self.toolbox):
            return step.signature not in task.foreseen
        return changes(step, self.toolbox) and not set(step.tools) <= set(task.allowed)

    def tools(self, run: Run) -> list[str]:
        """Those that suit the message come first, in case not all fit."""
        suited = {tool.name for tool in self.brief.tools}
        return listing(
            sorted(self.toolbox.permitted(run.caller.origin.roles), key=lambda tool: tool.name not in suited)
        )

    def report(self, run: Run, task: Task) -> str:
        """The request, and how the task stands."""
        share = _RESULTS_SHOWN // max(len(task.results), 1)
        past = [message for exchange in self.brief.history[-_PAST_EXCHANGES:] for message in exchange]
        return prompt(
            "plan_report",
            past=[f"{message['role']}: {cut(message['content'], 600)}" for message in past],
            request=self.brief.request,
            task=task,
            goal=task.goal if task.goal not in self.brief.goal else None,
            steps={step.id: step.model_dump_json(exclude_defaults=True) for step in task.steps},
            results={name: cut(as_text(result), share) for name, result in task.results.items()},
            done=[call.brief() for call in run.calls().values() if call.seen.changed],
        )
