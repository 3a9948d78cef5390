"""One message or tap from one person, while a channel deals with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from agent.tools.context import Caller
from bot.errors import AlreadyDone, Forbidden, Invalid, NotFound, TooLarge, TooMany
from bot.turns.host import Host
from bot.turns.inbox import MAX_TEXT
from memory import history
from memory.ids import new_key
from memory.origin import OPERATOR, Origin
from memory.outgoing import Outgoing
from memory.store import Operation


class Declined(Exception):
    """Raised in place of starting a turn. The sender is told the text with this key."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key)
        self.key, self.values = key, values


@contextmanager
def declining() -> Iterator[None]:
    """Turns the refusal of a message, or of an approval's answer, into a text for the sender."""
    try:
        yield
    except TooLarge:
        raise Declined("too_long", limit=MAX_TEXT) from None
    except TooMany as error:
        raise Declined("too_many", seconds=round(error.retry_after) + 1) from None
    except Invalid:
        raise Declined("unsupported") from None
    except AlreadyDone:
        raise Declined("settled") from None
    except Forbidden:
        raise Declined("not_yours") from None
    except NotFound:
        raise Declined("stale") from None


def channel_text(host: Host, origin: Origin, language: str, key: str, /, **values: Any) -> str:
    return host.render(f"{origin.channel}.{key}", Caller(origin, language=language), values)


@dataclass(slots=True)
class Interaction:
    """Who acted, and what the channel itself says back. The caller commits `writes` to the origin's scope."""

    host: Host
    origin: Origin
    language: str
    series: tuple[str, ...]  # Names the run of messages, such as one bot's in one chat, that `number` counts.
    number: int
    writes: list[Operation] = field(default_factory=list)
    context: dict[str, Any] = field(default_factory=dict)  # What the channel has verified, for tools.

    @property
    def id(self) -> str:
        """The same when the channel passes a message on twice."""
        return f"{':'.join(self.series)}/{self.number}"

    @property
    def operator(self) -> bool:
        return OPERATOR in self.origin.roles

    def text(self, key: str, /, **values: Any) -> str:
        return channel_text(self.host, self.origin, self.language, key, **values)

    def say(self, key: str, kind: str = "notice", /, **values: Any) -> None:
        text = self.text(key, **values)
        self.writes.append(Outgoing(origin=self.origin, text=text, kind=kind, reply_to=self.id).enqueue())

    def say_and_note(self, key: str, /, *, untrusted: bool = False, **values: Any) -> None:
        """Also puts it in the chat's history."""
        self.say(key, **values)
        self.writes.append(history.append_notice(self.origin, new_key(), self.text(key, **values), untrusted))

    async def seldom(self, name: str, seconds: float) -> bool:
        """True once in that many seconds for this person here, so that a flood gets one answer."""
        uses, _ = await self.host.store.count(f"{name}/{self.origin.scope}/{self.origin.speaker}", seconds)
        return uses == 1
