"""Journalling a call's result, together with what it wrote."""

from collections.abc import Sequence

from agent.run import CALLS, Run
from agent.tools.audit import audit_record, call_id
from agent.tools.observation import Call, Observation
from memory.store import Expect, Operation


async def record_call(
    run: Run,
    call_key: str,
    call: Call,
    seen: Observation,
    writes: Sequence[Operation] = (),
    audit: bool = True,
) -> None:
    seen.audit_id = seen.audit_id or call_id(run, call_key)
    call.observation = seen
    run.keep_untrusted(seen.untrusted)
    operations = [*writes, *([audit_record(run, call_key, call)] if audit else ())]
    if operations:
        await run.journal.write(CALLS + call_key, call, operations)
    else:
        run.journal.stage(CALLS + call_key, call)


def unchecked(writes: Sequence[Operation]) -> list[Operation]:
    return [write for write in writes if not isinstance(write, Expect)]
