"""The checks that every tool call passes, from the direct path, the loop and tasks alike."""

import asyncio
import time
from dataclasses import replace
from typing import Any

from agent.run import CALLS, Run
from agent.tools.approval import ApprovalNeeded, needed_approval, stored_approval
from agent.tools.audit import audit_record, call_id
from agent.tools.checks import already_settled, checked, decoded, refused_writes
from agent.tools.context import Context, Host
from agent.tools.invoke import failure, invoke
from agent.tools.observation import Call, Observation
from agent.tools.record import record_call, unchecked
from agent.tools.shared_change import SHARING, SharedChange, land, share
from agent.tools.tool import Tool
from agent.tools.toolbox import Toolbox
from agent.tools.undo import undo_record
from memory.batch import Batch
from memory.household.roster import membership
from memory.store import Conflict, Operation, StoreError

RETRY_PAUSES = (0.2, 0.8)


class Guard:
    """Validates a call, gets its approval, runs it and journals the result.

    A call is journalled under `call_key`, so a job that runs again finds the result and does not repeat
    the call.
    """

    def __init__(self, host: Host, toolbox: Toolbox) -> None:
        self._host = host
        self.toolbox = toolbox

    async def call(self, run: Run, call_key: str, name: str, arguments: Any, routed: bool = False) -> Call:
        """Gives the call with its observation. Raises `ApprovalNeeded` when it needs a person's approval.

        `routed` says that the arguments are the user's own, and no model's.
        """
        call = run.journal.get(CALLS + call_key, Call)
        if call is None or call.observation is None:
            tool = self.toolbox.find(name)
            call = call or Call(
                tool=tool.name if tool else name,
                arguments=decoded(arguments),
                writes=tool is not None and tool.risk != "read",
                routed=routed,
            )
            run.keep_untrusted()
            await self._settle(run, call_key, call, tool)
        run.keep_untrusted(call.seen.untrusted)
        return call

    async def _settle(self, run: Run, call_key: str, call: Call, tool: Tool | None) -> None:
        begun = run.journal.get(SHARING + call_key, SharedChange)
        if begun and await land(run, call_key, call, begun):
            return None
        if call.started:
            return await record_call(run, call_key, call, call.seen)
        try:
            if tool is None:
                raise self.toolbox.unknown(call.tool, run.caller.origin.roles)
            arguments = checked(run, call, tool)
        except Exception as error:  # A skill's own validator may raise anything.
            seen = failure(call.tool, error)
            return await record_call(run, call_key, call, seen, audit=seen.code == "forbidden")
        if earlier := already_settled(run, call, tool):
            return await record_call(run, call_key, call, earlier, audit=False)
        if refusal := await self._approve(run, call_key, call, tool, arguments):
            return await record_call(run, call_key, call, refusal)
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
            # Never committed: a rule or preview changes nothing.
            ctx, batch = await self._context(run, call_key, call, tool)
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
            ctx, batch = await self._context(run, call_key, call, tool)
            seen = await invoke(tool, ctx, arguments)
            # A second full wait after a timeout would keep the user waiting too long.
            if seen.retryable and seen.status == "error" and seen.code != "timeout" and pauses:
                await asyncio.sleep(pauses.pop(0))
                continue
            sharing = bool(ctx._shared_operations()[1])
            if seen.ok and (refusal := refused_writes(run, batch, sharing and not tool.safe_to_repeat)):
                seen = Observation.of_error(refusal)
                seen.status = "error" if tool.safe_to_repeat else "unknown"
            if tool.undoable and not (batch.operations() or sharing):
                seen.changed = False  # It only asked which one was meant, or found nothing to do.
            seen.untrusted = tool.untrusted or batch.read_untrusted
            call.seconds = round(time.perf_counter() - began, 4)
            writes = _writes(run, call, tool, ctx, seen) if seen.ok else []
            if seen.ok and sharing:
                if await share(run, call_key, call, ctx, SharedChange.of(ctx, call, seen, writes)):
                    return None
                continue
            audit = tool.risk != "read" or call.started
            try:
                return await record_call(run, call_key, call, seen, writes, audit=audit)
            except Conflict:
                if not tool.safe_to_repeat:
                    # Its outside effect has happened, so what it wrote of that must land.
                    return await record_call(run, call_key, call, seen, unchecked(writes))

    async def _context(self, run: Run, call_key: str, call: Call, tool: Tool) -> tuple[Context, Batch]:
        if run.caller.household:  # They may have been removed since the turn began.
            run.caller = replace(run.caller, household=await membership(run.journal.store, run.caller.origin))
        batch = Batch(run.journal.store, run.caller.origin.scope)
        untrusted = run.untrusted or tool.untrusted  # Such a tool, or its hook, may store what it read.
        ctx = Context(self._host, run.caller, tool.skill, batch, call_id(run, call_key), untrusted)
        if ctx.household:
            ctx.household._call = call
        return ctx, batch


def _writes(run: Run, call: Call, tool: Tool, ctx: Context, seen: Observation) -> list[Operation]:
    changes = ctx._batch.changes() or (ctx.household and ctx.household._batch.changes())
    call.undoable = tool.undoable and bool(changes)
    undoing = [undo_record(ctx, run.journal.turn, call, seen)] if call.undoable else []
    return [*ctx._batch.operations(), *undoing]
