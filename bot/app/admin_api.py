"""The routes of the admin API."""

from fastapi import APIRouter

from bot.admin import (
    agenda,
    faq,
    handoffs,
    households,
    intents,
    jobs,
    oversight,
    overview,
    reflections,
    reminders,
    routines,
    routing,
    scopes,
    topics,
    turns,
    users,
)
from bot.app.assistant import Assistant
from bot.channels.rest import behind_token
from bot.channels.telegram.access import TelegramAccess
from bot.channels.telegram.chats import TELEGRAM


def routes(prefix: str, assistant: Assistant) -> APIRouter:
    host, store = assistant.host, assistant.host.store
    admin = [
        reflections.routes(host.memory),
        faq.routes(host.memory),
        oversight.routes(host, assistant.inbox, assistant.approvals),
        turns.routes(store, assistant.inbox, assistant.approvals),
        routing.routes(host, assistant.claims, assistant.learner, assistant.fitting),
        intents.routes(host, assistant.claims, assistant.learner, assistant.inbox),
        topics.routes(host, assistant.learner.teaching, assistant.claims),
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
    return behind_token(prefix, "Admin_token", admin)
