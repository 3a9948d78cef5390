"""A turn while a job works on it."""

import asyncio
import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Self
from zoneinfo import ZoneInfo

from agent.journal import Journal
from agent.run import Run
from agent.tools.approval import Approval
from bot.turns.cancellation import CANCELS
from bot.turns.conversation import Conversation, LastTurn, OpenQuestion
from bot.turns.host import Host, speakers_places
from bot.turns.record import Path, Status, Turn, load_turn
from bot.turns.stream import Stream
from languages import BASE, readers, rule
from memory.encoder.base import Vectors
from memory.origin import Origin
from memory.store import Job, Operation, Place, Prefetched
from router import Situation

_ENDS_ASKING = re.compile(r"[?？][^\n]{0,120}\Z")


def opening_places(turn: Turn) -> list[Place]:
    """What opening a turn reads, besides its own record and its journal."""
    return [(CANCELS, turn.key), *speakers_places(turn.origin)]


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    status: Status = "done"
    markdown: bool = False  # A model wrote it.
    cause: str | None = None  # Why it failed or stopped early, for the operator.
    question: OpenQuestion | None = None
    last: LastTurn | None = None  # What the next message may follow up.
    approval: Approval | None = None
    export: bool = False  # The reader gets all that the scope holds, in place of the text.

    @property
    def asks(self) -> bool:
        """Whether the agent ended on a question of its own."""
        return (
            self.markdown and not self.question and _ENDS_ASKING.search(self.text[-200:].rstrip()) is not None
        )

    @property
    def choices(self) -> list[str]:
        return [choice.label for choice in self.question.choices] if self.question else []


@dataclass(slots=True)
class ActiveTurn:
    """A stored turn with all that answering it needs: the journal, the chat's state and the stream."""

    host: Host
    turn: Turn
    version: int
    conversation: Conversation
    run: Run
    stream: Stream
    request: str  # What is being answered: the message, or after "not what I meant" the earlier one.
    stored_conversation: Conversation  # As it was loaded. An edit of a message starts from less.
    stopped: bool  # It was cancelled before this job began.
    tried: list[str] = field(default_factory=list)  # Wrong direct answers, which the agent must not repeat.
    writes: list[Operation] = field(default_factory=list)  # Committed together with the reply.
    vector: Vectors | None = None  # The request's, once it has gone to the agent.

    @classmethod
    async def open(cls, host: Host, job: Job) -> Self | None:
        """None when there is nothing to do: the turn is over, or its scope was erased."""
        store, key = host.store, job.payload["turn"]
        found = await load_turn(Prefetched(store, job.scope, job.records), job.scope, key)
        if found is None or found[0].over:
            return None
        turn, version = found
        message = turn.message
        if job.records:  # It was taken as its message was stored, so it has no steps yet.
            records, journal = job.records, Journal(store, job, key, {})
        else:
            reads = store.get_many(job.scope, opening_places(turn)), Journal.load(store, job, key)
            records, journal = await asyncio.gather(*reads)
        caller, conversation = await host.speaker(turn.origin, Prefetched(store, job.scope, records))
        zone = ZoneInfo(message.timezone) if message.timezone else caller.zone
        caller = replace(caller, turn=turn.key, zone=zone, context=message.context, said=message.text)
        stream = Stream(host.store, job.scope, turn.key)
        run = Run(caller, journal, stream.emit, [message.text])
        if job.attempt > 1:
            await stream.emit({"type": "reset"})
        stopped = records[CANCELS, key] is not None
        return cls(host, turn, version, conversation, run, stream, message.text, conversation, stopped)

    @property
    def origin(self) -> Origin:
        return self.turn.origin

    @property
    def situation(self) -> Situation:
        caller = self.run.caller
        asked, previous = self.conversation.asked, self.conversation.previous
        return Situation(datetime.now(UTC), caller.zone, caller.language, asked, previous, in_chat=True)

    def amend_caller(self, **fields: Any) -> None:
        self.run.caller = replace(self.run.caller, **fields)

    def set_path(self, path: Path, intent: str | None = None, confidence: float | None = None) -> None:
        self.turn.path, self.turn.intent, self.turn.confidence = path, intent, confidence

    def says(self, name: str, words: str) -> bool:
        """Whether a command's words are those of this rule, in English or in the user's language."""
        return bool(rule(name, BASE, *readers(words, self.run.caller.language)).fullmatch(words))

    def text(self, key: str, /, **values: Any) -> str:
        return self.host.render(key, self.run.caller, {"said": self.request} | values)
