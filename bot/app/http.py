"""The HTTP application."""

import logging
from collections.abc import Sequence
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, Security
from fastapi.security import HTTPBearer

from bot.admin import jobs, oversight, overview, pages, reflections, routing, sessions, turns
from bot.app import health
from bot.app.assistant import Assistant
from bot.app.auth import AuthMiddleware, Tokens
from bot.channels.http import messages, outbox
from bot.channels.http.openai import routes as openai
from bot.channels.http.problems import DOCUMENTED, explain_errors
from bot.telemetry import prometheus

log = logging.getLogger(__name__)

_SHORTEST_SAFE_TOKEN = 16


def create_app(
    assistant: Assistant, tokens: Tokens, others: Sequence[APIRouter] = (), admin: Sequence[APIRouter] = ()
) -> FastAPI:
    """`others` are open and check their own callers. `admin` join the admin API."""
    app = FastAPI(title="Offhand", version=version("offhand"), redoc_url=None)
    if len(tokens.admin) < _SHORTEST_SAFE_TOKEN:
        log.warning(
            "OFFHAND_ADMIN_TOKEN can be guessed. Use %d or more random characters.", _SHORTEST_SAFE_TOKEN
        )
    store = assistant.host.store
    signed_in = sessions.Sessions(store, tokens.admin)
    app.add_middleware(AuthMiddleware, tokens=tokens, sessions=signed_in)
    explain_errors(app)
    guarded = {
        ("/v1", "API key"): [
            messages.routes(assistant),
            outbox.routes(assistant.host),
            openai.routes(assistant),
        ],
        ("/admin/api", "Admin token"): [
            reflections.routes(assistant.host.memory),
            oversight.routes(assistant.host, assistant.inbox, assistant.approvals),
            turns.routes(store, assistant.inbox, assistant.approvals),
            routing.routes(assistant.host, assistant.routing, assistant.learner, assistant.fitting),
            overview.routes(store),
            jobs.routes(store),
            *admin,
        ],
    }
    for (prefix, token), routers in guarded.items():
        # The door checks the token. This only tells the docs of it.
        documented = [Security(HTTPBearer(scheme_name=token.replace(" ", "_"), auto_error=False))]
        for router in routers:
            app.include_router(router, prefix=prefix, dependencies=documented, responses=DOCUMENTED)
    watched = health.routes(assistant), prometheus.routes(store, assistant.metrics)
    for router in (*watched, sessions.routes(signed_in), pages.routes(), *others):
        app.include_router(router)
    return app
