"""Handing a question to a person, and relaying their answer."""

import time
from contextlib import suppress
from typing import Annotated, Literal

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
from memory.store import Conflict, Delete, Expect, Operation, Put, Record, Store

HANDOFFS = "handoffs"
RETENTION = 90 * 86_400
MOST_OPEN = 5


class Handoff(BaseModel):
    origin: Origin
    turn: str
    summary: str
    created_at: float
    answer: str | None = None
    delivery: Literal["queued", "sent", "dropped"] | None = None
    cause: str | None = None  # Why the answer was dropped.

    @property
    def waiting(self) -> bool:
        return self.answer is None or self.delivery == "dropped"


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


async def find_handoff(store: Store, identifier: str) -> Record:
    place = split_id(identifier)
    record = await store.get(place[0], HANDOFFS, place[1]) if place else None
    if record is None:
        raise NotFound("There is no such handoff.")
    return record


async def answer_handoff(host: Host, identifier: str, answer: str, operator: Origin | None = None) -> None:
    """Queue the answer. If it is dropped, the chat of the `operator` who wrote it is told."""
    record = await find_handoff(host.store, identifier)
    handoff = Handoff.model_validate(record.value)
    if not handoff.waiting:
        raise AlreadyDone("This handoff has been answered already.")
    handoff.answer, handoff.delivery, handoff.cause = answer, "queued", None
    origin = handoff.origin
    text = host.render("handoff.answer", await host.caller(origin), {"answer": answer})
    exchange = history.Exchange(
        turn=handoff.turn, at=time.time(), speaker=origin.speaker, text="", reply=text
    )
    said = history.append(origin, exchange)
    data = {
        "answers": identifier,
        "history": said.key,
        "operator": operator and operator.model_dump(mode="json"),
    }
    relayed = Outgoing(origin=origin, text=text, kind="handoff", data=data).enqueue()
    try:
        await host.store.commit(origin.scope, [*_saving(record, handoff), relayed, said])
    except Conflict:
        raise AlreadyDone("This handoff has been answered already.") from None


async def note_delivery(host: Host, outgoing: Outgoing, cause: str | None) -> None:
    """Record how a handoff's answer fared, if this is one. With a `cause` the handoff waits again."""
    if outgoing.kind != "handoff" or "answers" not in outgoing.data:
        return
    with suppress(NotFound, Conflict):  # It was dismissed or erased meanwhile.
        record = await find_handoff(host.store, outgoing.data["answers"])
        handoff = Handoff.model_validate(record.value)
        handoff.delivery, handoff.cause = "dropped" if cause else "sent", cause
        unsaid = [Delete(history.HISTORY, outgoing.data["history"])] if cause else []
        await host.store.commit(record.scope, [*_saving(record, handoff), *unsaid])
        if cause and outgoing.data["operator"]:
            chat = Origin.model_validate(outgoing.data["operator"])
            text = host.render(
                "handoff.dropped", await host.caller(chat), {"who": record.scope, "cause": cause}
            )
            await host.store.commit(chat.scope, [Outgoing(origin=chat, text=text).enqueue()])


def _saving(record: Record, handoff: Handoff) -> list[Operation]:
    return [
        Expect(HANDOFFS, record.key, record.version),
        Put(HANDOFFS, record.key, handoff.model_dump(mode="json"), ttl=RETENTION),
    ]
