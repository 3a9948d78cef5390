"""From a person's message to a turn, unless they say /stop first."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.channels.interaction import Declined, Interaction, declining
from bot.channels.locations import location_context
from bot.turns.approvals import Approvals
from bot.turns.conversation import CONVERSATIONS, Conversation
from bot.turns.inbox import Inbox
from bot.turns.record import Incoming, Turn
from memory.ids import key_path
from memory.store import Conflict, Document, Expect, Operation, Put, Store

T = TypeVar("T")
STOP_KEPT = 2 * 86_400
STOP_POLL = 0.25


@dataclass(frozen=True, slots=True)
class Receiver:
    """For a channel that queues what arrives. A /stop is stored, so that it can overtake that queue."""

    store: Store
    inbox: Inbox
    approvals: Approvals
    watch: Callable[[Turn], Operation]  # The channel's job that shows a turn's progress.

    async def submit(
        self, interaction: Interaction, text: str, shown: str | None = "", **details: Any
    ) -> Turn:
        """`shown` is the approval that a yes or a no would answer, as for `Inbox.submit`."""
        origin = interaction.origin
        details["context"] = interaction.context | await location_context(self.store, origin)
        message = Incoming(**{"origin": origin, "text": text, "message_id": interaction.id} | details)
        if interaction.language != Conversation().language:
            # A first "/help" shows no language, so the one that the channel reports is kept.
            first = Conversation(language=interaction.language).save(origin)
            with suppress(Conflict):
                await self.store.commit(origin.scope, [Expect(CONVERSATIONS, first.key, 0), first])
        with declining():
            turn = await self.inbox.submit(message, shown=shown)
        await self.show_progress(interaction, turn)
        return turn

    async def show_progress(self, interaction: Interaction, turn: Turn) -> None:
        """A turn that an operator has approved may be in any scope, and of any channel."""
        if turn.status != "pending" or turn.origin.channel != interaction.origin.channel:
            return
        if turn.origin.scope == interaction.origin.scope:
            interaction.writes.append(self.watch(turn))
        else:
            await self.store.commit(turn.origin.scope, [self.watch(turn)])

    async def submit_unless_stopped(self, interaction: Interaction, text: str, quoted: str = "") -> None:
        if await self._overtaken(interaction):
            raise Declined("stopped")
        turn = await self.submit(interaction, text, quoted=quoted)
        if await self._overtaken(interaction):  # The /stop came just too early to find the turn.
            await self.approvals.cancel(turn)

    async def stoppable(self, interaction: Interaction, work: Coroutine[Any, Any, T]) -> T:
        """Run slow work on a message, such as reading its document, and cancel it on a /stop."""
        task = asyncio.create_task(work)
        try:
            while not (await asyncio.wait([task], timeout=STOP_POLL))[0]:
                if await self._overtaken(interaction):
                    raise Declined("stopped")
            return task.result()
        finally:
            task.cancel()

    async def stop(self, interaction: Interaction) -> None:
        """Call this as a /stop arrives, before it is queued."""
        scope, number = interaction.origin.scope, interaction.number
        if (await self._last_stop(interaction))["message"] >= number:
            return  # The same /stop was delivered twice, and must not stop later messages.
        # The record goes first, for messages that are not turns yet.
        await self.store.commit(scope, [_stop_record(interaction, number, stopped=False)])
        if await self.approvals.stop(interaction.origin):
            await self.store.commit(scope, [_stop_record(interaction, number, stopped=True)])

    async def answer_stop(self, interaction: Interaction) -> None:
        """Call this when the /stop has its turn in the queue. Whatever it stopped says so itself."""
        slipped_through = await self.approvals.stop(interaction.origin)
        if not (slipped_through or (await self._last_stop(interaction))["stopped"]):
            interaction.say("nothing_to_stop")

    async def _overtaken(self, interaction: Interaction) -> bool:
        """Whether a /stop came after this message. If so, it is noted as having stopped something."""
        stop: int = (await self._last_stop(interaction))["message"]
        if stop > interaction.number:
            interaction.writes.append(_stop_record(interaction, stop, stopped=True))
        return stop > interaction.number

    async def _last_stop(self, interaction: Interaction) -> Document:
        none = _stop_record(interaction, 0, stopped=False)
        record = await self.store.get(interaction.origin.scope, none.collection, none.key)
        return (record or none).value


def _stop_record(interaction: Interaction, number: int, stopped: bool) -> Put:
    origin = interaction.origin
    key = key_path(*interaction.series, origin.chat, origin.speaker)
    return Put(f"{origin.channel}-stops", key, {"message": number, "stopped": stopped}, ttl=STOP_KEPT)
