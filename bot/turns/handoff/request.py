"""A request for a person, and the tool that makes one."""

import time
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, model_validator

from agent.tools.context import Context
from agent.tools.errors import ToolError
from agent.tools.parameters import TypedParameters
from agent.tools.tool import Tool
from bot.turns.approvals import Alert
from bot.turns.record import load_turn
from memory.ids import new_key, public_id
from memory.origin import Origin
from memory.store import Enqueue

HANDOFFS = "handoffs"
TIME_OUT = "handoff-timeout"
RETENTION = 90 * 86_400
MOST_OPEN = 5
LONGEST_SUMMARY = 2_000

State = Literal["waiting", "live", "closed"]


class Handoff(BaseModel):
    origin: Origin
    turn: str
    summary: str
    created_at: float
    status: State = "waiting"
    touched_at: float = 0  # When it was made, or an operator last acted. The time limit counts from here.
    answer: str | None = None  # The operator's last.
    delivery: Literal["queued", "sent", "dropped"] | None = None
    cause: str | None = None  # Why the answer was dropped.

    @model_validator(mode="before")
    @classmethod
    def _status_of_older(cls, value: dict[str, Any]) -> dict[str, Any]:
        """A record with no status was closed by its one answer."""
        return {"status": "closed" if value.get("answer") else "waiting"} | value

    def touch(self, key: str) -> Enqueue:
        """Starts the time limit anew. The job of an earlier start finds another time here, and ends."""
        self.touched_at = time.time()
        return Enqueue(TIME_OUT, self.origin.lane(TIME_OUT), {"key": key, "at": self.touched_at})


async def _hand_off(ctx: Context, summary: Annotated[str, Field(max_length=LONGEST_SUMMARY)] = "") -> str:
    batch, origin = ctx._batch, ctx._caller.origin
    others = [Handoff.model_validate(value) for value in (await batch.scan(HANDOFFS)).values()]
    recent = [one for one in others if one.status == "waiting" and one.created_at > time.time() - 86_400]
    passed = "Passed to the operator. Their answer will come to this chat."
    if not summary.strip():
        if any((one.origin.chat, one.origin.speaker) == (origin.chat, origin.speaker) for one in recent):
            return passed  # Asking again with nothing new to say alerts nobody twice.
        found = await load_turn(batch.store, origin.scope, ctx._caller.turn)
        summary = found[0].message.text[:LONGEST_SUMMARY] if found else ""
    if len(recent) >= MOST_OPEN:
        raise ToolError("The operator has yet to answer this chat's earlier questions.", code="too_many")
    key = new_key()
    handoff = Handoff(origin=origin, turn=ctx._caller.turn, summary=summary, created_at=time.time())
    alert = Alert(kind="handoff", id=public_id(origin.scope, key), origin=origin, summary=summary)
    batch.add(alert.enqueue(), handoff.touch(key))
    await batch.put(HANDOFFS, key, handoff.model_dump(mode="json"), ttl=RETENTION)
    return passed


HANDOFF_TOOL = Tool(
    name="operator.handoff",
    description="Pass a summary to the human operator, when the user asks for a person or you cannot help.",
    function=_hand_off,
    parameters=TypedParameters(_hand_off),
    risk="write",
    repeatable=True,
)
