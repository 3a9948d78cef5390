"""One request: a new message, or the answer to an approval, and its reply."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Self

from agent.tools.approval import APPROVALS, Approval
from bot.app.assistant import Assistant
from bot.channels.http.openai.stream_buffer import StreamBuffer
from bot.channels.http.openai.threads import Thread
from bot.channels.http.openai.transcript import Pair, Transcript, asking, squeezed
from bot.channels.http.schemas import LONGEST_WAIT
from bot.channels.yes_no import verdict
from bot.errors import AlreadyDone, Invalid, Refusal
from bot.turns.conversation import Conversation
from bot.turns.record import Incoming, Turn, load_turn
from memory.ids import public_id
from memory.origin import Origin


@dataclass(slots=True)
class Completion:
    assistant: Assistant
    transcript: Transcript
    thread: Thread
    turn: Turn
    cursor: str | None = None  # Events up to here are from before an approval.

    @classmethod
    async def start(
        cls, assistant: Assistant, transcript: Transcript, caller: Origin, timezone: str | None
    ) -> Self:
        store, pairs = assistant.host.store, transcript.pairs
        thread = await Thread.take(store, caller, pairs)
        origin = thread.origin
        try:
            if pairs and pairs[-1].approval and (approve := verdict(transcript.text)) is not None:
                return cls(
                    assistant, transcript, thread, *await _answer(assistant, origin, pairs[-1], approve)
                )
            past = transcript.history(origin.speaker, await thread.record(store))
            message = Incoming(
                origin=origin, text=transcript.text, quoted=transcript.pasted, timezone=timezone, history=past
            )
            return cls(assistant, transcript, thread, await assistant.inbox.submit(message))
        except Refusal:
            await thread.leave(store, pairs)  # The client may try again from the same place.
            raise

    @property
    def whereabouts(self) -> str:
        return f"Its result will be at /v1/messages/{self.turn.id}"

    async def pieces(self, streaming: bool) -> AsyncIterator[str]:
        """Together they end with the stored reply. By the last one, `turn` is as it came to rest."""
        buffer = StreamBuffer()
        async for item in self.assistant.inbox.follow(self.turn, LONGEST_WAIT, self.cursor):
            if isinstance(item, Turn):
                self.turn = item
            elif item.data["type"] == "reset":
                buffer.reset()
            elif streaming and item.data["type"] == "text" and (piece := buffer.add(item.data["text"])):
                yield piece
        rest = buffer.finish(await self._reply())
        pairs = [*self.transcript.pairs, Pair.of(self.transcript.text, buffer.sent)]
        await self.thread.leave(self.assistant.host.store, pairs)
        yield rest

    async def _reply(self) -> str:
        store, turn = self.assistant.host.store, self.turn
        if turn.status == "pending" or turn.reply is None:
            return f"This is still under way. {self.whereabouts}"
        approval = await _approval(self.assistant, turn.origin, turn.approval) if not turn.over else None
        if approval is None or approval.approver != "asker":
            return turn.reply
        return asking(turn.reply, approval.key, (await Conversation.load(store, turn.origin)).language)


async def _approval(assistant: Assistant, origin: Origin, key: str | None) -> Approval | None:
    record = await assistant.host.store.get(origin.scope, APPROVALS, key) if key else None
    return Approval.model_validate(record.value) if record else None


async def _answer(assistant: Assistant, origin: Origin, last: Pair, approve: bool) -> tuple[Turn, str | None]:
    """A yes counts only for the very call that the last message showed."""
    store, approval = assistant.host.store, await _approval(assistant, origin, last.approval)
    if approval is None or squeezed(approval.summary) not in squeezed(last.reply):
        raise Invalid("The last assistant message does not show a request that this user can answer.")
    earlier = await store.events(origin.scope, approval.turn, after=None, timeout=0)
    # With no roles: the API key never speaks for an operator.
    asker = origin.model_copy(update={"roles": ()})
    try:
        turn = await assistant.approvals.answer(public_id(origin.scope, approval.key), approve, asker)
    except AlreadyDone as error:
        # Clients retry and regenerate. The same answer again gets the same outcome, and runs nothing.
        settled = await _approval(assistant, origin, approval.key)
        found = await load_turn(store, origin.scope, approval.turn)
        if not (found and settled and settled.status == ("approved" if approve else "denied")):
            raise Invalid(str(error)) from None  # Not 409, which OpenAI's clients retry.
        turn = found[0]
    return turn, earlier[-1].cursor if earlier else None
