"""What operators do with a handoff: take the chat over, write to it, and hand it back."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.errors import AlreadyDone, NotFound
from bot.turns.conversation import LIVE_CHATS
from bot.turns.handoff.request import HANDOFFS, RETENTION, Handoff
from bot.turns.host import Host
from memory import history
from memory.ids import key_path, public_id, split_id
from memory.origin import SYSTEM, Origin
from memory.outgoing import Outgoing
from memory.store import Conflict, Delete, Enqueue, Expect, Job, Operation, Put

RELAY = "handoff-relay"
# The chat of the operator who has a handoff. It is kept in the system's scope, out of the user's export.
HOLDERS = "handoff-holders"

Change = Callable[[str, Handoff], Awaitable[list[Operation]]]


def relay(handoff: str, origin: Origin, key: str, **values: Any) -> Enqueue:
    """A job that sends the text `handoff.<key>` to the chat of the operator who has this handoff."""
    who = f"{origin.speaker_name} ({origin.scope})" if origin.speaker_name else origin.scope
    return Enqueue(RELAY, origin.lane(RELAY), {"id": handoff, "key": key, "values": values | {"who": who}})


@dataclass(frozen=True, slots=True)
class Desk:
    """`operator` is always the chat that the operator acts from, or None for the admin API."""

    host: Host

    async def find(self, identifier: str) -> tuple[str, Handoff, int]:
        """The handoff with its key and its record's version."""
        place = split_id(identifier)
        record = await self.host.store.get(place[0], HANDOFFS, place[1]) if place else None
        if record is None:
            raise NotFound("There is no such handoff.")
        return record.key, Handoff.model_validate(record.value), record.version

    async def take(self, identifier: str, operator: Origin | None = None) -> None:
        async def change(key: str, handoff: Handoff) -> list[Operation]:
            if handoff.status == "live":
                raise AlreadyDone("An operator has this chat already.")
            return [*await self._hold(key, handoff, operator), *await self._tell(handoff, "joined")]

        await self._change(identifier, change)

    async def write(self, identifier: str, answer: str, operator: Origin | None = None) -> None:
        """Writing takes the chat over, from the bot or from another operator."""

        async def change(key: str, handoff: Handoff) -> list[Operation]:
            handoff.answer, handoff.delivery, handoff.cause = answer, "queued", None
            holding = await self._hold(key, handoff, operator)
            return [*holding, *await self._tell(handoff, "answer", identifier, answer=answer)]

        await self._change(identifier, change)

    async def hand_back(self, identifier: str) -> None:
        async def change(key: str, handoff: Handoff) -> list[Operation]:
            if handoff.status != "live":
                raise AlreadyDone("The bot has this chat already.")
            return await self._release(key, handoff, "handed_back")

        await self._change(identifier, change)

    async def dismiss(self, identifier: str) -> None:
        with suppress(AlreadyDone):
            await self.hand_back(identifier)
        key, handoff, _ = await self.find(identifier)
        await self.host.store.commit(handoff.origin.scope, [Delete(HANDOFFS, key)])

    async def leave(self, identifier: str) -> None:
        """The user goes back to the bot."""

        async def change(key: str, handoff: Handoff) -> list[Operation]:
            return await self._release(key, handoff) if handoff.status == "live" else []

        with suppress(NotFound):
            await self._change(identifier, change)

    async def time_out(self, job: Job) -> None:
        """The job comes at once, and then again when the time is up."""
        store, payload = self.host.store, job.payload
        if (due := payload["at"] + self.host.settings.handoff_seconds) > time.time():
            later = Enqueue(job.kind, job.lane, payload, due=due)
            await store.commit(job.scope, [later], job=job, finish=True)
            return

        async def change(key: str, handoff: Handoff) -> list[Operation]:
            if handoff.touched_at != payload["at"] or handoff.status == "closed":
                return []
            handoff.touched_at = 0
            if handoff.status == "waiting":
                return await self._tell(handoff, "nobody_yet")
            said = await history.recent(store, handoff.origin, 1)
            operations = await self._release(key, handoff, "timed_out")
            # The user may have had the last word, or no word at all from the operator.
            if handoff.answer is None or (said and not said[0].reply):
                handoff.status = "waiting"
            return operations

        with suppress(NotFound):
            await self._change(public_id(job.scope, payload["key"]), change)

    async def relay(self, job: Job) -> None:
        host, identifier, key = self.host, job.payload["id"], job.payload["key"]
        if holder := await host.store.get(SYSTEM, HOLDERS, identifier):
            chat = Origin.model_validate(holder.value)
            text = host.render(f"handoff.{key}", await host.caller(chat), job.payload["values"])
            data = {"handoff": identifier, "live": key in ("taken", "message")}
            outgoing = Outgoing(origin=chat, text=text, kind="alert", data=data)
            await host.store.commit(chat.scope, [outgoing.enqueue()], key=f"relay:{job.id}")

    async def note_delivery(self, outgoing: Outgoing, cause: str | None) -> None:
        """Record how an operator's message fared, if this is one. With a `cause` the handoff waits again."""
        if outgoing.kind != "handoff" or not (identifier := outgoing.data.get("answers")):
            return

        async def change(key: str, handoff: Handoff) -> list[Operation]:
            handoff.delivery, handoff.cause = "dropped" if cause else "sent", cause
            if not cause:
                return []
            handoff.status, handoff.touched_at = "waiting", 0
            told = relay(identifier, handoff.origin, "dropped", cause=cause)
            return [_unmark(handoff), Delete(history.HISTORY, outgoing.data["history"]), told]

        with suppress(NotFound):  # It was dismissed or erased meanwhile.
            await self._change(identifier, change)

    async def _change(self, identifier: str, change: Change) -> None:
        while True:
            key, handoff, version = await self.find(identifier)
            operations = await change(key, handoff)
            put = Put(HANDOFFS, key, handoff.model_dump(mode="json"), ttl=RETENTION)
            with suppress(Conflict):
                checked = [Expect(HANDOFFS, key, version), put, *operations]
                await self.host.store.commit(handoff.origin.scope, checked)
                return

    async def _hold(self, key: str, handoff: Handoff, operator: Origin | None) -> list[Operation]:
        store, origin = self.host.store, handoff.origin
        identifier, place = public_id(origin.scope, key), key_path(origin.chat, origin.speaker)
        # The mark outlasts the time limit a little, so that the bot comes back even if the job is lost.
        ttl = self.host.settings.handoff_seconds + 60
        operations: list[Operation] = [
            Put(LIVE_CHATS, place, {"id": identifier}, ttl=ttl),
            handoff.touch(key),
        ]
        if (mark := await store.get(origin.scope, LIVE_CHATS, place)) and mark.value["id"] != identifier:
            await self.leave(mark.value["id"])  # The same user's other request, for the same chat.
        if operator:
            await store.commit(SYSTEM, [Put(HOLDERS, identifier, operator.model_dump(), ttl=ttl)])
        elif handoff.status != "live":
            await store.commit(SYSTEM, [Delete(HOLDERS, identifier)])
        if operator and handoff.status != "live":
            past = [
                one.model_dump(include={"text", "reply"}) for one in await history.recent(store, origin, 8)
            ]
            operations.append(relay(identifier, origin, "taken", history=past))
        handoff.status = "live"
        return operations

    async def _release(self, key: str, handoff: Handoff, notice: str | None = None) -> list[Operation]:
        handoff.status, origin = "closed", handoff.origin
        told = await self._tell(handoff, notice) if notice else []
        return [_unmark(handoff), *told, relay(public_id(origin.scope, key), origin, "ended")]

    async def _tell(self, handoff: Handoff, key: str, answers: str = "", **values: Any) -> list[Operation]:
        origin = handoff.origin
        text = self.host.render(f"handoff.{key}", await self.host.caller(origin), values)
        said = history.append_notice(origin, handoff.turn, text, untrusted=False)
        data = {"answers": answers, "history": said.key} if answers else {}
        return [said, Outgoing(origin=origin, text=text, kind="handoff", data=data).enqueue()]


def _unmark(handoff: Handoff) -> Delete:
    return Delete(LIVE_CHATS, key_path(handoff.origin.chat, handoff.origin.speaker))
