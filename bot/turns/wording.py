"""A tool's call, result or failure in the user's words, where its skill has no text for it."""

from contextlib import suppress

from agent.tools.approval import Approval
from agent.tools.observation import Call
from bot.turns.active import ActiveTurn


def worded(active: ActiveTurn, approval: Approval) -> Approval:
    """A stored request keeps its words, since a yes is checked against what was shown."""
    if not approval.expires_at:
        approval.wording = active.text(
            "approval.call", tool=approval.tool, arguments=approval.arguments, preview=approval.preview
        )
    return approval


def trouble(active: ActiveTurn, call: Call) -> str:
    """A skill's own message stands. The guard's names the tool, and was written for the model."""
    error = call.seen.error or ""
    if call.tool in error or call.seen.code in ("unsourced", "denied"):
        with suppress(LookupError):
            return active.text(f"trouble.{call.seen.code}")
    return error
