"""One request: a new message, or the answer to an approval, and its reply."""

import re
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Self

from agent.tools.approval import stored_approval
from bot.channels.http.openai.stream_buffer import StreamBuffer
from bot.channels.http.openai.threads import Thread
from bot.channels.http.openai.transcript import Pair, Transcript, asking, squeezed
from bot.channels.rest import LONGEST_WAIT
from bot.errors import AlreadyDone, Invalid, Refusal
from bot.turns.approvals import Approvals
from bot.turns.conversation import Conversation
from bot.turns.inbox import Inbox
from bot.turns.record import Incoming, Turn, load_turn
from bot.turns.yes_no import verdict
from memory.ids import public_id
from memory.origin import Origin
from memory.store import Store


@dataclass(slots=True)
class Completion:
    """Submits a request's message, and gives the reply whole or in pieces."""

    store: Store
    inbox: Inbox
    transcript: Transcript
    thread: Thread
    turn: Turn
    cursor: str | None = None  # Events up to here are from before an approval.

    @classmethod
    async def start(
        cls,
        store: Store,
        inbox: Inbox,
        approvals: Approvals,
        transcript: Transcript,
        caller: Origin,
        timezone: str | None,
    ) -> Self:
        pairs = transcript.pairs
        thread = await Thread.take(store, caller, pairs)
        origin = thread.origin
        try:
            if pairs and pairs[-1].approval and (approve := verdict(transcript.text)) is not None:
                answered = await _answer(store, approvals, origin, pairs[-1], approve)
                return cls(store, inbox, transcript, thread, *answered)
            past = transcript.history(origin.speaker, await thread.record(store))
            message = Incoming(
                origin=origin, text=transcript.text, quoted=transcript.pasted, timezone=timezone, history=past
            )
            return cls(store, inbox, transcript, thread, await inbox.submit(message, shown=""))
        except Refusal:
            await thread.leave(store, pairs)  # The client may try again from the same place.
            raise

    @property
    def whereabouts(self) -> str:
        return f"Its result will be at /v1/messages/{self.turn.id}"

    async def pieces(self, streaming: bool) -> AsyncIterator[str]:
        """The reply's text in pieces, ending with the stored reply. `turn` is up to date by the last one."""
        buffer = StreamBuffer()
        async for item in self.inbox.follow(self.turn, LONGEST_WAIT, self.cursor):
            if isinstance(item, Turn):
                self.turn = item
            elif item.data["type"] == "reset":
                buffer.reset()
            elif streaming and item.data["type"] == "text" and (piece := buffer.add(item.data["text"])):
                yield piece
        rest = buffer.finish(await self._reply())
        pairs = [*self.transcript.pairs, Pair.of(self.transcript.text, buffer.sent)]
        await self.thread.leave(self.store, pairs)
        yield rest

    async def _reply(self) -> str:
        store, turn = self.store, self.turn
        if turn.status == "pending" or turn.reply is None:
            return f"This is still under way. {self.whereabouts}"
        approval = await stored_approval(store, turn.origin, turn.approval) if not turn.over else None
        if approval is None or approval.approver != "asker":
            return turn.cited_reply
        return asking(turn.reply, approval.key, (await Conversation.load(store, turn.origin)).language)


async def _answer(
    store: Store, approvals: Approvals, origin: Origin, last: Pair, approve: bool
) -> tuple[Turn, str | None]:
    """A yes counts only for the very call that the last message showed."""
    approval = await stored_approval(store, origin, last.approval)
    if approval is None or not _shows(last.reply, approval.summary):
        raise Invalid("The last assistant message does not show a request that this user can answer.")
    earlier = await store.events(origin.scope, approval.turn, after=None, timeout=0)
    # With no roles: the API key never speaks for an operator.
    asker = origin.model_copy(update={"roles": ()})
    try:
        turn = await approvals.answer(public_id(origin.scope, approval.key), approve, asker)
    except AlreadyDone as error:
        # Clients retry and regenerate. The same answer again gets the same outcome, and runs nothing.
        settled = await stored_approval(store, origin, approval.key)
        found = await load_turn(store, origin.scope, approval.turn)
        if not (found and settled and settled.status == ("approved" if approve else "denied")):
            raise Invalid(str(error)) from None  # Not 409, which OpenAI's clients retry.
        turn = found[0]
    return turn, earlier[-1].cursor if earlier else None


def _shows(reply: str, summary: str) -> bool:
    """To its end: "order: 70" does not show "order: 7"."""
    return re.search(rf"{re.escape(squeezed(summary))}(?![.,]?\w)", squeezed(reply)) is not None
