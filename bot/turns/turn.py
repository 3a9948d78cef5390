"""One turn: route, then answer directly or reason, then close."""

from dataclasses import dataclass

from agent.tools.approval import Waiting, stored_approval
from agent.tools.guard import Guard
from bot.host import Host
from bot.routing import Routing
from bot.turns.active import ActiveTurn, Answer
from bot.turns.cancelling import Cancelled, cancellable
from bot.turns.closing import Closer
from bot.turns.deciding import decide
from bot.turns.direct import answer_directly
from bot.turns.reasoning import Reasoner, so_far
from bot.turns.record import Status
from memory.store import Job, Operation


@dataclass(frozen=True, slots=True)
class TurnTaker:
    host: Host
    routing: Routing
    guard: Guard
    reasoner: Reasoner
    closer: Closer

    async def handle(self, job: Job) -> None:
        active = await ActiveTurn.open(self.host, job)
        if active is None:
            return
        try:
            async with cancellable(self.host.store, active.turn):
                answer = await _expired(active) or await self._answer(active)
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
        heard = self.routing.hear(active.turn.message.text, active.situation)
        route = await decide(active, self.routing, heard)
        direct = await answer_directly(active, route, self.guard, has_model=self.reasoner.react is not None)
        return direct or await self.reasoner.answer(active, heard)


async def _expired(active: ActiveTurn) -> Answer | None:
    approval = await stored_approval(active.run, active.turn.approval) if active.turn.approval else None
    return _ended(active, "expired") if approval and approval.status == "expired" else None


def _ended(active: ActiveTurn, status: Status) -> Answer:
    return Answer("\n\n".join(filter(None, (active.text(f"turn.{status}"), so_far(active)))), status)
