"""Which chat a request carries on, given that the protocol names none.

Each reply leaves a ticket under the digest of the talk so far, and the request that brings that talk back
takes it. A ticket serves once, so two conversations never share a chat, however alike they begin.
"""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress

from bot.api.openai.transcript import Pair, squeezed
from bot.turns.conversation import QUESTION_SECONDS
from bot.turns.record import RETENTION
from memory.ids import new_key
from memory.origin import Origin
from memory.store import Conflict, Delete, Expect, Operation, Put, Store

TICKETS = "chat_tickets"


async def take_chat(store: Store, origin: Origin, pairs: Sequence[Pair]) -> Origin:
    """The origin in the chat that ended with these pairs, or else in a new one."""
    prefix = _prefix(origin, pairs)
    tickets = await store.scan(origin.scope, TICKETS, prefix=prefix, reverse=True, limit=8) if pairs else []
    for ticket in tickets:
        with suppress(Conflict):
            taken: list[Operation] = [
                Expect(TICKETS, ticket.key, ticket.version),
                Delete(TICKETS, ticket.key),
            ]
            await store.commit(origin.scope, taken)
            return origin.model_copy(update={"chat": ticket.value["chat"]})
    return origin.model_copy(update={"chat": f"openai-{new_key()}"})


async def leave_ticket(store: Store, origin: Origin, pairs: Sequence[Pair]) -> None:
    ttl = QUESTION_SECONDS if origin.anonymous else RETENTION
    ticket = Put(TICKETS, _prefix(origin, pairs) + new_key(), {"chat": origin.chat}, ttl=ttl)
    await store.commit(origin.scope, [ticket])


def _prefix(origin: Origin, pairs: Sequence[Pair]) -> str:
    # Clients drop old messages, so the last few stand for a user's talk. Unnamed callers share a scope.
    telling = pairs if origin.anonymous else pairs[-2:]
    talk = [(squeezed(pair.text), squeezed(pair.reply), pair.approval) for pair in telling]
    return hashlib.sha256(json.dumps(talk).encode()).hexdigest() + "/"
