"""From a finished turn to a candidate, in a job of its own and with no model call."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from agent.journal import read_notes
from agent.run import CALLS
from agent.tools.observation import Call
from agent.tools.selection import FIND
from agent.tools.toolbox import Toolbox
from bot.learning.examples import CANDIDATES, EXAMPLES, Example, StoredExample
from bot.learning.labels import can_be_kept, label, stands_alone
from bot.skills.undo import UNDO_TOOL
from bot.turns.active import ActiveTurn
from bot.turns.host import Host
from bot.turns.record import TURNS, Turn, load_turn
from bot.turns.routing import Routing, Utterance
from memory.profile import load_profile
from memory.store import Conflict, Enqueue, Expect, Job, Operation
from router import Decision, Situation

COLLECT = "learn"
MOST_PENDING = 100  # Of one user in one scope.


def after_turn(active: ActiveTurn) -> list[Operation]:
    """The job holds none of the user's words, since erasing does not reach the queue."""
    turn, conversation = active.turn, active.conversation
    if not turn.over or turn.origin.anonymous:
        return []
    if turn.corrects:
        return [Enqueue(COLLECT, COLLECT, {"turn": turn.corrects, "corrected": True})]
    plain = (turn.path, turn.status) == ("agent", "done") and not (turn.command or turn.message.intent)
    call = _only_call(active.run.calls().values())
    if not plain or turn.message.quoted or call is None:
        return []
    if not any(intent.tool == call.tool for intent in active.host.catalog.intents):
        return []
    asked = bool(conversation.asked or conversation.open_question or turn.message.history)
    return [Enqueue(COLLECT, COLLECT, {"turn": turn.key, "asked": asked, "untrusted": active.run.untrusted})]


def _only_call(calls: Iterable[Call]) -> Call | None:
    """Looking for a tool is not using one."""
    real = [call for call in calls if call.tool != FIND]
    return real[0] if len(real) == 1 and real[0].seen.ok and real[0].tool != UNDO_TOOL.name else None


class Collector:
    def __init__(self, host: Host, routing: Routing, toolbox: Toolbox) -> None:
        self._host, self._routing, self._toolbox = host, routing, toolbox

    async def collect(self, job: Job) -> bool:
        """Whether a candidate came of it."""
        store = self._host.store
        if (found := await load_turn(store, job.scope, job.payload["turn"])) is None:
            return False
        turn, version = found
        situation = Situation(datetime.now(UTC))
        utterance = self._routing.read(turn.message.text, situation)
        if turn.message.intent or not can_be_kept(utterance.message):
            return False
        decision = await self._routing.decide(utterance, situation)
        if job.payload.get("corrected"):
            # If the router would not take it alone, it answered a question, or is refused already.
            example = _example(turn, None, corrected=turn.intent) if decision.intent == turn.intent else None
        elif decision.intent is None and stands_alone(utterance.message, job.payload["asked"]):
            example = await self._labelled(turn, utterance, situation, decision)
        else:
            example = None
        if example is None or not await self._has_room(job.scope, example):
            return False
        held = StoredExample(example, await utterance.vector(), job.scope, turn.key)
        untrusted = job.payload.get("untrusted", False)
        put = held.amended(encoder=self._routing.embedder.name, untrusted=untrusted).put(CANDIDATES)
        with suppress(Conflict):  # The scope was erased meanwhile.
            return await store.commit(job.scope, [Expect(TURNS, turn.key, version), put], job=job)
        return False

    async def _labelled(
        self, turn: Turn, utterance: Utterance, situation: Situation, decision: Decision
    ) -> Example | None:
        store = self._host.store
        notes = await read_notes(store, turn.origin.scope, turn.key)
        calls = (Call.model_validate(note) for name, note in notes.items() if name.startswith(CALLS))
        call = _only_call(call for call in calls if call.observation)
        if call is None or (tool := self._toolbox.find(call.tool)) is None:
            return None
        if self._routing.refuses(utterance.message):
            return None
        properties = self._toolbox.schema(tool)["function"]["parameters"].get("properties", {})
        defaults = {name: shape["default"] for name, shape in properties.items() if "default" in shape}
        own = (await load_profile(store, turn.origin)).model_dump(exclude_none=True).values()
        usual = [
            name
            for name, value in call.arguments.items()
            if value == defaults.get(name) or (value in own and str(value) not in turn.message.text)
        ]
        intents = self._host.catalog.intents
        names = {intent.name for intent in intents if intent.tool == call.tool}
        serving = [intent for intent in intents if intent.name in names]
        found = await asyncio.to_thread(
            label, serving, utterance.message, situation, call.arguments, usual, decision.best
        )
        if found is None:
            return None
        return _example(turn, found.intent, readable=found.readable, new_words=found.new_words)

    async def _has_room(self, scope: str, new: Example) -> bool:
        """What was rejected or taken back is not proposed again."""
        waiting, taken = [
            [StoredExample.of(record).example for record in await self._host.store.scan(scope, collection)]
            for collection in (CANDIDATES, EXAMPLES)
        ]
        if sum(old.user == new.user and not old.rejected for old in waiting) >= MOST_PENDING:
            return False
        alike = [old for old in (*waiting, *taken) if (old.user, old.intent) == (new.user, new.intent)]
        return await asyncio.to_thread(lambda: all(old.signature != new.signature for old in alike))


def _example(turn: Turn, intent: str | None, **details: Any) -> Example:
    user = f"{turn.origin.channel}:{turn.origin.speaker}"
    return Example(turn.message.text, intent, user, time.time(), **details)
