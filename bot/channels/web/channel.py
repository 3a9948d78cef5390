"""The web chat as a channel."""

from fastapi import APIRouter

from agent.reflector import Reflector
from bot.channels.actions import Actions
from bot.channels.base import Channel
from bot.channels.receiver import Receiver
from bot.channels.ticks import Ticks
from bot.channels.web import api, page, tokens
from bot.channels.web.access import WEB, WebAccess
from bot.channels.web.chat import Chat
from bot.channels.web.limits import Limits
from bot.channels.web.settings import web_settings
from bot.channels.web.transcript import CHANGED, Message
from bot.channels.web.visitors import lapsing
from bot.turns.approvals import Approvals
from bot.turns.host import Host
from bot.turns.inbox import Inbox
from memory.ids import new_key
from memory.outgoing import Outgoing
from memory.queue import Pool
from memory.store import Job


class WebChannel(Channel):
    """Delivers to the transcript, where a page finds the message now or when it is next opened."""

    name = WEB
    buttons = True
    lists_sources = True
    access: WebAccess

    def __init__(self, host: Host, inbox: Inbox, approvals: Approvals, reflector: Reflector) -> None:
        self._host, self._settings, self.access = host, web_settings(host.settings), WebAccess(host)
        receiver = Receiver(host.store, inbox, approvals, lambda turn: CHANGED)
        self._chat = Chat(host, receiver, Actions(host.store, receiver, approvals, reflector, self.access))

    async def deliver(self, outgoing: Outgoing, job: Job) -> None:
        if ticks := await Ticks.under(self._host.store, outgoing):
            outgoing.data |= ticks.as_data()
        if outgoing.text.strip():  # A turn says nothing while an operator has the chat.
            writes = Message(outgoing=outgoing).save(new_key())
            await self._host.store.commit(job.scope, writes, job=job, finish=True)

    def pools(self) -> list[Pool]:
        return [lapsing(self._host.store)]

    def routes(self) -> list[APIRouter]:
        host, access, settings = self._host, self.access, self._settings
        return [
            page.routes(host, access, settings),
            api.routes(host, access, Limits(host.store, settings), self._chat),
            *tokens.routes(access),
        ]
