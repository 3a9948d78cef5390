"""Asking for an approval and settling it. No job runs meanwhile: the answer queues the turn again."""

import time
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel

from agent.tools.approval import APPROVALS, Approval, stored_approval
from bot.errors import AlreadyDone, Forbidden, NotFound
from bot.turns.cancellation import cancel_flag
from bot.turns.conversation import Conversation
from bot.turns.record import RETENTION, TURNS, Turn, latest_turns, load_turn
from memory.ids import public_id, split_id
from memory.origin import OPERATOR, Origin
from memory.store import Conflict, Enqueue, Expect, Job, Operation, Put, Store

EXPIRE = "expire"
ALERT = "alert"

Verdict = Literal["approved", "denied", "expired", "cancelled"]


class Alert(BaseModel):
    """Tells the operators that something waits for them."""

    kind: Literal["approval", "handoff"]
    id: str
    origin: Origin
    summary: str

    def enqueue(self) -> Enqueue:
        return Enqueue(ALERT, ALERT, self.model_dump(mode="json"))


def request_approval(turn: Turn, approval: Approval, seconds: float) -> list[Operation]:
    turn.approval, turn.approval_summary = approval.key, approval.summary
    if approval.expires_at:  # It is stored already, and still waits.
        return []
    approval.expires_at = time.time() + seconds
    identifier = public_id(turn.origin.scope, approval.key)
    operations: list[Operation] = [
        _saved(approval),
        Enqueue(EXPIRE, EXPIRE, {"id": identifier}, due=approval.expires_at),
    ]
    if approval.approver == "operator":
        operations.append(
            Alert(kind="approval", id=identifier, origin=turn.origin, summary=approval.summary).enqueue()
        )
    return operations


class Approvals:
    """Settles what a turn waits for: a yes, a no, its expiry, or the user's wish to stop it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def answer(self, identifier: str, approve: bool, by: Origin) -> Turn:
        """An answer from a chat: the asker's own, or an operator's."""
        return await self._settle(identifier, *await self._decision(identifier, approve, by))

    async def answering(self, identifier: str, approve: bool, by: Origin) -> tuple[Turn, list[Operation]]:
        """As `answer`, but the caller commits the operations, in the turn's scope."""
        return await self._settling(identifier, *await self._decision(identifier, approve, by))

    async def last_asked(self, origin: Origin) -> str | None:
        """The approval that this speaker's last message here waits for, if it is theirs to give."""
        turns = await latest_turns(self._store, origin)
        approval = await stored_approval(self._store, origin, turns[0].approval) if turns else None
        if approval and approval.status == "pending" and approval.approver == "asker":
            # While an operator has the chat, a "yes" is the answer to their question.
            taken_over = (await Conversation.load(self._store, origin)).handoff
            return None if taken_over else public_id(origin.scope, approval.key)
        return None

    async def answer_as_admin(self, identifier: str, approve: bool) -> Turn:
        approval, _ = await self._load(identifier)
        if approve and approval.approver == "asker":
            raise Forbidden("Only the person who asked can approve this; an operator can only deny it.")
        return await self._settle(identifier, "approved" if approve else "denied", "admin")

    async def cancel(self, turn: Turn) -> None:
        """Cancel a turn wherever it stands: queued, running or waiting."""
        await self._store.commit(turn.origin.scope, cancel_flag(turn))
        found = await load_turn(self._store, turn.origin.scope, turn.key)
        if found and found[0].status == "waiting_approval" and found[0].approval:
            with suppress(AlreadyDone, NotFound):
                await self._settle(public_id(turn.origin.scope, found[0].approval), "cancelled")

    async def stop(self, origin: Origin, before: str | None = None) -> int:
        """Cancel all that this speaker has under way in this chat, and say how much that was."""
        turns = [turn for turn in await latest_turns(self._store, origin, before) if not turn.over]
        for turn in turns:  # Newest first, so that none starts as the one before it ends.
            await self.cancel(turn)
        return len(turns)

    async def expire(self, job: Job) -> None:
        with suppress(AlreadyDone, NotFound):
            await self._settle(job.payload["id"], "expired")

    async def _decision(self, identifier: str, approve: bool, by: Origin) -> tuple[Verdict, str]:
        approval, _ = await self._load(identifier)
        is_asker = (by.scope, by.speaker) == (approval.origin.scope, approval.origin.speaker)
        if approval.approver == "operator" and OPERATOR not in by.roles:
            if not is_asker:
                raise NotFound("There is no such approval.")
            raise Forbidden("Only an operator can answer this approval.")
        if approval.approver == "asker" and not is_asker:
            if by.scope != approval.origin.scope:
                raise NotFound("There is no such approval.")
            raise Forbidden("Only the person who asked can answer this approval.")
        return "approved" if approve else "denied", f"{by.scope} {by.speaker}"

    async def _settle(self, identifier: str, verdict: Verdict, by: str | None = None) -> Turn:
        while True:
            turn, operations = await self._settling(identifier, verdict, by)
            with suppress(Conflict):  # Of two answers at once, the second reads again and is refused.
                await self._store.commit(turn.origin.scope, operations)
                return turn

    async def _settling(
        self, identifier: str, verdict: Verdict, by: str | None
    ) -> tuple[Turn, list[Operation]]:
        approval, version = await self._load(identifier)
        if approval.status != "pending":
            raise AlreadyDone(f"This request was already {approval.status}.")
        if by and time.time() > approval.expires_at:
            raise AlreadyDone("This request has expired.")
        if (found := await load_turn(self._store, approval.origin.scope, approval.turn)) is None:
            raise NotFound("There is no such approval.")
        turn, turn_version = found
        approval.status, approval.decided_by = verdict, by
        turn.status, turn.reply = "pending", None
        checks = [Expect(APPROVALS, approval.key, version), Expect(TURNS, turn.key, turn_version)]
        return turn, [*checks, _saved(approval), *turn.save(), turn.enqueue()]

    async def _load(self, identifier: str) -> tuple[Approval, int]:
        place = split_id(identifier)
        record = await self._store.get(place[0], APPROVALS, place[1]) if place else None
        if record is None:
            raise NotFound("There is no such approval.")
        return Approval.model_validate(record.value), record.version


def _saved(approval: Approval) -> Put:
    ttl = None if approval.status == "pending" else RETENTION
    return Put(APPROVALS, approval.key, approval.model_dump(mode="json"), ttl=ttl)
