"""The HTTP application."""

from collections.abc import Sequence
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, Security
from fastapi.security import HTTPBearer

from bot.admin import oversight, reflections
from bot.api import health, messages, outbox
from bot.api.door import Door, Tokens
from bot.api.problems import DOCUMENTED, explain_errors
from bot.assistant import Assistant


def create_app(
    assistant: Assistant, tokens: Tokens, others: Sequence[APIRouter] = (), admin: Sequence[APIRouter] = ()
) -> FastAPI:
    """`others` are open and check their own callers. `admin` join the admin API."""
    app = FastAPI(title="Offhand", version=version("offhand"), redoc_url=None)
    app.add_middleware(Door, tokens=tokens)
    explain_errors(app)
    guarded = {
        ("/v1", "API key"): [messages.routes(assistant), outbox.routes(assistant.host)],
        ("/admin/api", "Admin token"): [
            reflections.routes(assistant.host.memory),
            oversight.routes(assistant),
            *admin,
        ],
    }
    for (prefix, token), routers in guarded.items():
        # The door checks the token. This only tells the docs of it.
        documented = [Security(HTTPBearer(scheme_name=token.replace(" ", "_"), auto_error=False))]
        for router in routers:
            app.include_router(router, prefix=prefix, dependencies=documented, responses=DOCUMENTED)
    for router in (health.routes(assistant), *others):
        app.include_router(router)
    return app
