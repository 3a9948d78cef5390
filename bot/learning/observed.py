"""Counts of direct answers, and of users' corrections, among the latest messages."""

from collections import Counter

from pydantic import BaseModel

from bot.turns.record import TURNS
from memory.store import Record, Store

LATEST = 2_000
_PAGE = 200


class IntentCounts(BaseModel):
    intent: str
    direct: int
    corrected: int


class Observed(BaseModel):
    """`precision` is an upper bound, since not every mistake is corrected."""

    messages: int
    direct: int
    corrected: int
    coverage: float | None
    precision: float | None
    intents: list[IntentCounts]


async def observe(store: Store) -> Observed:
    records: list[Record] = []
    while len(records) < LATEST:
        before = (records[-1].key, records[-1].scope) if records else None
        records += (found := await store.scan_all(TURNS, before=before, limit=_PAGE))
        if len(found) < _PAGE:
            break
    wrong = {record.value.get("corrects") for record in records}
    routed = [record for record in records if _was_routed(record)]
    taken = [record for record in routed if record.value["path"] in ("pattern", "embedding")]
    direct = Counter(record.value["intent"] for record in taken)
    corrected = Counter(record.value["intent"] for record in taken if record.key in wrong)
    return Observed(
        messages=len(routed),
        direct=len(taken),
        corrected=corrected.total(),
        coverage=len(taken) / len(routed) if routed else None,
        precision=1 - corrected.total() / len(taken) if taken else None,
        intents=[
            IntentCounts(intent=name, direct=count, corrected=corrected[name])
            for name, count in direct.most_common()
        ],
    )


def _was_routed(record: Record) -> bool:
    """Commands, buttons, corrections and messages to an operator say nothing of the router."""
    turn = record.value
    if turn.get("command") or turn.get("corrects") or turn["message"].get("intent"):
        return False
    return bool(turn.get("path") and (turn.get("intent") or turn["path"] in ("agent", "plan")))
