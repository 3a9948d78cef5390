"""Handing a question to a person, and relaying their answer."""

import time
from typing import Annotated

from pydantic import BaseModel, Field

from agent.tools.context import Context
from agent.tools.errors import ToolError
from agent.tools.parameters import TypedParameters
from agent.tools.tool import Tool
from bot.errors import AlreadyDone, NotFound
from bot.turns.approvals import Alert
from bot.turns.host import Host
from memory import history
from memory.ids import new_key, public_id, split_id
from memory.origin import Origin
from memory.outgoing import Outgoing
from memory.store import Conflict, Expect, Operation, Put

HANDOFFS = "handoffs"
RETENTION = 90 * 86_400
MOST_OPEN = 5


class Handoff(BaseModel):
    origin: Origin
    turn: str
    summary: str
    created_at: float
    answer: str | None = None


async def _hand_off(ctx: Context, summary: Annotated[str, Field(min_length=1, max_length=2_000)]) -> str:
    batch, origin = ctx._batch, ctx._caller.origin
    others = [Handoff.model_validate(value) for value in (await batch.scan(HANDOFFS)).values()]
    recent = [other for other in others if other.answer is None and other.created_at > time.time() - 86_400]
    if len(recent) >= MOST_OPEN:
        raise ToolError("The operator has yet to answer this chat's earlier questions.", code="too_many")
    key = new_key()
    handoff = Handoff(origin=origin, turn=ctx._caller.turn, summary=summary, created_at=time.time())
    await batch.put(HANDOFFS, key, handoff.model_dump(mode="json"), ttl=RETENTION)
    batch.add(
        Alert(kind="handoff", id=public_id(origin.scope, key), origin=origin, summary=summary).enqueue()
    )
    return "Passed to the operator. Their answer will come to this chat."


HANDOFF_TOOL = Tool(
    name="operator.handoff",
    description="Pass a summary to the human operator, when the user asks for a person or you cannot help.",
    function=_hand_off,
    parameters=TypedParameters(_hand_off),
    risk="write",
    repeatable=True,
)


async def answer_handoff(host: Host, identifier: str, answer: str) -> Handoff:
    place = split_id(identifier)
    record = await host.store.get(place[0], HANDOFFS, place[1]) if place else None
    if record is None:
        raise NotFound("There is no such handoff.")
    handoff = Handoff.model_validate(record.value)
    if handoff.answer is not None:
        raise AlreadyDone("This handoff has been answered already.")
    handoff.answer = answer
    origin = handoff.origin
    text = host.render("handoff.answer", await host.caller(origin), {"answer": answer})
    said = history.Exchange(turn=handoff.turn, at=time.time(), speaker=origin.speaker, text="", reply=text)
    operations: list[Operation] = [
        Expect(HANDOFFS, record.key, record.version),
        Put(HANDOFFS, record.key, handoff.model_dump(mode="json"), ttl=RETENTION),
    ]
    try:
        relayed = Outgoing(origin=origin, text=text, kind="handoff").enqueue()
        await host.store.commit(origin.scope, [*operations, relayed, history.append(origin, said)])
    except Conflict:
        raise AlreadyDone("This handoff has been answered already.") from None
    return handoff
