"""Seeing, exporting and erasing what is held about oneself."""

import time

from bot.turns.active import ActiveTurn, Answer
from bot.turns.commands.chat import as_intent
from bot.turns.erasure import erasing
from bot.turns.route import Route
from memory.batch import Batch
from memory.origin import OPERATOR
from memory.outgoing import CALLBACK, DELIVER
from memory.queue import Later

CALLBACK_WAIT = 20  # Seconds. A receiver that is down must not put off an erasure for long.
_LISTED = 30


async def show(active: ActiveTurn, argument: str) -> Answer:
    host, origin = active.host, active.origin
    if active.says("export", argument):
        return _not_theirs(active) or Answer(active.text("command.export"), export=True)
    memory = host.memory.scoped(Batch(host.store, origin.scope), origin, active.turn.key)
    entries = await memory.search(argument, _LISTED) if argument else await memory.recent(_LISTED)
    active.run.untrusted |= any(entry.untrusted for entry in entries)
    return Answer(active.text("command.memory", entries=entries, reader=origin.speaker))


async def forget(active: ActiveTurn, argument: str) -> Answer | Route:
    words = " ".join(argument.lower().split())
    if not words:
        return Answer(active.text("command.forget_what"))
    confirmed = active.says("everything_now", words)
    if not (confirmed or active.says("everything", words)):
        return as_intent(active, "notes.forget", {"which": argument})
    if refusal := _not_theirs(active):
        return refusal
    if not confirmed:
        text = active.text("command.erase_confirm", group=active.origin.group)
        leaving = active.run.caller.household and not active.origin.group
        return Answer(f"{text}\n{active.text('household.erasing')}" if leaving else text)
    if await _still_sending(active):
        raise Later(0.5)  # An export that is still on its way would come out empty.
    active.writes += await erasing(active.host.store, active.origin.scope, active.turn)
    # This turn outlives the erasure, and must not keep the name.
    active.turn.message.origin = active.origin.model_copy(update={"speaker_name": ""})
    return Answer(active.text("command.erased", group=active.origin.group))


async def _still_sending(active: ActiveTurn) -> bool:
    store, origin = active.host.store, active.origin
    patient = time.time() - active.turn.received_at < CALLBACK_WAIT
    kinds = (DELIVER, CALLBACK) if patient else (DELIVER,)  # In the order that a reply passes through them.
    return any([await store.lane_depth(origin.scope, origin.lane(kind)) for kind in kinds])


def _not_theirs(active: ActiveTurn) -> Answer | None:
    """A shared scope holds other people's things too."""
    origin = active.origin
    shared = origin.anonymous or (origin.group and OPERATOR not in origin.roles)
    return Answer(active.text("command.shared")) if shared else None
