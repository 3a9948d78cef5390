"""The routes that the page calls. None takes a scope or a user: the token alone says whose chat it is."""

import json
import secrets
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated
from zlib import crc32

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from pydantic import BaseModel, Field
from sse_starlette import EventSourceResponse

from bot.channels.interaction import Declined, channel_text
from bot.channels.rest import Text
from bot.channels.web.access import VISITOR_SECONDS, VISITORS, WEB, Holder, WebAccess
from bot.channels.web.chat import Chat
from bot.channels.web.feed import Feed
from bot.channels.web.limits import Limits, address_of
from bot.channels.web.page import PRIVATE, language_of
from bot.channels.web.transcript import Said
from bot.errors import Forbidden
from bot.turns.export import export_file
from bot.turns.host import Host
from memory.origin import VISITOR
from memory.store import Document, StoreError

STREAM_SECONDS = 25  # Then the page connects again. That checks its token, and finds a dead line out.
KEY = "^[0-9a-f]{22}$"
_STATUSES = {"too_long": 413, "unsupported": 422, "too_many": 429, "limit_reached": 429}


class NewMessage(BaseModel):
    id: str = Field(pattern="^[0-9A-Za-z-]{1,64}$")
    text: Text
    timezone: str | None = Field(None, max_length=64)


class Tap(BaseModel):
    action: Text = Field(max_length=64)


@dataclass(frozen=True, slots=True)
class Client(Holder):
    address: str
    language: str


def routes(host: Host, access: WebAccess, limits: Limits, chat: Chat) -> APIRouter:
    async def checked(request: Request, response: Response) -> AsyncIterator[None]:
        """A site's widget is a frame with this server's own page, so no other origin has business here."""
        origin, own = request.headers.get("origin"), request.headers.get("sec-fetch-site") == "same-origin"
        if origin and not own and origin.partition("://")[2] != request.headers.get("host"):
            raise Forbidden("Only the chat's own page may call this.")
        response.headers.update(PRIVATE)
        try:
            yield
        except Declined as declined:
            key, values = declined.key, declined.values
            text = channel_text(host, access.origin(WEB, ""), language_of(request), key, **values)
            retry = {"Retry-After": str(values["seconds"])} if "seconds" in values else None
            raise HTTPException(_STATUSES.get(key, 409), text, retry) from None

    async def identified(request: Request) -> Client:
        found = await access.holder(request.headers.get("authorization", "").removeprefix("Bearer "))
        origin, address = found.origin, address_of(request)
        if VISITOR in origin.roles:
            origin = origin.model_copy(update={"network": f"{crc32(address.encode()) & 0xFFFF:04x}"})
        client = Client(origin, found.context, found.seconds_left, address, language_of(request))
        await count("request", client)
        return client

    async def count(what: str, client: Client) -> None:
        if VISITOR in client.origin.roles:
            await limits.count(what, client.address)

    def feed(client: Client, cursor: int | None = None) -> Feed:
        text = partial(channel_text, host, client.origin, client.language)
        return Feed(host.store, client.origin.scope, text, cursor)

    router = APIRouter(prefix="/chat/api", include_in_schema=False, dependencies=[Depends(checked)])
    holder = Depends(identified)

    @router.post("/visitors")
    async def create_visitor(request: Request) -> Document:
        if access.mode != "open":
            raise Forbidden("This chat takes no anonymous visitors.")
        await limits.count("identity", address_of(request))
        return {"token": await access.issue(access.origin(VISITORS, secrets.token_hex(10)), VISITOR_SECONDS)}

    @router.post("/messages")
    async def send(body: NewMessage, client: Client = holder) -> Document:
        await count("message", client)
        await chat.send(client, client.language, Said(text=body.text, id=body.id), body.timezone)
        return {}

    @router.post("/messages/{key}/taps")
    async def tap(key: Annotated[str, Path(pattern=KEY)], body: Tap, client: Client = holder) -> Document:
        await count("message", client)
        return {"confirmation": await chat.tap(client, client.language, key, body.action)}

    @router.post("/stop")
    async def stop(client: Client = holder) -> Document:
        return {"stopped": await chat.receiver.approvals.stop(client.origin)}

    @router.get("/messages")
    async def earlier(before: Annotated[str, Query(pattern=KEY)], client: Client = holder) -> Document:
        return await feed(client).page(before)

    @router.get("/updates")
    async def follow(cursor: int | None = None, stay: bool = True, client: Client = holder) -> Response:
        async def events() -> AsyncIterator[str]:
            # A stream that ends makes the page connect again, and that request gets the cause.
            with limits.stream(client.origin, client.address) as free, suppress(StoreError):
                seconds = min(STREAM_SECONDS, client.seconds_left) if stay and free else 0
                async for update in feed(client, cursor).updates(seconds):
                    yield json.dumps(update)

        return EventSourceResponse(events(), sep="\n", send_timeout=STREAM_SECONDS)

    @router.get("/export")
    async def export(client: Client = holder) -> Response:
        await count("message", client)
        whole = await export_file(host.store, client.origin.scope)
        return Response(whole, headers=PRIVATE, media_type="application/json")

    return router
