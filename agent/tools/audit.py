"""The log of every call that was more than a read."""

import time
from collections import Counter

from agent.run import Run
from agent.tools.observation import Call
from memory.ids import new_key
from memory.origin import SYSTEM
from memory.store import Put, Store

AUDIT = "audit"
RETENTION = 365 * 86_400


def call_id(run: Run, call_key: str) -> str:
    return f"{run.journal.turn}/{call_key}"


def audit_record(run: Run, call_key: str, call: Call) -> Put:
    """Written before an unsafe call too, so that one which was cut off still shows."""
    seen, origin = call.observation, run.caller.origin
    value = {
        "at": time.time(),
        "turn": run.journal.turn,
        "chat": origin.chat,
        "speaker": origin.speaker,
        "tool": call.tool,
        "arguments": call.arguments,
        "approval": call.approval,
        "decided_by": call.decided_by,  # The approval itself is kept for a month only.
        "status": seen.status if seen else "started",
        "error": seen.error if seen else None,
    }
    return Put(AUDIT, call_id(run, call_key), value, ttl=RETENTION)


async def calls_by_tool(store: Store, scope: str) -> dict[str, int]:
    calls = Counter[str]()
    async for page in store.pages(scope, AUDIT):
        calls.update(record.value["tool"] for record in page)
    return dict(calls)


async def note_erasure(store: Store, scope: str, by: str) -> None:
    """Leave a row that counts a scope's rows before they are erased. It holds none of their arguments."""
    if calls := await calls_by_tool(store, scope):
        value = dict.fromkeys(("turn", "chat", "approval", "decided_by", "error")) | {
            "at": time.time(),
            "speaker": by,
            "tool": "scope.erase",
            "arguments": {"scope": scope, "audit_erased": calls},
            "status": "ok",
        }
        await store.commit(SYSTEM, [Put(AUDIT, new_key(), value, ttl=RETENTION)])
