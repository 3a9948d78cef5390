"""What is checked before a request's body is read: its token or cookie, and its size."""

from contextlib import suppress
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.admin.pages import HEADERS
from bot.admin.sessions import COOKIE, Sessions, check_csrf, same
from bot.app.http_errors import STORE_DOWN, problem
from bot.errors import TooMany
from memory.store import StoreError

MAX_BODY = 1 << 20
MAX_ADMIN_BODY = 25 << 20  # Documents are uploaded there.


@dataclass(frozen=True, slots=True)
class Tokens:
    api: str
    admin: str


class AuthMiddleware:
    """By path, so that a route added later cannot be left open by mistake."""

    def __init__(self, app: ASGIApp, tokens: Tokens, sessions: Sessions) -> None:
        self._app = app
        self._tokens = tokens
        self._sessions = sessions

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if scope["path"].startswith("/admin"):
            send = _with_admin_headers(send)
        limit = MAX_ADMIN_BODY if scope["path"].startswith("/admin/api") else MAX_BODY
        refusal = await self._refusal(HTTPConnection(scope), limit)
        return await (refusal or self._app)(scope, _counted(receive, limit), send)

    async def _refusal(self, request: HTTPConnection, limit: int) -> JSONResponse | None:
        path = request.scope["path"]
        try:
            if path.startswith("/admin/api"):
                await self._check_admin(request)
            elif path.startswith("/v1") and not same(_bearer(request), self._tokens.api):
                raise _needs("API key")
            if int(request.headers.get("content-length", 0)) > limit:
                raise _too_large(limit)
        except HTTPException as error:
            return JSONResponse({"detail": error.detail}, error.status_code, error.headers)
        except TooMany as error:
            return problem(error.status, str(error), error.retry_after)
        except StoreError:
            return problem(503, STORE_DOWN, 2)
        return None

    async def _check_admin(self, request: HTTPConnection) -> None:
        """The right token and a live cookie pass uncounted, so nobody can lock their holders out."""
        if token := _bearer(request):
            if same(token, self._tokens.admin):
                return
            with suppress(StoreError):
                await self._sessions.count_try("bearer", request)
        elif csrf_token := await self._sessions.csrf_token(request.cookies.get(COOKIE)):
            if request.scope["method"] not in ("GET", "HEAD"):
                check_csrf(request, csrf_token)
            return
        raise _needs("admin token")


def _bearer(request: HTTPConnection) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _needs(name: str) -> HTTPException:
    detail = f"This needs the {name}, sent as 'Authorization: Bearer ...'."
    return HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


def _too_large(limit: int) -> HTTPException:
    return HTTPException(413, f"The body is over the limit of {limit:,} bytes.")


def _counted(receive: Receive, limit: int) -> Receive:
    received = 0

    async def counted() -> Message:
        nonlocal received
        message = await receive()
        if (received := received + len(message.get("body", b""))) > limit:
            raise _too_large(limit)
        return message

    return counted


def _with_admin_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).update(HEADERS)
        await send(message)

    return sending
