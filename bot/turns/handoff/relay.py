"""Keeps the operator who has a handoff informed in their own chat, such as Telegram's."""

from dataclasses import dataclass
from typing import Any

from bot.turns.host import Host
from memory import history
from memory.origin import SYSTEM, Origin
from memory.outgoing import Outgoing
from memory.store import Delete, Enqueue, Job, Put

# Both kinds of job share one lane, so a message always goes to whoever had the chat when it was written.
RELAY, ASSIGN = "handoff-relay", "handoff-assign"
# Each handoff's operator. The system's scope keeps them out of the user's export.
HOLDERS = "handoff-holders"
_KEPT_AFTERWARDS = 86_400  # A message may still fail to be delivered when the handoff has ended.
_EXCHANGES = 8


def relay(handoff: str, origin: Origin, key: str, **values: Any) -> Enqueue:
    """A job that sends the text `handoff.<key>` to the operator who has this handoff."""
    payload = {"id": handoff, "key": key, "values": values | {"who": origin.described}}
    return Enqueue(RELAY, origin.lane(RELAY), payload)


def assign(handoff: str, origin: Origin, operator: Origin | None, was_live: bool) -> Enqueue:
    """A job that names the operator's chat, or none for the admin pages."""
    chats = {"origin": origin.model_dump(), "operator": operator and operator.model_dump()}
    return Enqueue(ASSIGN, origin.lane(RELAY), {"id": handoff, "was_live": was_live, **chats})


@dataclass(frozen=True, slots=True)
class Relay:
    host: Host

    async def relay(self, job: Job) -> None:
        if holder := await self._holder(job):
            await self._send(job, holder, job.payload["key"], **job.payload["values"])

    async def assign(self, job: Job) -> None:
        store, payload = self.host.store, job.payload
        if payload["operator"] is None:
            await store.commit(SYSTEM, [Delete(HOLDERS, _key(job))])
            return
        origin, operator = (Origin.model_validate(payload[name]) for name in ("origin", "operator"))
        former = await self._holder(job) if payload["was_live"] else None
        if former is None or (former.scope, former.chat) != (operator.scope, operator.chat):
            past = [dict(one) for one in await history.recent(store, origin, _EXCHANGES)]
            await self._send(job, operator, "taken", who=origin.described, history=past)
            if former:
                await self._send(job, former, "passed", who=origin.described, operator=operator.described)
        ttl = self.host.settings.handoff_seconds + _KEPT_AFTERWARDS
        await store.commit(SYSTEM, [Put(HOLDERS, _key(job), payload["operator"], ttl=ttl)])

    async def _holder(self, job: Job) -> Origin | None:
        record = await self.host.store.get(SYSTEM, HOLDERS, _key(job))
        return Origin.model_validate(record.value) if record else None

    async def _send(self, job: Job, chat: Origin, key: str, **values: Any) -> None:
        text = self.host.render(f"handoff.{key}", await self.host.caller(chat), values)
        data = {"handoff": job.payload["id"], "live": key in ("taken", "message")}
        outgoing = Outgoing(origin=chat, text=text, kind="alert", data=data)
        await self.host.store.commit(chat.scope, [outgoing.enqueue()], key=f"relay:{job.id}:{key}")


def _key(job: Job) -> str:
    """The handoff's id without its scope, since erasing a user does not reach `HOLDERS`."""
    return str(job.payload["id"]).partition(".")[0]
