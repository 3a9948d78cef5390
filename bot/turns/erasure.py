"""Erasing a scope while its turns may be running."""

from agent.tools.audit import AUDIT, note_erasure
from bot.turns.cancellation import cancel_flag
from bot.turns.inbox import MESSAGE_IDS
from bot.turns.record import TURNS, Turn
from memory.erase import delete_records, erasure
from memory.faq_loans import take_back_loans
from memory.store import Clear, Delete, Operation, Store


async def erasing(
    store: Store, scope: str, by: Turn | None = None, keep: tuple[str, ...] = ()
) -> list[Operation]:
    """What is under way is cancelled. Messages from `by` on stay, since they are owed their answers."""
    if AUDIT not in keep:
        await note_erasure(store, scope, by.origin.speaker if by else "admin")
    running: list[Turn] = []
    async for page in store.pages(scope, TURNS, after=by.key if by else None, reverse=True):
        turns = [Turn.model_validate(record.value) for record in page]
        running += (turn for turn in turns if not turn.over)
        # A running turn goes in the last commit, together with the flag that cancels it.
        await delete_records(
            store, scope, (record for record, turn in zip(page, turns, strict=True) if turn.over)
        )
    await take_back_loans(store, scope)  # With the turns gone, the FAQ can take no more of their words.
    return [
        *await erasure(store, scope, (*keep, TURNS, MESSAGE_IDS) if by else (*keep, TURNS)),
        *([Delete(TURNS, turn.key) for turn in running] if by else [Clear(TURNS)]),
        *(operation for turn in running for operation in cancel_flag(turn)),
    ]
