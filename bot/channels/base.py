"""What a channel must do, and may."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from bot.channels.access import Access
from memory.outgoing import Outgoing
from memory.queue import Pool
from memory.store import Job

if TYPE_CHECKING:
    from fastapi import APIRouter


class Unreachable(Exception):
    """No retry would get a message to this chat. The text says why, for the operator."""


class Channel(ABC):
    """A way in which people reach the bot, such as a messenger or an API.

    It receives through `routes` or `receive`, and hands each message to the `Inbox`. It stops turns through
    `Approvals`. A messenger gets both, with the usual commands and buttons, from `Receiver` and `Actions`.
    """

    name: str  # As in `Origin.channel`. A process claims a chat's jobs only if it serves that channel.
    access = Access()  # Who gets in, how they are invited, and where the operators are.
    roles: ClassVar[tuple[str, ...]] = ()  # Those that all its users have, and so their routines.
    buttons: ClassVar[bool] = False  # Without them, a reply's text lists its choices by number.
    lists_sources: ClassVar[bool] = False  # Otherwise a reply's text ends with a line that names them.

    @abstractmethod
    async def deliver(self, outgoing: Outgoing, job: Job) -> None:
        """Send a message with its actions.

        Raise `Later` to wait, `Unreachable` to drop it, or anything else to be retried.
        """

    def routes(self) -> Sequence["APIRouter"]:
        """Its part of the HTTP server."""
        return ()

    def pools(self) -> Sequence[Pool]:
        """Jobs of its own."""
        return ()

    async def start(self) -> None:  # noqa: B027
        """Get ready while the other channels already serve. A `SetupError` stops the process."""

    async def receive(self) -> None:  # noqa: B027
        """Fetch messages until cancelled."""

    async def close(self) -> None:  # noqa: B027
        """Called once its jobs have ended."""
