"""Chats that wait for a person, or that a person has taken over."""

from fastapi import APIRouter
from pydantic import Field, StrictBool

from bot.admin.pagination import Limit, Page, iso, page
from bot.channels.rest import Request
from bot.turns.handoff.desk import Desk
from bot.turns.handoff.request import HANDOFFS, Handoff, State
from bot.turns.host import Host
from memory import history
from memory.store import Document, Record

EXCHANGES = 100


class HandoffAnswer(Request):
    text: str = Field(min_length=1, max_length=4_000, pattern=r"\S")
    hand_back: StrictBool = Field(False, description="Give the chat back to the bot after this message.")


def routes(host: Host) -> APIRouter:
    router, desk = APIRouter(tags=["admin"]), Desk(host)

    @router.get("/handoffs")
    async def list_handoffs(
        answered: bool = False, status: State | None = None, cursor: str | None = None, limit: Limit = 50
    ) -> Page:
        """Those that wait, unless `status` is given. `answered` gives the live and the closed ones."""
        wanted = (status,) if status else ("live", "closed") if answered else ("waiting",)

        def view(record: Record) -> Document | None:
            handoff = Handoff.model_validate(record.value)
            return _shown(handoff) if handoff.status in wanted else None

        return await page(host.store, HANDOFFS, cursor, limit, view)

    @router.get("/handoffs/{id}")
    async def show_handoff(id: str) -> Document:
        """With the chat's latest history, oldest first."""
        _, handoff, _ = await desk.find(id)
        said = [
            one.model_dump(include={"speaker_name", "text", "quoted", "reply"}) | {"at": iso(one.at)}
            for one in await history.recent(host.store, handoff.origin, EXCHANGES)
        ]
        return {"id": id, "scope": handoff.origin.scope, **_shown(handoff), "history": said}

    @router.post("/handoffs/{id}", status_code=204)
    async def reply_to_handoff(id: str, body: HandoffAnswer) -> None:
        """Takes the chat over and queues the text. The handoff's `delivery` tells whether it arrived."""
        await desk.write(id, body.text)
        if body.hand_back:
            await desk.leave(id)

    @router.post("/handoffs/{id}/take", status_code=204)
    async def take_chat(id: str) -> None:
        """The bot falls silent, and the user is told that a person has joined."""
        await desk.take(id)

    @router.post("/handoffs/{id}/hand-back", status_code=204)
    async def hand_chat_back(id: str) -> None:
        await desk.hand_back(id)

    @router.delete("/handoffs/{id}", status_code=204)
    async def dismiss_handoff(id: str) -> None:
        """A live chat is handed back first. Otherwise the user is told nothing."""
        await desk.dismiss(id)

    return router


def _shown(handoff: Handoff) -> Document:
    shown = handoff.model_dump(include={"summary", "status", "answer", "delivery", "cause"})
    return shown | {"name": handoff.origin.speaker_name, "created_at": iso(handoff.created_at)}
