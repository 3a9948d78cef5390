"""What operators do with a handoff: take the chat over, write to it, and hand it back."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.errors import AlreadyDone, NotFound
from bot.turns.conversation import LIVE_CHATS
from bot.turns.handoff.relay import assign, relay
from bot.turns.handoff.request import HANDOFFS, Handoff
from bot.turns.host import Host
from memory import history
from memory.ids import key_path, public_id, split_id
from memory.origin import Origin
from memory.outgoing import Outgoing
from memory.store import Conflict, Delete, Enqueue, Job, Operation, Put

_LOOKING_BACK = 50

Change = Callable[[str, Handoff], Awaitable[list[Operation]]]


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

    async def write(
        self, identifier: str, answer: str, operator: Origin | None = None, once: str | None = None
    ) -> None:
        """It takes the chat over, also from another operator. A repeat with the same `once` does nothing."""

        async def change(key: str, handoff: Handoff) -> list[Operation]:
            handoff.answer, handoff.delivery, handoff.cause = answer, "queued", None
            holding = await self._hold(key, handoff, operator)
            return [*holding, *await self._tell(handoff, "answer", identifier, answer=answer)]

        await self._change(identifier, change, once)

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
            operations = await self._release(key, handoff, "timed_out")
            if await self._is_unanswered(handoff):
                handoff.status = "waiting"
            return operations

        with suppress(NotFound):
            await self._change(public_id(job.scope, payload["key"]), change)

    async def note_delivery(self, outgoing: Outgoing, cause: str | None) -> None:
        """Record how an operator's message fared, if this is one. With a `cause` the handoff waits again."""
        if outgoing.kind != "handoff" or not (identifier := outgoing.data.get("answers")):
            return

        async def change(key: str, handoff: Handoff) -> list[Operation]:
            handoff.delivery, handoff.cause = "dropped" if cause else "sent", cause
            if not cause:
                return []
            released = [_unmark(handoff)] if handoff.status == "live" else []
            handoff.status, handoff.touched_at = "waiting", 0
            told = relay(identifier, handoff.origin, "dropped", cause=cause)
            return [*released, Delete(history.HISTORY, outgoing.data["history"]), told]

        with suppress(NotFound):  # It was dismissed or erased meanwhile.
            await self._change(identifier, change)

    async def _change(self, identifier: str, change: Change, once: str | None = None) -> None:
        while True:
            key, handoff, version = await self.find(identifier)
            operations = await change(key, handoff)
            with suppress(Conflict):
                checked = [*handoff.save(key, version), *operations]
                await self.host.store.commit(handoff.origin.scope, checked, key=once)
                return

    async def _hold(self, key: str, handoff: Handoff, operator: Origin | None) -> list[Operation]:
        origin, was_live = handoff.origin, handoff.status == "live"
        identifier, handoff.status = public_id(origin.scope, key), "live"
        # The mark outlasts the time limit a little, so that the bot comes back even if the job is lost.
        mark = Put(
            LIVE_CHATS, _place(origin), {"id": identifier}, ttl=self.host.settings.handoff_seconds + 60
        )
        operations = [] if was_live else await self._set_others_aside(key, origin)
        # Writing on the admin pages does not cut off the messenger, since one person may use both.
        if operator or not was_live:
            operations.append(assign(identifier, origin, operator, was_live))
        return [*operations, mark, handoff.touch(key)]

    async def _set_others_aside(self, key: str, origin: Origin) -> list[Operation]:
        """The same user's other requests: none stays live, and none says later that nobody has come."""
        operations: list[Operation] = []
        for record in await self.host.store.scan(origin.scope, HANDOFFS):
            other = Handoff.model_validate(record.value)
            if record.key != key and other.is_of(origin) and other.status != "closed":
                operations += await self._release(record.key, other) if other.status == "live" else []
                other.touched_at = 0
                operations += other.save(record.key, record.version)
        return operations

    async def _is_unanswered(self, handoff: Handoff) -> bool:
        """Whether the operator has written nothing, or the user had the last word."""
        for said in reversed(await history.recent(self.host.store, handoff.origin, _LOOKING_BACK)):
            if said.turn == handoff.turn:  # The operator's messages are filed under the turn that asked.
                break
            if said.speaker == handoff.origin.speaker and not said.reply:
                return True
        return handoff.answer is None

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
    return Delete(LIVE_CHATS, _place(handoff.origin))


def _place(origin: Origin) -> str:
    return key_path(origin.chat, origin.speaker)
