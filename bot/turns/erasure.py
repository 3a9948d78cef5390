"""Erasing a scope while its turns may be running."""

from bot.turns.cancellation import cancel_flag
from bot.turns.inbox import MESSAGE_IDS
from bot.turns.record import TURNS, Turn
from memory.erase import erasure
from memory.store import Delete, Operation, Store


async def erasing(store: Store, scope: str, by: Turn | None = None) -> list[Operation]:
    """What is under way is cancelled. Messages from `by` on stay, since they are owed their answers."""
    records = await store.scan(scope, TURNS, after=by.key if by else None, reverse=True)
    running = [turn for record in records if not (turn := Turn.model_validate(record.value)).over]
    return [
        *await erasure(store, scope, (TURNS, MESSAGE_IDS) if by else ()),
        *(Delete(TURNS, record.key) for record in records if by),
        *(operation for turn in running for operation in cancel_flag(turn)),
    ]
