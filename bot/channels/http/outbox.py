"""Messages that the bot sends by itself to API users, such as reminders."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from bot.channels.base import Unreachable
from bot.channels.callbacks import callback_job
from bot.channels.http.schemas import API
from bot.channels.rest import Name, Result
from bot.turns.host import Host
from bot.turns.record import load_turn
from memory.ids import new_key
from memory.outgoing import Outgoing
from memory.queue import Later
from memory.store import Conflict, Document, Expect, Job, Operation, Put, Store

OUTBOX = "outbox"
OUTBOX_HEAD = "outbox_head"
RETENTION = 30 * 86_400


class OutboxItem(BaseModel):
    id: str
    user_id: str
    chat_id: str
    kind: str = Field(description="Such as reminder, handoff or progress. Expect new ones.")
    text: str
    choices: list[str] = Field([], description="Answers to offer. Send the one picked as a message.")
    created_at: datetime


class OutboxPage(BaseModel):
    items: list[OutboxItem]
    next_cursor: str | None = Field(description="Pass it as `after` to get only what is newer.")


async def deliver(host: Host, outgoing: Outgoing, job: Job) -> None:
    """A reply is fetched by its client, so it only needs its callback. All else goes to the outbox."""
    store, origin = host.store, outgoing.origin
    operations: list[Operation] = []
    if outgoing.kind == "reply":
        found = await load_turn(store, job.scope, outgoing.turn or "")
        # A turn that has moved on since, as after a quick approval, sends its own result.
        if found is None or found[0].reply != outgoing.text:
            return
        kind, data = "message.result", Result.of(found[0]).model_dump(mode="json")
        data |= {"user_id": origin.speaker, "chat_id": origin.chat}
    elif origin.anonymous and not host.settings.callback_url:
        raise Unreachable("the request named no user, so nobody can read this outbox")
    else:
        item = OutboxItem(
            id=new_key(),
            user_id=origin.speaker,
            chat_id=origin.chat,
            kind=outgoing.kind,
            text=outgoing.text,
            choices=outgoing.choices,
            created_at=datetime.now(UTC),
        )
        kind, data = "outbox.item", item.model_dump(mode="json")
        operations += await _append(store, job.scope, data)
    if host.settings.callback_url:
        operations.append(callback_job(origin.chat, kind, data, export="file" in outgoing.data))
    try:
        await store.commit(job.scope, operations, job=job, finish=True)
    except Conflict:
        raise Later(0) from None


async def _append(store: Store, scope: str, item: Document) -> list[Operation]:
    """Keys rise in the order of their commits, or a reader's cursor could pass one by."""
    last = await store.get(scope, OUTBOX_HEAD, "")
    if last:
        item["id"] = max(item["id"], f"{int(last.value['id'], 16) + 1:022x}")
    return [
        Expect(OUTBOX_HEAD, "", last.version if last else 0),
        Put(OUTBOX_HEAD, "", {"id": item["id"]}, ttl=RETENTION),
        Put(OUTBOX, item["id"], item, ttl=RETENTION),
    ]


def routes(host: Host) -> APIRouter:
    router = APIRouter(tags=["messages"])

    @router.get("/outbox")
    async def read_outbox(
        user_id: Annotated[Name, Query()],
        after: Annotated[str | None, Query(pattern="^[0-9a-f]{1,32}$")] = None,
        limit: Annotated[int, Query(ge=1, le=500)] = 100,
    ) -> OutboxPage:
        """Oldest first. Reading removes nothing; items are kept for 30 days."""
        records = await host.store.scan(f"{API}:{user_id}", OUTBOX, after=after, limit=limit)
        items = [OutboxItem.model_validate(record.value) for record in records]
        return OutboxPage(items=items, next_cursor=items[-1].id if items else after)

    return router
