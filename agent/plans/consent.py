"""An approval that the task asks for, beyond those that its tools do."""

from agent.run import Run
from agent.tools.approval import Approval, ApprovalNeeded, Reason, stored_approval
from agent.tools.observation import Call


async def consent(run: Run, slot: str, call: Call, reason: Reason, preview: str | None = None) -> bool:
    """Raises `ApprovalNeeded` until the user has answered."""
    asked = Approval.of(run, f"{slot} consent", call, reason, preview=preview)
    approval = await stored_approval(run, asked.key) or asked
    if approval.status == "pending":
        raise ApprovalNeeded(approval)
    return approval.status == "approved"
