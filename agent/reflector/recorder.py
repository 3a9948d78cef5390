"""What is stored after a turn or its feedback, with no model call."""

import time
from datetime import UTC, datetime

from agent.reflector.backlog import BACKLOG, QueuedTurn, censored
from agent.reflector.outcomes import by_agent, outcome_of, record_uses, went_wrong
from agent.tools.observation import cut
from languages import rule
from memory import history
from memory.entries import Entry, Source
from memory.entries.editor import Editor
from memory.entries.tombstones import QUEUE_RETENTION, read_tombstones
from memory.history import Exchange
from memory.ids import split_id
from memory.origin import Origin
from memory.recall.terms import terms
from memory.service import Memory

DISLIKED = "reflection-disliked"
LONGEST_MESSAGE, LONGEST_REPLY = 2000, 600
LOOK_BACK = 200


class Recorder:
    """Writes a turn's episode, counts the memories that it used, and queues it for reflection."""

    def __init__(self, memory: Memory, reflecting: bool, quiet_seconds: float) -> None:
        self._memory = memory
        self._reflecting = reflecting
        self._quiet = quiet_seconds

    async def turn(self, editor: Editor, origin: Origin, exchange: Exchange) -> None:
        await self._keep_episode(editor, origin, exchange)
        await record_uses(self._memory, editor, exchange, outcome_of(exchange))
        corrected = (
            await self._previous(origin, exchange) if rule("correction").search(exchange.text) else None
        )
        if corrected:
            await record_uses(self._memory, editor, corrected, outcome_of(corrected, "bad"))
        if self._reflecting:
            waiting = QueuedTurn(origin=origin, exchange=exchange, corrects=corrected)
            urgent = corrected or went_wrong(exchange) or rule("personal").search(exchange.text)
            await waiting.save(editor.batch)
            editor.batch.add(waiting.job(None if urgent else self._quiet))

    async def feedback(self, editor: Editor, origin: Origin, turn: str, good: bool) -> None:
        said = await history.recent(self._memory.store, origin, LOOK_BACK)
        exchange = next((censored(one) for one in reversed(said) if one.turn == turn and by_agent(one)), None)
        if exchange is None:
            return
        batch = editor.batch
        await record_uses(self._memory, editor, exchange, outcome_of(exchange, "good" if good else "bad"))
        stale = time.time() - exchange.at > QUEUE_RETENTION
        # However often a thumb is toggled, a turn costs one more reflection at most.
        if good or stale or not self._reflecting or await batch.get(DISLIKED, turn):
            return
        await batch.put(DISLIKED, turn, {"at": time.time()}, ttl=QUEUE_RETENTION)
        waiting = QueuedTurn(origin=origin, exchange=exchange)
        if stored := await batch.get(BACKLOG, waiting.key):
            waiting = QueuedTurn.model_validate(stored)
        waiting.disliked, waiting.taken_by = True, None
        await waiting.save(batch)
        batch.add(waiting.job())

    async def _keep_episode(self, editor: Editor, origin: Origin, exchange: Exchange) -> None:
        name = (exchange.speaker_name or exchange.speaker) if origin.group else ""
        text = f"{name or 'User'}: {cut(exchange.text, LONGEST_MESSAGE)}"
        # With no model the reply only repeats memories, and a failed turn's is an apology.
        answered = self._reflecting and exchange.status in ("done", "partial") and bool(exchange.reply)
        if answered:
            text += f"\nAssistant: {cut(exchange.reply, LONGEST_REPLY)}"
        elif exchange.text.endswith(("?", "？")):
            return
        for tombstone in await read_tombstones(editor.batch):
            if exchange.turn in tombstone.turns or tombstone.covers(
                exchange.turn, exchange.at, text, None, None
            ):
                return
        episode = Entry(
            scope=origin.scope,
            kind="episode",
            text=text,
            status="pending" if self._memory.review_all else "active",
            created_at=datetime.fromtimestamp(exchange.at, UTC),
            source=Source(type="conversation", turn=exchange.turn, chat=origin.chat),
            speaker=exchange.speaker,
            speaker_name=name,
            untrusted=answered and exchange.untrusted,
            repeats=await self._repeated(origin.scope, exchange) if answered else {},
        )
        await editor.add(episode)

    async def _repeated(self, scope: str, exchange: Exchange) -> dict[str, int]:
        """The global or shared entries and passages whose words the reply took.

        One change to those can outdate episodes in any number of scopes, so recall checks them when it reads.
        """
        added = set(terms(exchange.reply)) - set(terms(exchange.text))
        places = filter(None, map(split_id, exchange.recalled))
        entries = [entry for place in places if (entry := await self._memory.get(*place))]
        shared = (one for one in entries if one.scope != scope or one.source.type == "document")
        return {
            one.id: one.checksum for one in shared if one.kind != "lesson" and added & set(terms(one.text))
        }

    async def _previous(self, origin: Origin, exchange: Exchange) -> Exchange | None:
        for earlier in reversed(await history.recent(self._memory.store, origin, 20)):
            own = earlier.text and earlier.speaker == exchange.speaker
            if own and earlier.turn != exchange.turn and earlier.at <= exchange.at:
                return censored(earlier)
        return None
