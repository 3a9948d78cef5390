"""One turn: route, then answer directly or reason, then commit."""

from dataclasses import dataclass, replace

from agent.plans.task import NOTE, Task, TaskRequested
from agent.tools.approval import ApprovalNeeded, stored_approval
from agent.tools.guard import Guard
from bot.turns.active import ActiveTurn, Answer
from bot.turns.agent_answer import Reasoner, so_far
from bot.turns.cancellation import Cancelled, cancellable
from bot.turns.citations import cite
from bot.turns.commands.table import run_command
from bot.turns.commit import Committer
from bot.turns.correction import WRONG, take_back, take_back_edited
from bot.turns.direct_answer import answer_directly
from bot.turns.faq.answers import FaqRouting, answer_from_faq
from bot.turns.faq.claims import ENTRY
from bot.turns.handoff.silence import to_operator, unless_taken_over
from bot.turns.host import Host
from bot.turns.questions import resumed
from bot.turns.record import Status
from bot.turns.routines.firing import Firings, concluded
from bot.turns.routing import Routing
from bot.turns.tasks import Tasks, start_task
from bot.turns.wording import worded
from memory.store import Job, Operation


@dataclass(frozen=True, slots=True)
class TurnRunner:
    """Handles a turn's job. A job that is run again replays the journal, so no effect is repeated."""

    host: Host
    routing: Routing
    faq: FaqRouting
    guard: Guard
    reasoner: Reasoner
    tasks: Tasks | None  # None with no model configured.
    committer: Committer
    firings: Firings

    async def handle(self, job: Job) -> None:
        active = await ActiveTurn.open(self.host, job)
        if active is None:
            return
        try:
            async with cancellable(self.host.store, active.turn, active.stopped):
                answer = await _expired(active) or await self._carry_on(active) or await self._answer(active)
        except TaskRequested as request:
            answer = start_task(active, request.goal)
        except ApprovalNeeded as waiting:
            approval = worded(active, waiting.approval)
            text = active.text(
                f"approval.{approval.approver}", summary=approval.summary, reason=approval.reason
            )
            answer = Answer(text, "waiting_approval", approval=approval)
        except Cancelled:
            answer = _ended(active, "cancelled")
        answer = await unless_taken_over(active, answer)
        await cite(active, answer)
        await self.committer.commit(active, await concluded(active, answer))

    async def give_up(self, job: Job, error: str) -> list[Operation]:
        """The writes for a job that has failed too often: the user is told, and the chat goes on."""
        active = await ActiveTurn.open(self.host, job)
        if active is None:
            return []
        return self.committer.operations(active, await concluded(active, _ended(active, "failed", error)))

    async def _answer(self, active: ActiveTurn) -> Answer:
        if active.turn.scheduled:
            return await self.firings.answer(active)
        commanded = await run_command(active)
        if isinstance(commanded, Answer):
            return commanded
        if commanded is None and (silence := to_operator(active)):
            return silence
        if refusal := await take_back_edited(active):
            return refusal
        utterance = await self.routing.read_first(active.request, active.situation)
        route = await self.faq.choose_route(active, utterance, commanded)
        # A command or a button means just what it says, so no model is asked to make more of it.
        open_to_agent = self.tasks is not None and not (commanded or active.turn.message.intent)
        if route.intent == WRONG:
            if (undone := await take_back(active, route.slots.get("turn"), self.guard)) is not None:
                answer = await self.reasoner.answer(
                    active, await self.routing.read_first(active.request, active.situation)
                )
                return replace(answer, text=f"{undone}\n\n{answer.text}".strip())
            if open_to_agent:  # It was said of the agent's own answer.
                return await self.reasoner.answer(active, utterance)
        if ENTRY in route.slots:
            direct = await answer_from_faq(active, route)
        else:
            direct = await answer_directly(active, route, self.guard, open_to_agent)
        if direct is None and route.asked_about:
            utterance = await self.routing.read_first(active.request, active.situation)
        return resumed(active, direct or await self.reasoner.answer(active, utterance))

    async def _carry_on(self, active: ActiveTurn) -> Answer | None:
        if (task := active.run.journal.get(NOTE, Task)) is None:
            return None
        if self.tasks is None:
            return _ended(active, "failed", "A task needs a model, and none is configured.")
        return await self.tasks.carry_on(
            active, await self.routing.read_first(active.request, active.situation), task
        )


async def _expired(active: ActiveTurn) -> Answer | None:
    approval = await stored_approval(active.host.store, active.origin, active.turn.approval)
    return _ended(active, "expired") if approval and approval.status == "expired" else None


def _ended(active: ActiveTurn, status: Status, cause: str | None = None) -> Answer:
    return Answer(
        "\n\n".join(filter(None, (active.text(f"turn.{status}"), so_far(active)))), status, cause=cause
    )
