"""The checks that every tool call passes, from the direct path, the loop and tasks alike."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

from agent.run import CALLS, Run
from agent.tools.approval import ApprovalNeeded, needed_approval, stored_approval
from agent.tools.audit import audit_record, call_id
from agent.tools.checks import already_settled, checked, decoded, refused_writes
from agent.tools.context import Context, Host
from agent.tools.invoke import failure, invoke
from agent.tools.observation import Call, Observation
from agent.tools.tool import Tool
from agent.tools.toolbox import Toolbox
from agent.tools.undo import undo_record
from memory.batch import Batch
from memory.store import Conflict, Expect, Operation, StoreError

RETRY_PAUSES = (0.2, 0.8)


class Guard:
    """Validates a call, gets its approval, runs it and journals the result.

    A call is journalled under `call_key`, so a job that runs again finds the result and does not repeat
    the call.
    """

    def __init__(self, host: Host, toolbox: Toolbox) -> None:
        self._host = host
        self.toolbox = toolbox

    async def call(self, run: Run, call_key: str, name: str, arguments: Any) -> Call:
        """Gives the call with its observation. Raises `ApprovalNeeded` when it needs a person's approval."""
        call = run.journal.get(CALLS + call_key, Call)
        if call is None or call.observation is None:
            tool = self.toolbox.find(name)
            call = call or Call(
                tool=tool.name if tool else name,
                arguments=decoded(arguments),
                writes=tool is not None and tool.risk != "read",
            )
            run.keep_untrusted()
            await self._settle(run, call_key, call, tool)
        run.keep_untrusted(call.seen.untrusted)
        return call

    async def _settle(self, run: Run, call_key: str, call: Call, tool: Tool | None) -> None:
        if call.started:
            return await _record(run, call_key, call, call.seen)
        try:
            if tool is None:
                raise self.toolbox.unknown(call.tool, run.caller.origin.roles)
            arguments = checked(run, call, tool)
        except Exception as error:  # A skill's own validator may raise anything.
            seen = failure(call.tool, error)
            return await _record(run, call_key, call, seen, audit=seen.code == "forbidden")
        if earlier := already_settled(run, call, tool):
            return await _record(run, call_key, call, earlier, audit=False)
        if refusal := await self._approve(run, call_key, call, tool, arguments):
            return await _record(run, call_key, call, refusal)
        await run.emit({"type": "tool", "tool": tool.name})
        if not tool.safe_to_repeat:
            call.started = True
            await run.journal.write(CALLS + call_key, call, [audit_record(run, call_key, call)])
        return await self._execute(run, call_key, call, tool, arguments)

    async def _approve(
        self, run: Run, call_key: str, call: Call, tool: Tool, arguments: dict[str, Any]
    ) -> Observation | None:
        """None when the call may go ahead."""
        approval = await stored_approval(run.journal.store, run.caller.origin, call.approval)
        # The asker's yes does not stand for an operator's, which a rule may have come to ask for meanwhile.
        if approval is None or (approval.status == "approved" and approval.approver != tool.approver):
            ctx, batch = self._context(
                run, call_key, tool
            )  # Never committed: a rule or preview changes nothing.
            try:
                async with asyncio.timeout(tool.timeout):
                    needed = await needed_approval(run, call_key, call, tool, ctx, arguments)
            except StoreError:
                raise
            except (Exception, SystemExit) as error:
                return failure(tool.name, error)
            finally:
                run.keep_untrusted(batch.read_untrusted)
            if approval is None or (needed and needed.approver != approval.approver):
                approval = needed
        call.approval, call.decided_by = (approval.key, approval.decided_by) if approval else (None, None)
        if approval is None or approval.status == "approved":
            return None
        if approval.status == "pending":
            run.journal.stage(CALLS + call_key, call)
            raise ApprovalNeeded(approval)
        return Observation(status="denied", code="denied", error=f"Not run: approval was {approval.status}.")

    async def _execute(
        self, run: Run, call_key: str, call: Call, tool: Tool, arguments: dict[str, Any]
    ) -> None:
        pauses = list(RETRY_PAUSES) if tool.safe_to_repeat else []
        began = time.perf_counter()
        while True:
            ctx, batch = self._context(run, call_key, tool)
            seen = await invoke(tool, ctx, arguments)
            # A second full wait after a timeout would keep the user waiting too long.
            if seen.retryable and seen.status == "error" and seen.code != "timeout" and pauses:
                await asyncio.sleep(pauses.pop(0))
                continue
            if seen.ok and (refusal := refused_writes(run, batch)):
                seen = Observation.of_error(refusal)
                seen.status = "error" if tool.safe_to_repeat else "unknown"
            if tool.undoable and not batch.operations():
                seen.changed = False  # It only asked which one was meant, or found nothing to do.
            seen.untrusted = tool.untrusted or batch.read_untrusted
            call.seconds = round(time.perf_counter() - began, 4)
            writes = _writes(run, call, tool, batch, seen) if seen.ok else []
            audit = tool.risk != "read" or call.started
            try:
                return await _record(run, call_key, call, seen, writes, audit=audit)
            except Conflict:
                if not tool.safe_to_repeat:
                    # Its outside effect has happened, so what it wrote of that must land.
                    unchecked = [write for write in writes if not isinstance(write, Expect)]
                    return await _record(run, call_key, call, seen, unchecked)

    def _context(self, run: Run, call_key: str, tool: Tool) -> tuple[Context, Batch]:
        batch = Batch(run.journal.store, run.caller.origin.scope)
        untrusted = run.untrusted or tool.untrusted  # Such a tool, or its hook, may store what it read.
        return Context(self._host, run.caller, tool.skill, batch, call_id(run, call_key), untrusted), batch


def _writes(run: Run, call: Call, tool: Tool, batch: Batch, seen: Observation) -> list[Operation]:
    call.undoable = tool.undoable and bool(batch.changes())
    if call.undoable:
        return [*batch.operations(), undo_record(batch, run.caller.origin, run.journal.turn, call, seen)]
    return batch.operations()


async def _record(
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
