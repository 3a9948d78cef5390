"""A way out to chats."""

from typing import Protocol

from memory.outgoing import Outgoing
from memory.store import Job


class Channel(Protocol):
    @property
    def name(self) -> str:
        """As in `Origin.channel`. A process claims a chat's jobs only if it serves that channel."""

    async def deliver(self, outgoing: Outgoing, job: Job) -> None:
        """Raise `Later` to wait, or anything else to be retried. A chat's later messages wait their turn."""
