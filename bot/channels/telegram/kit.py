"""The parts that all of Telegram's jobs share."""

import asyncio
from dataclasses import dataclass
from typing import Any

from agent.tools.context import Caller
from bot.app.assistant import Assistant
from bot.channels.telegram.client import Client
from bot.channels.telegram.flood import Flood
from bot.channels.telegram.people import People
from bot.channels.telegram.places import Groups, private_origin
from bot.channels.telegram.sender import Sender
from bot.turns.host import Host
from memory.store import Store


@dataclass(slots=True)
class Kit:
    assistant: Assistant
    host: Host
    store: Store
    client: Client
    people: People
    groups: Groups
    sender: Sender
    provisional: Sender  # For what may be left out when a chat is busy.
    closing: asyncio.Event

    @classmethod
    def of(cls, assistant: Assistant, client: Client) -> "Kit":
        host, store = assistant.host, assistant.host.store
        flood, groups, people = Flood(store), Groups(store), People(host.settings, store)
        senders = Sender(client, flood, groups), Sender(client, flood, groups, provisional=True)
        return cls(assistant, host, store, client, people, groups, *senders, asyncio.Event())

    def text(self, key: str, language: str, /, **values: Any) -> str:
        caller = Caller(private_origin(self.client.id), language=language)
        return self.host.render(f"telegram.{key}", caller, values)

    async def serves(self, chat: int) -> bool:
        if chat > 0:
            return await self.people.allows(chat)
        group = await self.groups.find(chat)
        return group is not None and group.sponsor is not None and await self.people.allows(group.sponsor)
