"""The jobs of reflection. A turn's last commit queues them, so none is on the reply's path."""

import logging
import time
from collections.abc import Mapping, Sequence

from agent.model import CapReached, ModelError, Models
from agent.reflector import backlog
from agent.reflector.backlog import BACKLOG, REFLECT, QueuedTurn, censored
from agent.reflector.consolidation import Consolidator
from agent.reflector.evidence import Candidate, drawn_from, lesson_text, verified
from agent.reflector.outcomes import by_agent
from agent.reflector.promotion import share
from agent.reflector.recorder import Recorder
from agent.reflector.request import MOST_KNOWN, Reflection, messages, neighbours
from agent.reflector.schema import reflection_schema
from memory.batch import Batch
from memory.entries import Entry
from memory.entries.editor import Editor
from memory.entries.tombstones import QUEUE_RETENTION
from memory.history import Exchange
from memory.ids import new_key
from memory.origin import Origin
from memory.queue import Handler, Later
from memory.service import Memory
from memory.store import Document, Enqueue, Job, Operation, Put, Store

log = logging.getLogger(__name__)

ABSORB, SHARE = "absorb", "share-lesson"
UNABSORBED = "reflection-input"
LONGEST_ANSWER = 4000  # Tokens, with room for a model that reasons first.
SHORTEST_WAIT, LONGEST_WAIT = 2.0, 3600.0


class Reflector:
    """Asks a model what recent turns teach, checks its claims against them, and stores those that hold."""

    def __init__(
        self, store: Store, memory: Memory, models: Models | None, quiet_seconds: float = 300
    ) -> None:
        self._store = store
        self._memory = memory
        self._models = models
        self._recorder = Recorder(memory, models is not None, quiet_seconds)

    @property
    def handlers(self) -> Mapping[str, Handler]:
        """With no model, reflections stay queued for a process that has one."""
        return {ABSORB: self._absorb, SHARE: self._share} | ({REFLECT: self._reflect} if self._models else {})

    def after_turn(self, origin: Origin, exchange: Exchange) -> list[Operation]:
        return (
            _queue(origin, {"exchange": exchange.model_dump(exclude_defaults=True)})
            if by_agent(exchange)
            else []
        )

    def feedback(self, origin: Origin, turn: str, good: bool) -> list[Operation]:
        """`origin` names the turn's chat, and `turn` is as in its `Exchange`."""
        return _queue(origin, {"turn": turn, "good": good})

    def keep_lesson(
        self, origin: Origin, turn: str, situation: str, problem: str, advice: str, untrusted: bool
    ) -> list[Operation]:
        """A lesson that is already written, as by a task's review. It is weighed with no model call."""
        if not (text := lesson_text(situation, problem, advice)):
            return []
        speaker = {"speaker": origin.speaker, "speaker_name": origin.speaker_name}
        lesson = drawn_from(
            origin, Exchange(turn=turn, at=time.time(), text="", reply="", **speaker), "lesson", text
        )
        lesson.untrusted = untrusted
        return _queue(origin, {"lesson": lesson.model_dump(mode="json")})

    async def _absorb(self, job: Job) -> None:
        async def work(editor: Editor) -> None:
            given = await editor.batch.get(UNABSORBED, job.payload["key"])
            if given is None:
                return
            await editor.batch.delete(UNABSORBED, job.payload["key"])
            origin = Origin.model_validate(given["origin"])
            if "exchange" in given:
                await self._recorder.turn(
                    editor, origin, censored(Exchange.model_validate(given["exchange"]))
                )
            elif "lesson" in given:
                await self._keep(editor, [Candidate(Entry.model_validate(given["lesson"]))])
            else:
                await self._recorder.feedback(editor, origin, given["turn"], given["good"])

        await self._memory.embedder.give_way()
        await self._memory.edit(job.scope, "reflector", work, job)

    async def _reflect(self, job: Job) -> None:
        taking = Batch(self._store, job.scope)
        turns = await backlog.take(taking, **job.payload)
        await self._store.commit(job.scope, taking.operations(), job=job, finish=not turns)
        if not turns:
            return
        known = await neighbours(self._memory, turns)
        reflection = await self._ask(turns, known, job.attempt)
        candidates = await verified(reflection, turns, known, self._memory.embedder)

        async def work(editor: Editor) -> None:
            stored = [await editor.batch.get(BACKLOG, turn.key) for turn in turns]
            if not all(stored):
                return  # The scope was erased while the model thought.
            for turn, value in zip(turns, stored, strict=True):
                if value and value.get("taken_by") == turn.taken_by:
                    await editor.batch.delete(BACKLOG, turn.key)
            await self._keep(editor, candidates)

        await self._memory.edit(job.scope, "reflector", work, job)

    async def _ask(self, turns: Sequence[QueuedTurn], known: Sequence[Entry], attempt: int) -> Reflection:
        assert self._models
        try:
            asked = messages(turns, known, attempt)
            schema = reflection_schema(turns, len(known[: MOST_KNOWN // attempt]))
            reflection, _ = await self._models.structured(
                "reflector",
                asked,
                Reflection,
                origin=turns[-1].origin,
                narrowed=schema,
                max_tokens=LONGEST_ANSWER,
            )
        except (ModelError, CapReached) as error:
            if isinstance(error, ModelError) and error.kind in ("overflow", "rejected"):
                raise
            # Not this job's fault, so no attempt counts. The wait grows with the outage.
            wait = min(max((time.time() - turns[-1].exchange.at) / 2, SHORTEST_WAIT), LONGEST_WAIT)
            log.warning("A reflection waits %.0f s: %s", wait, error)
            raise Later(wait) from error
        return reflection

    async def _keep(self, editor: Editor, candidates: Sequence[Candidate]) -> None:
        consolidator = await Consolidator.of(self._memory, editor)
        for candidate in candidates:
            entry = await consolidator.weigh(candidate)
            if entry and entry.general and not entry.untrusted:
                editor.batch.add(Enqueue(SHARE, SHARE, {"key": entry.key}))

    async def _share(self, job: Job) -> None:
        lesson = await self._memory.get(job.scope, job.payload["key"])
        if lesson and lesson.general and lesson.status in ("active", "pending"):
            await share(self._memory, lesson)
        await self._store.commit(job.scope, (), job=job, finish=True)


def _queue(origin: Origin, given: Document) -> list[Operation]:
    key = new_key()
    return [
        Put(UNABSORBED, key, given | {"origin": origin.model_dump(mode="json")}, ttl=QUEUE_RETENTION),
        Enqueue(ABSORB, origin.lane(ABSORB), {"key": key}),
    ]
