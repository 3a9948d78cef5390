"""The one commit that ends a turn's job: the reply, the history, the counts and what follows."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass

from agent.react.steps import spent
from agent.reflector import Reflector
from bot.config.redaction import LOGGED
from bot.telemetry.metrics import Metrics
from bot.turns.active import ActiveTurn, Answer
from bot.turns.approvals import request_approval
from bot.turns.conversation import Conversation
from bot.turns.export import FILE_NAME
from bot.turns.questions import numbered
from bot.turns.record import TURNS, Turn
from memory import history, usage
from memory.history import HISTORY, Exchange
from memory.ids import public_id
from memory.outgoing import Outgoing
from memory.store import Delete, Emit, Expect, Operation
from memory.usage import Tally


@dataclass(frozen=True, slots=True)
class Committer:
    """Stores a turn's answer together with all that follows from it, so that a crash loses none of it."""

    reflector: Reflector
    metrics: Metrics
    follow_ups: Callable[[ActiveTurn], list[Operation]]  # Jobs that the parts above, such as learning, want.
    polled: Collection[str]  # Channels whose clients fetch their replies, so that none is delivered.
    with_buttons: Collection[str]  # Channels that show a reply's choices themselves.

    async def commit(self, active: ActiveTurn, answer: Answer) -> None:
        answer = answer if active.origin.channel in self.with_buttons else numbered(answer)
        events = await active.stream.close()
        unsent = [] if active.turn.direct else [Emit(active.turn.key, event) for event in events]
        await active.run.journal.commit([*unsent, *self.operations(active, answer)], finish=True)
        turn = active.turn
        if turn.status != "pending":
            # The time that a person took to approve is not the bot's latency.
            timed = turn.status == "waiting_approval" or not turn.approval
            path = "routine" if turn.scheduled else turn.path or "none"
            self.metrics.turn(path, turn.status, turn.seconds or 0, timed)

    def operations(self, active: ActiveTurn, answer: Answer) -> list[Operation]:
        turn, origin = active.turn, active.origin
        # The check fails if the scope was erased meanwhile, so nothing is written back.
        operations: list[Operation] = [Expect(TURNS, turn.key, active.version), *active.writes]
        turn.status, turn.reply, turn.markdown = answer.status, answer.text, answer.markdown
        turn.export, turn.choices = answer.export, answer.choices
        turn.cause = answer.cause and LOGGED(answer.cause)[:2_000]
        turn.seconds = round(time.time() - turn.received_at, 4)
        turn.usage = spent(active.run)
        turn.undoable = any(call.undoable for call in active.run.calls().values())
        if answer.approval:
            operations += request_approval(turn, answer.approval, active.host.settings.approval_seconds)
        exchange = _exchange(active, answer)
        silent = turn.scheduled and not answer.text
        if not (origin.anonymous or answer.export or silent):
            operations += _into_history(turn, exchange)
        operations += turn.save()
        # The chat went on while a task ran, so the task's copy of its state is stale and is not saved.
        # A routine is no part of the conversation at all.
        beside = turn.scheduled or (turn.task and turn.status != "pending")
        if not beside:
            operations += _conversation(active, answer).changes(origin, active.stored_conversation)
        if turn.status == "pending":  # It has become a task.
            operations.append(turn.enqueue())
        elif not silent and (turn.scheduled or origin.channel not in self.polled):
            operations.append(_outgoing(active, answer).enqueue())
        if turn.scheduled:  # Nobody wrote, so there is nothing to count or learn.
            return operations
        if turn.over:
            operations.append(usage.count(origin.speaker, Tally(messages=1, direct=int(turn.direct))))
        if turn.over and not origin.anonymous:
            operations += self.reflector.after_turn(origin, exchange)
        return operations + self.follow_ups(active)


def _into_history(turn: Turn, exchange: Exchange) -> list[Operation]:
    """Record the exchange. A final reply replaces the turn's earlier "waiting for approval"."""
    said, earlier = history.append(turn.origin, exchange), turn.exchange
    turn.exchange = said.key
    return [Delete(HISTORY, earlier), said] if earlier else [said]


def _exchange(active: ActiveTurn, answer: Answer) -> Exchange:
    turn = active.turn
    return Exchange(
        turn=turn.key,
        at=time.time(),
        speaker=turn.origin.speaker,
        speaker_name=turn.origin.speaker_name,
        text="" if turn.scheduled else turn.message.text,
        quoted=turn.message.quoted,
        reply=answer.text,
        citation=turn.citation,
        path=turn.path,
        status=answer.status,
        command=turn.command,
        actions=[call.brief() for call in active.run.calls().values()],
        untrusted=active.run.untrusted or bool(turn.message.quoted),
        recalled=turn.recalled,
    )


def _conversation(active: ActiveTurn, answer: Answer) -> Conversation:
    return Conversation(
        language=active.run.caller.language,
        timezone=active.turn.message.timezone or active.conversation.timezone,
        asked=answer.asks,
        question=answer.question,
        last=answer.last,
    )


def _outgoing(active: ActiveTurn, answer: Answer) -> Outgoing:
    turn, approval = active.turn, answer.approval
    theirs = approval is not None and approval.approver == "asker"
    return Outgoing(
        origin=turn.origin,
        text=answer.text,
        kind="routine" if turn.scheduled else "reply",
        markdown=answer.markdown,
        turn=turn.key,
        approval=public_id(turn.origin.scope, approval.key) if approval and theirs else None,
        reply_to=turn.message.message_id,
        choices=answer.choices,
        data={"file": FILE_NAME} if answer.export else {},
    )
