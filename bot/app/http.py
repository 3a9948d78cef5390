"""The HTTP application: the channels' routes, the admin API and its pages, health and metrics."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send

from bot.admin import pages, sessions
from bot.app import health
from bot.app.assistant import Assistant
from bot.app.channels import server_channels
from bot.app.http_auth import AuthMiddleware, Tokens
from bot.app.http_errors import explain_errors
from bot.channels.base import Channel
from bot.telemetry import prometheus

log = logging.getLogger(__name__)

_SHORTEST_SAFE_TOKEN = 16
_ADMIN_API = "/admin/api"


class _BeforeFirstUse:
    """Runs `prepare` in a thread when one of these paths is first asked for, so that a start need not."""

    def __init__(self, app: ASGIApp, paths: tuple[str, ...], prepare: Callable[[], None]) -> None:
        self._app, self._paths, self._prepare = app, paths, prepare
        self._prepared: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path", "").startswith(self._paths):
            self._prepared = self._prepared or asyncio.create_task(asyncio.to_thread(self._prepare))
            await asyncio.shield(self._prepared)
        await self._app(scope, receive, send)


def create_app(assistant: Assistant, tokens: Tokens, channels: Sequence[Channel] = ()) -> FastAPI:
    app = FastAPI(title="Offhand", version=version("offhand"), redoc_url=None)
    if len(tokens.admin) < _SHORTEST_SAFE_TOKEN:
        log.warning(
            "OFFHAND_ADMIN_TOKEN can be guessed. Use %d or more random characters.", _SHORTEST_SAFE_TOKEN
        )
    store = assistant.host.store
    signed_in = sessions.Sessions(store, tokens.admin)

    def add_admin_api() -> None:
        from bot.app import admin_api

        app.include_router(admin_api.routes(_ADMIN_API, assistant))

    app.add_middleware(_BeforeFirstUse, paths=(_ADMIN_API, "/openapi.json"), prepare=add_admin_api)
    app.add_middleware(AuthMiddleware, tokens=tokens, sessions=signed_in)
    explain_errors(app)
    for router in (
        health.routes(assistant),  # First, since FastAPI prepares each route that a request passes.
        *(router for channel in channels or server_channels(assistant) for router in channel.routes()),
        prometheus.routes(store, assistant.metrics),
        sessions.routes(signed_in),
        pages.routes(),
    ):
        app.include_router(router)
    return app
