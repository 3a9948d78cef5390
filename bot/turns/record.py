"""A message and what became of it."""

from typing import Any, Literal

from pydantic import BaseModel

from memory.history import Exchange
from memory.ids import public_id
from memory.origin import Origin
from memory.outgoing import Cited
from memory.store import Emit, Enqueue, Operation, Put, Readable, Store
from memory.usage import Tally

TURNS = "turns"
TURN = "turn"
TASK = "task"
FIRING = "routine.fire"  # The intent of a turn that a routine starts.
RETENTION = 30 * 86_400
_LATEST = 500

Status = Literal["pending", "done", "partial", "waiting_approval", "expired", "cancelled", "failed"]
Path = Literal["pattern", "embedding", "agent", "plan"]
UNFINISHED = ("pending", "waiting_approval")
DIRECT_PATHS = ("pattern", "embedding")


class Incoming(BaseModel):
    origin: Origin
    text: str  # The speaker's own words.
    quoted: str = ""  # Someone else's text that came with them. It is never routed.
    message_id: str | None = None  # The channel's own id, by which a repeat is dropped.
    timezone: str | None = None
    context: dict[str, Any] = {}
    history: list[Exchange] | None = None  # Sent by the client, in place of the stored history.
    intent: str | None = None  # What a button stands for, with `slots`. The router is not asked.
    slots: dict[str, Any] = {}
    replaces: str | None = None  # The key of a turn to undo, since this message is an edit of its text.


class Turn(BaseModel):
    """The stored record of one message: its status, the path that it took, and the reply."""

    key: str
    message: Incoming
    received_at: float
    status: Status = "pending"
    reply: str | None = None
    cause: str | None = None  # Why it failed or stopped early, for the operator.
    markdown: bool = False
    export: bool = False  # The reply stands for an export, which is made when it is read.
    path: Path | None = None
    intent: str | None = None
    confidence: float | None = None
    usage: Tally = Tally()
    seconds: float | None = None  # From arrival to the reply.
    approval: str | None = None  # The key of the approval that it waits, or last waited, for.
    approval_summary: str | None = None
    exchange: str | None = None  # Its key in the chat's history.
    recalled: list[str] = []
    choices: list[str] = []  # Answers that the reply offers.
    sources: list[Cited] = []
    citation: str = ""  # The line that names the sources, in the speaker's language.
    undoable: bool = False
    command: str | None = None
    corrects: str | None = None  # The key of the direct turn that was "not what I meant".
    task: bool = False  # A task has taken it over. The task's key is the turn's.

    @property
    def origin(self) -> Origin:
        return self.message.origin

    @property
    def id(self) -> str:
        return public_id(self.origin.scope, self.key)

    @property
    def over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def scheduled(self) -> bool:
        return self.message.intent == FIRING

    @property
    def direct(self) -> bool:
        return self.path in DIRECT_PATHS

    @property
    def cited_reply(self) -> str:
        """For a channel that has no other place for the sources."""
        return "\n\n".join(filter(None, (self.reply, self.citation)))

    def save(self) -> list[Operation]:
        """The operations that store it. Its watchers are woken when it finishes or waits."""
        value = self.model_dump(mode="json", exclude_defaults=True)
        put = Put(TURNS, self.key, value, ttl=RETENTION if self.over else None)
        return [put] if self.status == "pending" else [put, Emit(self.key, {"type": "result"})]

    def enqueue(self) -> Enqueue:
        """The job that starts it, or carries it on."""
        if self.task:
            return Enqueue(TASK, f"{TASK}:{self.key}", {"turn": self.key}, self.origin.channel)
        return Enqueue(TURN, self.origin.lane(TURN), {"turn": self.key}, self.origin.channel)


async def load_turn(store: Readable, scope: str, key: str) -> tuple[Turn, int] | None:
    """The turn and its record's version."""
    record = await store.get(scope, TURNS, key)
    return (Turn.model_validate(record.value), record.version) if record else None


async def latest_turns(store: Store, origin: Origin, before: str | None = None) -> list[Turn]:
    """This speaker's turns in this chat, newest first. A firing counts only while it is under way."""
    records = await store.scan(origin.scope, TURNS, after=before, reverse=True, limit=_LATEST)
    every = (Turn.model_validate(record.value) for record in records)
    turns = (turn for turn in every if not (turn.scheduled and turn.over))
    return [
        turn for turn in turns if (turn.origin.chat, turn.origin.speaker) == (origin.chat, origin.speaker)
    ]
