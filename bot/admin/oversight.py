"""What waits for an operator, and the record of what the bot did."""

from typing import Literal

from fastapi import APIRouter, Response
from pydantic import StrictBool

from agent.tools.approval import APPROVALS, Approval
from agent.tools.audit import AUDIT
from bot.admin.pagination import Limit, Page, iso, page
from bot.channels.rest import PENDING, Request, Result, Wait, result_of
from bot.turns.approvals import Approvals
from bot.turns.host import Host
from bot.turns.inbox import Inbox
from memory.ids import public_id
from memory.origin import SYSTEM
from memory.store import Document, Record


class Verdict(Request):
    approve: StrictBool
    wait: Wait = 30


def routes(host: Host, inbox: Inbox, approvals: Approvals) -> APIRouter:
    router, store = APIRouter(tags=["admin"]), host.store

    @router.get("/approvals")
    async def list_approvals(
        status: Literal["pending", "approved", "denied", "expired", "cancelled"] = "pending",
        cursor: str | None = None,
        limit: Limit = 50,
    ) -> Page:
        return await page(store, APPROVALS, cursor, limit, lambda r: _approval(r, status))

    @router.post("/approvals/{id}", responses=PENDING)
    async def decide_approval(id: str, body: Verdict, response: Response) -> Result:
        """Gives the result of the message that waited. An approval that is the asker's can only be denied."""
        turn = await approvals.answer_as_admin(id, body.approve)
        return result_of(await inbox.wait(turn, body.wait), response)

    @router.get("/audit")
    async def list_audit(
        scope: str | None = None, tool: str | None = None, cursor: str | None = None, limit: Limit = 50
    ) -> Page:
        """Every call that was more than a read, newest first."""

        def view(record: Record) -> Document | None:
            # The note of an erasure is kept outside the scope that it is about.
            about = record.value["arguments"]["scope"] if record.scope == SYSTEM else record.scope
            wanted = scope in (None, about) and tool in (None, record.value["tool"])
            return record.value | {"audit_id": record.key, "at": iso(record.value["at"])} if wanted else None

        found = await page(store, AUDIT, cursor, limit, view)
        for item in found.items:
            if "decided_by" not in item:  # An older row, for which only its approval can tell.
                approval = item["approval"] and await store.get(item["scope"], APPROVALS, item["approval"])
                item["decided_by"] = approval.value["decided_by"] if approval else None
        return found

    return router


def _approval(record: Record, status: str) -> Document | None:
    approval = Approval.model_validate(record.value)
    if approval.status != status:
        return None
    return approval.model_dump(
        include={"tool", "arguments", "reason", "approver", "cost", "status", "decided_by"}
    ) | {
        "summary": approval.exact,
        "message_id": public_id(record.scope, approval.turn),
        "created_at": iso(approval.created_at),
        "expires_at": iso(approval.expires_at),
    }
