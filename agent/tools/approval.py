"""A call that waits for a person's yes."""

import hashlib
import inspect
import time
from typing import Any, Literal

from pydantic import BaseModel

from agent.model.completion import compact
from agent.run import Interrupt, Run
from agent.tools.context import Context
from agent.tools.invoke import run_function
from agent.tools.observation import Call, storable
from agent.tools.sources import bare_address, leaves, supplied
from agent.tools.tool import Approver, Function, Tool
from memory.origin import Origin
from memory.store import Store

APPROVALS = "approvals"

Reason = Literal["risk", "rule", "cost", "untrusted", "replan"]


class Approval(BaseModel):
    """The stored request: the exact call, who must decide, and their decision."""

    key: str
    origin: Origin
    turn: str
    tool: str
    arguments: dict[str, Any]
    reason: Reason
    approver: Approver = "asker"
    preview: str | None = None
    wording: str | None = None  # The preview and every argument, in the asker's language.
    cost: float | None = None
    created_at: float
    expires_at: float = 0
    status: Literal["pending", "approved", "denied", "expired", "cancelled"] = "pending"
    decided_by: str | None = None

    @classmethod
    def of(cls, run: Run, call_key: str, call: Call, reason: Reason, **details: Any) -> "Approval":
        """The key binds the answer to this very call: other arguments would need another approval."""
        digest = hashlib.sha256(f"{call_key} {reason} {call.signature}".encode()).hexdigest()[:16]
        return cls(
            key=run.journal.turn + digest,
            origin=run.caller.origin,
            turn=run.journal.turn,
            tool=call.tool,
            arguments=call.arguments,
            reason=reason,
            created_at=time.time(),
            **details,
        )

    @property
    def summary(self) -> str:
        """What the person who decides is shown."""
        return self.wording or self.exact

    @property
    def exact(self) -> str:
        """The exact call, whole, whatever its preview says."""
        return "\n".join(filter(None, (self.preview, f"{self.tool} {compact(self.arguments)}")))


class ApprovalNeeded(Interrupt):
    """Whoever ends the job stores the approval, so a message has one at a time."""

    def __init__(self, approval: Approval) -> None:
        super().__init__(approval.summary)
        self.approval = approval


async def stored_approval(store: Store, origin: Origin, key: str | None) -> Approval | None:
    record = await store.get(origin.scope, APPROVALS, key) if key else None
    return Approval.model_validate(record.value) if record else None


async def needed_approval(
    run: Run, call_key: str, call: Call, tool: Tool, ctx: Context, arguments: dict[str, Any]
) -> Approval | None:
    cost = await _ask(tool.cost, ctx, arguments)
    reason: Reason
    if tool.risk == "high":
        reason = "risk"
    elif await _ask(tool.approval, ctx, arguments):
        reason = "rule"
    elif cost is not None and not cost <= tool.max_cost:  # NaN asks too.
        reason = "cost"
    elif run.untrusted and _open_to_steering(run, tool, call):
        reason = "untrusted"
    else:
        return None
    preview = await _ask(tool.preview, ctx, arguments)
    # Whether the user really wants this is for the user to say, not for an operator.
    approver = "asker" if reason == "untrusted" else tool.approver
    shown = storable(str(preview)) if preview else None
    return Approval.of(run, call_key, call, reason, approver=approver, cost=cost, preview=shown)


def _open_to_steering(run: Run, tool: Tool, call: Call) -> bool:
    """Outside text could use the call to do lasting harm, or to carry data off in an address."""
    if tool.risk != "read" and not tool.undoable:
        return True
    if (address := call.arguments.get(tool.fetches)) is None:
        return False
    calls = run.calls().values()
    if any(
        old.tool == tool.name and old.seen.ok and old.arguments.get(tool.fetches) == address for old in calls
    ):
        return False  # Reading on at the same address tells it nothing new.
    addresses = [bare_address(str(one)) for one in leaves(address)]
    return not supplied(addresses, run.said, calls)


async def _ask(rule: Function | None, ctx: Context, arguments: dict[str, Any]) -> Any:
    """A rule names only the arguments that it cares about."""
    if rule is None:
        return None
    parameters = inspect.signature(rule).parameters
    if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
        arguments = {name: value for name, value in arguments.items() if name in parameters}
    return await run_function(rule, ctx, **arguments)


async def consent(run: Run, call_key: str, call: Call, reason: Reason, preview: str | None = None) -> bool:
    """An approval that a task asks for itself. Raises `ApprovalNeeded` until the user has answered."""
    asked = Approval.of(run, f"{call_key} consent", call, reason, preview=preview)
    approval = await stored_approval(run.journal.store, run.caller.origin, asked.key) or asked
    if approval.status == "pending":
        raise ApprovalNeeded(approval)
    return approval.status == "approved"
