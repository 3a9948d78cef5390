"""What is checked before a request's body is read: its token and its size."""

import hmac
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 1 << 20
MAX_ADMIN_BODY = 25 << 20  # Documents are uploaded there.


@dataclass(frozen=True, slots=True)
class Tokens:
    api: str
    admin: str


def same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


class Door:
    """By path, so that a route added later cannot be left open by mistake."""

    def __init__(self, app: ASGIApp, tokens: Tokens) -> None:
        self._app = app
        self._tokens = tokens

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        path, headers = scope["path"], Headers(scope=scope)
        admin = path.startswith("/admin/api")
        limit = MAX_ADMIN_BODY if admin else MAX_BODY
        scheme, _, token = headers.get("authorization", "").partition(" ")
        expected, name = (self._tokens.admin, "admin token") if admin else (self._tokens.api, "API key")
        if (admin or path.startswith("/v1")) and not (
            scheme.lower() == "bearer" and same(token.strip(), expected)
        ):
            detail = f"This needs the {name}, sent as 'Authorization: Bearer ...'."
            return await JSONResponse({"detail": detail}, 401, {"WWW-Authenticate": "Bearer"})(
                scope, receive, send
            )
        too_large = f"The body is over the limit of {limit:,} bytes."
        if int(headers.get("content-length", 0)) > limit:
            return await JSONResponse({"detail": too_large}, 413)(scope, receive, send)
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            if (received := received + len(message.get("body", b""))) > limit:
                raise HTTPException(413, too_large)
            return message

        return await self._app(scope, counted, send)
