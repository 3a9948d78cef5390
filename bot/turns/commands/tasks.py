"""Starting, listing and cancelling tasks."""

from agent.journal import STEPS
from agent.plans.task import NOTE, Task, TaskRequested
from bot.turns.active import ActiveTurn, Answer
from bot.turns.approvals import Approvals
from bot.turns.no_model import no_model
from bot.turns.record import Turn, latest_turns
from router.text.message import read

_LISTED = 10


async def plan(active: ActiveTurn, goal: str) -> Answer:
    if not goal:
        return Answer(active.text("command.plan_what"))
    if language := read(goal, active.run.caller.language).language:
        active.amend_caller(language=language)
    if active.host.settings.model is None:
        return no_model(active)
    raise TaskRequested(goal)


async def show(active: ActiveTurn, argument: str) -> Answer:
    """/tasks. A task is named by the end of its key, since a number would change as other tasks end."""
    turns = [turn for turn in await latest_turns(active.host.store, active.origin) if turn.task]
    verb, _, handle = argument.partition(" ")
    if active.says("cancel", verb):
        chosen = [turn for turn in turns if not turn.over and handle.strip() in ("", _handle(turn))]
        if len(chosen) != 1:
            return Answer(active.text("command.task_unknown"))
        await Approvals(active.host.store).cancel(chosen[0])
        return Answer(active.text("command.stopping", count=1))
    rows = []
    for turn in sorted(turns, key=lambda turn: turn.over)[:_LISTED]:
        if record := await active.host.store.get(turn.origin.scope, STEPS, f"{turn.key}/{NOTE}"):
            task = Task.model_validate(record.value)
            active.run.untrusted |= task.untrusted
            rows.append({"handle": _handle(turn), "status": turn.status, "task": task})
    return Answer(active.text("command.tasks", rows=rows))


async def stop(active: ActiveTurn, argument: str) -> Answer:
    """/stop, in a channel that queues it. Earlier turns are over by now, so it ends tasks and approvals."""
    count = await Approvals(active.host.store).stop(active.origin, before=active.turn.key)
    return Answer(active.text("command.stopping", count=count))


def _handle(turn: Turn) -> str:
    return turn.key[-4:]
