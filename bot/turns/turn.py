"""One turn: route, then answer directly or reason, then close."""

from dataclasses import dataclass, replace

from agent.plans.task import NOTE, Task, TaskRequested
from agent.tools.approval import Waiting, stored_approval
from agent.tools.guard import Guard
from bot.commands.table import run_command
from bot.host import Host
from bot.routing import Heard, Routing
from bot.turns.active import ActiveTurn, Answer
from bot.turns.cancelling import Cancelled, cancellable
from bot.turns.closing import Closer
from bot.turns.correcting import WRONG, take_back
from bot.turns.deciding import decide
from bot.turns.direct import answer_directly
from bot.turns.reasoning import Reasoner, so_far
from bot.turns.record import Status
from bot.turns.tasks import Tasks, start_task
from memory.store import Job, Operation


@dataclass(frozen=True, slots=True)
class TurnTaker:
    host: Host
    routing: Routing
    guard: Guard
    reasoner: Reasoner
    tasks: Tasks | None  # None with no model configured.
    closer: Closer

    async def handle(self, job: Job) -> None:
        active = await ActiveTurn.open(self.host, job)
        if active is None:
            return
        try:
            async with cancellable(self.host.store, active.turn):
                answer = await _expired(active) or await self._carry_on(active) or await self._answer(active)
        except TaskRequested as request:
            answer = start_task(active, request.goal)
        except Waiting as waiting:
            approval = waiting.approval
            text = active.text(
                f"approval.{approval.approver}", summary=approval.summary, reason=approval.reason
            )
            answer = Answer(text, "waiting_approval", approval=approval)
        except Cancelled:
            answer = _ended(active, "cancelled")
        await self.closer.close(active, answer)

    async def give_up(self, job: Job, error: str) -> list[Operation]:
        """What lands when the job is parked: the user is told, and the chat goes on."""
        active = await ActiveTurn.open(self.host, job)
        return self.closer.operations(active, _ended(active, "failed")) if active else []

    async def _answer(self, active: ActiveTurn) -> Answer:
        commanded = await run_command(active)
        if isinstance(commanded, Answer):
            return commanded
        heard = self._hear(active)
        route = await decide(active, self.routing, heard, commanded)
        # A command or a button means just what it says, so no model is asked to make more of it.
        open_to_agent = self.tasks is not None and not (commanded or active.turn.message.intent)
        if route.intent == WRONG:
            if (undone := await take_back(active, route.slots.get("turn"), self.guard)) is not None:
                answer = await self.reasoner.answer(active, self._hear(active))
                return replace(answer, text=f"{undone}\n\n{answer.text}".strip())
            if open_to_agent:  # It was said of the agent's own answer.
                return await self.reasoner.answer(active, heard)
        direct = await answer_directly(active, route, self.guard, open_to_agent)
        return direct or await self.reasoner.answer(active, heard)

    async def _carry_on(self, active: ActiveTurn) -> Answer | None:
        if (task := active.run.journal.get(NOTE, Task)) is None:
            return None
        if self.tasks is None:
            return _ended(active, "failed")
        return await self.tasks.carry_on(active, self._hear(active), task)

    def _hear(self, active: ActiveTurn) -> Heard:
        return self.routing.hear(active.request, active.situation)


async def _expired(active: ActiveTurn) -> Answer | None:
    approval = await stored_approval(active.run, active.turn.approval) if active.turn.approval else None
    return _ended(active, "expired") if approval and approval.status == "expired" else None


def _ended(active: ActiveTurn, status: Status) -> Answer:
    return Answer("\n\n".join(filter(None, (active.text(f"turn.{status}"), so_far(active)))), status)
