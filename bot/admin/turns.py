"""Turns and tasks, for the operator."""

from fastapi import APIRouter

from agent.tools.observation import cut, storable
from bot.admin.pagination import Limit, Page, iso, page
from bot.admin.timeline import plan_of, timeline
from bot.errors import AlreadyDone
from bot.turns.approvals import Approvals
from bot.turns.inbox import Inbox
from bot.turns.record import TURNS, Path, Status, Turn
from memory.ids import public_id
from memory.store import Document, Record, Store

_LISTED_TEXT = 300


def routes(store: Store, inbox: Inbox, approvals: Approvals) -> APIRouter:
    router = APIRouter(tags=["admin"])

    @router.get("/turns")
    async def list_turns(
        scope: str | None = None,
        path: Path | None = None,
        status: Status | None = None,
        q: str = "",
        cursor: str | None = None,
        limit: Limit = 50,
    ) -> Page:
        """Newest first. Each word of `q` must be in the message or its reply."""
        words = q.casefold().split()

        def view(record: Record) -> Document | None:
            if scope not in (None, record.scope) or path not in (None, record.value.get("path")):
                return None
            turn = Turn.model_validate(record.value)
            said = f"{turn.message.text}\n{turn.reply or ''}".casefold()
            wanted = status in (None, turn.status) and all(word in said for word in words)
            return _summary(turn) if wanted else None

        return await page(store, TURNS, cursor, limit, view)

    @router.get("/turns/{id}")
    async def show_turn(id: str) -> Document:
        """The whole message and reply, the routing decision, what was recalled, the plan, and each step."""
        turn = await inbox.find(id)
        whole = {
            "id": turn.id,
            "scope": turn.origin.scope,
            "text": turn.message.text,
            "quoted": turn.message.quoted,
            "reply": turn.reply,
            "sources": [source.model_dump() for source in turn.sources],
            "corrects": public_id(turn.origin.scope, turn.corrects) if turn.corrects else None,
        }
        return _summary(turn) | _sendable(whole | await timeline(store, turn))

    @router.post("/turns/{id}/cancel", status_code=202)
    async def cancel_turn(id: str) -> dict[str, str]:
        """Stops a turn or a task. What it has already done stays done, and the user is told."""
        turn = await inbox.find(id)
        if turn.over:
            raise AlreadyDone(f"It has already ended, as {turn.status}.")
        await approvals.cancel(turn)
        return {"id": turn.id}

    @router.get("/tasks")
    async def list_tasks(cursor: str | None = None, limit: Limit = 50) -> Page:
        """The turns that became tasks, each with its plan."""
        keys: dict[str, str] = {}

        def view(record: Record) -> Document | None:
            if not record.value.get("task"):
                return None
            keys[public_id(record.scope, record.key)] = record.key
            return _summary(Turn.model_validate(record.value))

        found = await page(store, TURNS, cursor, limit, view)
        for item in found.items:
            item["plan"] = storable(await plan_of(store, item["scope"], keys[item["id"]]))
        return found

    return router


def _summary(turn: Turn) -> Document:
    return _sendable(
        turn.model_dump(include={"status", "cause", "path", "intent", "confidence", "command", "seconds"})
        | {
            "created_at": iso(turn.received_at),
            "speaker_name": turn.origin.speaker_name,
            "text": cut(turn.message.text or turn.message.quoted, _LISTED_TEXT),
            "reply": turn.reply and cut(turn.reply, _LISTED_TEXT),
            "usage": turn.usage.model_dump(exclude={"messages", "direct"}),
        }
    )


def _sendable(document: Document) -> Document:
    """A chat's text may hold half a surrogate pair, which must not take the whole page down."""
    return {name: storable(value) for name, value in document.items()}
