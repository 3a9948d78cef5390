"""Signing in to the pages. The cookie is a random name for a stored record, never the admin token."""

import hmac
import secrets

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field
from starlette.requests import HTTPConnection

from bot.errors import TooMany
from memory.ids import key_path
from memory.origin import SYSTEM
from memory.store import Delete, Put, Store

SESSIONS = "admin-sessions"
COOKIE = "offhand_admin"
CSRF_HEADER = "X-CSRF-Token"
LIFETIME = 12 * 3_600
MOST_TRIES = 10
TRIES_WINDOW = 300


def same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


class Sessions:
    """Records are keyed by a digest under the token: a new token ends them all, and an export opens none."""

    def __init__(self, store: Store, token: str) -> None:
        self._store = store
        self._token = token

    async def open(self, token: str) -> str | None:
        """The new cookie, if this is the admin token."""
        if not same(token, self._token):
            return None
        cookie = secrets.token_urlsafe(32)
        await self._store.commit(SYSTEM, [Put(SESSIONS, self._sign("key", cookie), {}, ttl=LIFETIME)])
        return cookie

    async def csrf_token(self, cookie: str | None) -> str | None:
        """What this session's writes must carry. None if there is no such session."""
        if cookie and await self._store.get(SYSTEM, SESSIONS, self._sign("key", cookie)):
            return self._sign("csrf", cookie)
        return None

    async def close(self, cookie: str) -> None:
        await self._store.commit(SYSTEM, [Delete(SESSIONS, self._sign("key", cookie))])

    async def count_try(self, way: str, request: HTTPConnection) -> None:
        """By address, so that a stranger uses up only their own tries."""
        address = request.client.host if request.client else ""
        tries, left = await self._store.count(key_path("admin", way, address), TRIES_WINDOW)
        if tries > MOST_TRIES:
            raise TooMany(f"Too many tries from this address. Wait {max(left, 1):.0f} seconds.", left)

    def _sign(self, purpose: str, cookie: str) -> str:
        return hmac.new(self._token.encode(), f"{purpose} {cookie}".encode(), "sha256").hexdigest()


class SignIn(BaseModel):
    token: str = Field(max_length=4_096)


class Session(BaseModel):
    csrf_token: str | None  # None when signed out.


def routes(sessions: Sessions) -> APIRouter:
    router = APIRouter(prefix="/admin/session", include_in_schema=False)

    @router.get("")
    async def show_session(request: Request) -> Session:
        return Session(csrf_token=await sessions.csrf_token(request.cookies.get(COOKIE)))

    @router.post("")
    async def sign_in(body: SignIn, request: Request, response: Response) -> Session:
        # Counted before it is checked, or a guesser could ignore the refusals and wait for a success.
        await sessions.count_try("form", request)
        if (cookie := await sessions.open(body.token.strip())) is None:
            raise HTTPException(401, "That is not the admin token.")
        response.set_cookie(
            COOKIE,
            cookie,
            LIFETIME,
            path="/admin",
            secure=_over_https(request),
            httponly=True,
            samesite="strict",
        )
        return Session(csrf_token=await sessions.csrf_token(cookie))

    @router.delete("", status_code=204)
    async def sign_out(request: Request, response: Response) -> None:
        cookie = request.cookies.get(COOKIE, "")
        if expected := await sessions.csrf_token(cookie):
            check_csrf(request, expected)
            await sessions.close(cookie)
            response.delete_cookie(COOKIE, path="/admin")

    return router


def check_csrf(request: HTTPConnection, expected: str) -> None:
    """SameSite alone would still trust other ports and sibling subdomains."""
    if not same(request.headers.get(CSRF_HEADER, ""), expected):
        raise HTTPException(403, f"A change made with the cookie needs the session's {CSRF_HEADER} header.")


def _over_https(request: Request) -> bool:
    """Behind a proxy that ends TLS, the browser's own Origin still tells."""
    told = (request.url.scheme, request.headers.get("x-forwarded-proto"), request.headers.get("origin"))
    return any(value and value.startswith("https") for value in told)
