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
from memory.store import Enqueue, Expect, Operation, Put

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
    touched_at: float = 0  # When the time limit began: at the request, or an operator's last act. 0 is none.
    answer: str | None = None  # The operator's last.
    delivery: Literal["queued", "sent", "dropped"] | None = None
    cause: str | None = None  # Why the answer was dropped.

    @model_validator(mode="before")
    @classmethod
    def _status_of_older(cls, value: dict[str, Any]) -> dict[str, Any]:
        """A record with no status is an earlier version's, where one delivered answer closed it."""
        answered = value.get("answer") and value.get("delivery") != "dropped"
        return {"status": "closed" if answered else "waiting"} | value

    def is_of(self, origin: Origin) -> bool:
        return (self.origin.chat, self.origin.speaker) == (origin.chat, origin.speaker)

    def save(self, key: str, version: int) -> list[Operation]:
        put = Put(HANDOFFS, key, self.model_dump(mode="json"), ttl=RETENTION)
        return [Expect(HANDOFFS, key, version), put]

    def touch(self, key: str) -> Enqueue:
        """Starts the time limit anew. The job of an earlier start finds another time here, and ends."""
        self.touched_at = time.time()
        return Enqueue(TIME_OUT, self.origin.lane(TIME_OUT), {"key": key, "at": self.touched_at})


async def _hand_off(ctx: Context, summary: Annotated[str, Field(max_length=LONGEST_SUMMARY)] = "") -> str:
    batch, origin = ctx._batch, ctx._caller.origin
    earlier = {key: Handoff.model_validate(value) for key, value in (await batch.scan(HANDOFFS)).items()}
    since = time.time() - 86_400
    waiting = {key: one for key, one in earlier.items() if one.status == "waiting" and one.created_at > since}
    # With nothing new to say it is the same request, of which operators hear again once it has timed out.
    key = None if summary.strip() else next((key for key, one in waiting.items() if one.is_of(origin)), None)
    if key is None:
        if len(waiting) >= MOST_OPEN:
            raise ToolError("The operator has yet to answer this chat's earlier questions.", code="too_many")
        if not summary.strip() and (found := await load_turn(batch.store, origin.scope, ctx._caller.turn)):
            summary = found[0].message.text[:LONGEST_SUMMARY]
        key = new_key()
        waiting[key] = Handoff(origin=origin, turn=ctx._caller.turn, summary=summary, created_at=time.time())
    if not (handoff := waiting[key]).touched_at:
        alert = Alert(kind="handoff", id=public_id(origin.scope, key), origin=origin, summary=handoff.summary)
        batch.add(alert.enqueue(), handoff.touch(key))
        await batch.put(HANDOFFS, key, handoff.model_dump(mode="json"), ttl=RETENTION)
    return "Passed to the operator. Their answer will come to this chat."


HANDOFF_TOOL = Tool(
    name="operator.handoff",
    description="Pass a summary to the human operator, when the user asks for a person or you cannot help.",
    function=_hand_off,
    parameters=TypedParameters(_hand_off),
    risk="write",
    repeatable=True,
)
