"""The HTTP API as a channel. Whoever holds the API key is in, and names the user."""

from fastapi import APIRouter

from agent.reflector import Reflector
from bot.channels.base import Channel
from bot.channels.http import messages, outbox
from bot.channels.http.openai import routes as openai
from bot.channels.http.schemas import API
from bot.channels.rest import behind_token
from bot.turns.approvals import Approvals
from bot.turns.host import Host
from bot.turns.inbox import Inbox
from memory.outgoing import Outgoing
from memory.store import Job


class HttpChannel(Channel):
    """Receives through its routes. Clients fetch their replies, and other messages from the outbox."""

    name = API
    lists_sources = True

    def __init__(self, host: Host, inbox: Inbox, approvals: Approvals, reflector: Reflector) -> None:
        self._host, self._inbox, self._approvals, self._reflector = host, inbox, approvals, reflector

    async def deliver(self, outgoing: Outgoing, job: Job) -> None:
        await outbox.deliver(self._host, outgoing, job)

    def routes(self) -> list[APIRouter]:
        host, inbox, approvals = self._host, self._inbox, self._approvals
        routers = [
            messages.routes(host, inbox, approvals, self._reflector),
            outbox.routes(host),
            openai.routes(host, inbox, approvals),
        ]
        return [behind_token("/v1", "API_key", routers)]
