"""The log of every call that was more than a read."""

import time

from agent.run import Run
from agent.tools.observation import Call
from memory.store import Put

AUDIT = "audit"
RETENTION = 365 * 86_400


def call_id(run: Run, slot: str) -> str:
    return f"{run.journal.turn}/{slot}"


def audit_record(run: Run, slot: str, call: Call) -> Put:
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
    return Put(AUDIT, call_id(run, slot), value, ttl=RETENTION)
