"""The HTTP application: the channels' routes, the admin API and its pages, health and metrics."""

import logging
from collections.abc import Sequence
from importlib.metadata import version

from fastapi import FastAPI

from bot.admin import (
    agenda,
    faq,
    handoffs,
    households,
    intents,
    jobs,
    oversight,
    overview,
    pages,
    reflections,
    reminders,
    routines,
    routing,
    scopes,
    sessions,
    topics,
    turns,
    users,
)
from bot.app import health
from bot.app.assistant import Assistant
from bot.app.channels import server_channels
from bot.app.http_auth import AuthMiddleware, Tokens
from bot.app.http_errors import explain_errors
from bot.channels.base import Channel
from bot.channels.rest import behind_token
from bot.channels.telegram.access import TelegramAccess
from bot.channels.telegram.chats import TELEGRAM
from bot.telemetry import prometheus

log = logging.getLogger(__name__)

_SHORTEST_SAFE_TOKEN = 16


def create_app(assistant: Assistant, tokens: Tokens, channels: Sequence[Channel] = ()) -> FastAPI:
    app = FastAPI(title="Offhand", version=version("offhand"), redoc_url=None)
    if len(tokens.admin) < _SHORTEST_SAFE_TOKEN:
        log.warning(
            "OFFHAND_ADMIN_TOKEN can be guessed. Use %d or more random characters.", _SHORTEST_SAFE_TOKEN
        )
    host, store = assistant.host, assistant.host.store
    signed_in = sessions.Sessions(store, tokens.admin)
    app.add_middleware(AuthMiddleware, tokens=tokens, sessions=signed_in)
    explain_errors(app)
    admin = [
        reflections.routes(host.memory),
        faq.routes(host.memory),
        oversight.routes(host, assistant.inbox, assistant.approvals),
        turns.routes(store, assistant.inbox, assistant.approvals),
        routing.routes(host, assistant.routing, assistant.learner, assistant.fitting),
        intents.routes(host, assistant.routing, assistant.learner, assistant.inbox),
        topics.routes(host, assistant.learner.teaching),
        overview.routes(store),
        handoffs.routes(host),
        agenda.routes(store),
        jobs.routes(store),
        households.routes(host),
        routines.routes(host),
        reminders.routes(store),
        users.routes(store, TelegramAccess(host)),
        scopes.routes(store, (TELEGRAM,)),
    ]
    for router in (
        *(router for channel in channels or server_channels(assistant) for router in channel.routes()),
        behind_token("/admin/api", "Admin_token", admin),
        health.routes(assistant),
        prometheus.routes(store, assistant.metrics),
        sessions.routes(signed_in),
        pages.routes(),
    ):
        app.include_router(router)
    return app
