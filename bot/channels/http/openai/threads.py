"""Which chat a request carries on, given that the protocol names none.

After each reply we store a ticket: the chat's name, under a digest of the messages so far. The next request
repeats those messages, so it finds the ticket and uses it up. Two conversations that begin alike therefore
never share a chat. A used ticket leaves a stub, by which a client that regenerates or edits a message still
finds the chat that it branched from.
"""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from bot.channels.http.openai.transcript import Pair, squeezed
from bot.turns.brief import EXCHANGES
from bot.turns.conversation import QUESTION_SECONDS
from bot.turns.record import RETENTION
from memory import history
from memory.history import Exchange
from memory.ids import new_key
from memory.origin import Origin
from memory.store import Conflict, Delete, Expect, Operation, Put, Store, StoreError

TICKETS = "chat_tickets"  # A ticket's key is "<digest>/<key>", and a stub's is the digest alone.
_MOST_BRANCHINGS = 8


@dataclass(frozen=True, slots=True)
class Thread:
    origin: Origin
    earlier: list[str]  # The chats that it branched from, the latest first.

    @classmethod
    async def take(cls, store: Store, caller: Origin, pairs: Sequence[Pair]) -> Self:
        """The chat that ended with these pairs, or else a new one."""
        scope, digest = caller.scope, _digest(caller, pairs)
        fresh = caller.model_copy(update={"chat": f"openai-{new_key()}"})
        if digest is None:
            return cls(fresh, [])
        for ticket in await store.scan(scope, TICKETS, prefix=f"{digest}/", reverse=True, limit=8):
            taken: list[Operation] = [
                Expect(TICKETS, ticket.key, ticket.version),
                Delete(TICKETS, ticket.key),
                Put(TICKETS, digest, ticket.value, ttl=_kept(caller)),
            ]
            with suppress(Conflict):
                await store.commit(scope, taken)
                origin = caller.model_copy(update={"chat": ticket.value["chat"]})
                return cls(origin, ticket.value.get("earlier", []))
        stub = await store.get(scope, TICKETS, digest)
        earlier = [stub.value["chat"], *stub.value.get("earlier", [])] if stub else []
        return cls(fresh, earlier[:_MOST_BRANCHINGS])

    async def record(self, store: Store) -> list[Exchange]:
        """What the bot itself knows of this talk, oldest first."""
        places = (self.origin.model_copy(update={"chat": chat}) for chat in reversed(self.earlier))
        return [
            one
            for place in (*places, self.origin)
            for one in await history.recent(store, place, 2 * EXCHANGES)
        ]

    async def leave(self, store: Store, pairs: Sequence[Pair]) -> None:
        if (digest := _digest(self.origin, pairs)) is None:
            return
        value = {"chat": self.origin.chat, "earlier": self.earlier}
        with suppress(StoreError):  # A lost ticket only starts a new chat. A lost reply would be asked again.
            ticket = Put(TICKETS, f"{digest}/{new_key()}", value, ttl=_kept(self.origin))
            await store.commit(self.origin.scope, [ticket])


def _kept(origin: Origin) -> float:
    return QUESTION_SECONDS if origin.anonymous else RETENTION


def _digest(origin: Origin, pairs: Sequence[Pair]) -> str | None:
    talk = [(squeezed(pair.text), squeezed(pair.reply), pair.approval) for pair in pairs if pair.reply]
    # Clients drop old messages, so the last few stand for a user's talk. Unnamed callers share a scope.
    telling = talk if origin.anonymous else talk[-2:]
    return hashlib.sha256(json.dumps(telling).encode()).hexdigest() if talk else None
