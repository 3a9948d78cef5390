"""Candidates are messages that the router could learn from. Making them takes no model call."""

import asyncio
import time
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from agent.journal import read_notes
from agent.run import CALLS
from agent.tools.observation import Call
from agent.tools.selection import FIND
from agent.tools.toolbox import Toolbox
from bot.learning.admission import confirmed
from bot.learning.examples import CANDIDATES, EXAMPLES, Example, StoredExample, of_user, user_of
from bot.learning.labels import Label, can_be_kept, label, stands_alone
from bot.skills.undo import UNDO_TOOL
from bot.turns.active import ActiveTurn
from bot.turns.host import Host
from bot.turns.record import TURNS, Turn, load_turn
from bot.turns.route import ROUTE, Route
from bot.turns.routing import BELOW_FLOOR, Routing, Utterance
from memory.profile import load_profile
from memory.store import Conflict, Enqueue, Expect, Job, Operation
from router import Decision, Situation

COLLECT = "learn"
MOST_PENDING = 100  # Examples of one user in one scope, and as many counter-examples.


class _Rerouted(NamedTuple):
    """A stored turn, and what the router makes of its message now, with no conversation around it."""

    turn: Turn
    version: int
    utterance: Utterance
    situation: Situation
    decision: Decision


def collection_job(active: ActiveTurn) -> list[Operation]:
    """A job for a finished turn that may give a candidate."""
    turn, conversation = active.turn, active.conversation
    if turn.corrects:
        return [Enqueue(COLLECT, COLLECT, {"turn": turn.corrects, "corrected": True})]
    route = active.run.journal.get(ROUTE, Route)
    if route and route.asked_about and route.intent and turn.status == "done" and conversation.question:
        payload = {"turn": conversation.question.turn, "chosen": route.intent, "slots": route.slots}
        return [Enqueue(COLLECT, COLLECT, payload)]
    plain = (turn.path, turn.status) == ("agent", "done") and not (turn.command or turn.message.intent)
    call = _only_call(active.run.calls().values())
    if not plain or turn.message.quoted or call is None:
        return []
    if not any(intent.tool == call.tool for intent in active.host.catalog.intents):
        return []
    asked = bool(conversation.asked or conversation.open_question or turn.message.history)
    return [Enqueue(COLLECT, COLLECT, {"turn": turn.key, "asked": asked, "untrusted": active.run.untrusted})]


def _only_call(calls: Iterable[Call]) -> Call | None:
    """The one successful call of a turn, not counting its searches for a tool."""
    real = [call for call in calls if call.tool != FIND]
    return real[0] if len(real) == 1 and real[0].seen.ok and real[0].tool != UNDO_TOOL.name else None


class Collector:
    """Makes candidates: examples from what the agent did, and counter-examples from wrong direct answers."""

    def __init__(
        self, host: Host, routing: Routing, toolbox: Toolbox, read_only: Callable[[], Container[str | None]]
    ) -> None:
        self._host, self._routing, self._toolbox, self._read_only = host, routing, toolbox, read_only

    async def collect(self, job: Job) -> bool:
        """Runs the job that `collection_job` queued. True if it made a new candidate."""
        if job.payload.get("corrected"):
            return await self.counter_example(job.scope, job.payload["turn"])
        if (said := await self._read(job.scope, job.payload["turn"])) is None:
            return False
        if chosen := job.payload.get("chosen"):
            return await self._keep_choice(said, chosen, job)
        if said.decision.intent or not stands_alone(said.utterance.message, job.payload["asked"]):
            return False
        example = await self._labelled(said.turn, said.utterance, said.situation, said.decision)
        untrusted = job.payload.get("untrusted", False)
        return example is not None and await self._keep(said, replace(example, untrusted=untrusted), job)

    async def _keep_choice(self, said: _Rerouted, intent: str, job: Job) -> bool:
        """The user has said that the router's unsure reading was right."""
        entries = [entry for entry in self._host.catalog.intents if entry.name == intent]
        message, slots = said.utterance.message, job.payload["slots"]
        found = await asyncio.to_thread(
            label,
            entries,
            message,
            said.situation,
            slots | (dict(entries[0].arguments) if entries else {}),
            slots,
            intent,
        )
        return found is not None and await self._keep(said, _labelled_as(said.turn, found), job)

    async def counter_example(self, scope: str, key: str, checked: str | None = None) -> bool:
        """For a turn that its user corrected, or whose reading as `checked` failed a spot check."""
        if (said := await self._read(scope, key)) is None:
            return False
        intent, decision = checked or said.turn.intent, said.decision
        # If the router does not read it so by itself, it answered a question, or is refused already.
        if intent != (decision.best if decision.reason == BELOW_FLOOR else decision.intent):
            return False
        personal = self._routing.personal is not None
        example = _example(said.turn, None, corrected=intent, checked=bool(checked), personal=personal)
        return await self._keep(said, example)

    async def _read(self, scope: str, key: str) -> _Rerouted | None:
        if (found := await load_turn(self._host.store, scope, key)) is None:
            return None
        turn, situation = found[0], Situation(datetime.now(UTC))
        utterance = self._routing.read(turn.message.text, situation)
        if turn.message.intent or not can_be_kept(utterance.message):
            return None
        decision = await self._routing.decide(utterance, situation, turn.origin)
        return _Rerouted(*found, utterance, situation, decision)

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
        names = {intent.name for intent in intents if intent.tool == call.tool and not intent.follows}
        serving = [intent for intent in intents if intent.name in names]
        found = await asyncio.to_thread(
            label, serving, utterance.message, situation, call.arguments, usual, decision.best
        )
        return _labelled_as(turn, found) if found else None

    async def _keep(self, said: _Rerouted, example: Example, job: Job | None = None) -> bool:
        """Stores a candidate if it is new, and makes or unmakes the personal examples that it bears on."""
        store, scope, key = self._host.store, said.turn.origin.scope, said.turn.key
        example = replace(example, encoder=self._routing.embedder.name)
        new = StoredExample(example, await said.utterance.vector(), scope, key)
        own, reviewed = [await of_user(store, scope, name, example.user) for name in (CANDIDATES, EXAMPLES)]
        if any(stored.key == key for stored in (*own, *reviewed)):
            return False
        is_new = await asyncio.to_thread(_has_room, example, own, reviewed)
        writes = {key: new} if is_new else {}
        if self._routing.personal and example.intent:
            for stored in await asyncio.to_thread(confirmed, new, own, self._read_only()):
                if is_new or stored is not new:
                    writes[stored.key] = stored.amended(personal=True)
        for stored in own:
            if stored.example.lasting and example.contradicts(stored.example):
                writes[stored.key] = stored.amended(personal=False)
        operations: list[Operation] = [Expect(TURNS, key, said.version)]
        for stored in writes.values():
            version = stored.record.version if stored.record else 0
            operations += [Expect(CANDIDATES, stored.key, version), stored.put(CANDIDATES)]
        with suppress(Conflict):  # The scope was erased meanwhile, or an operator got there first.
            return bool(writes) and await store.commit(scope, operations, job=job) and is_new
        return False


def _has_room(new: Example, own: Sequence[StoredExample], reviewed: Sequence[StoredExample]) -> bool:
    """No message is proposed twice, so one that an operator rejected or withdrew stays out."""
    same_kind = [old.example for old in own if bool(old.example.intent) == bool(new.intent)]
    if sum(not (old.rejected or old.lasting) for old in same_kind) >= MOST_PENDING:
        return False
    known = (old.example for old in (*own, *reviewed))
    return not any(
        (old.intent, old.corrected) == (new.intent, new.corrected) and old.signature == new.signature
        for old in known
    )


def _labelled_as(turn: Turn, found: Label) -> Example:
    return _example(
        turn, found.intent, marked=found.marked, readable=found.readable, new_words=found.new_words
    )


def _example(turn: Turn, intent: str | None, **details: Any) -> Example:
    return Example(turn.message.text, intent, user_of(turn.origin), time.time(), **details)
