"""The parts of learning, wired together, and the jobs that they run."""

import logging
import time
from collections.abc import Sequence

from agent.model import Models
from agent.tools.toolbox import Toolbox
from bot.learning import review
from bot.learning.admission import admit
from bot.learning.auditor import Auditor
from bot.learning.candidates import COLLECT, Collector, collection_job
from bot.learning.examples import CANDIDATES, EXAMPLES, StoredExample, of_everyone, with_vectors
from bot.learning.personal import PersonalRouting
from bot.learning.spot_checks import AUDIT, sample
from bot.learning.teaching import Teaching
from bot.learning.topics.noting import note_missed
from bot.learning.trainer import Trainer
from bot.learning.updater import RouterUpdater
from bot.turns.active import ActiveTurn
from bot.turns.host import Host
from bot.turns.routing import Routing
from memory.origin import SYSTEM
from memory.queue import Pool
from memory.store import Delete, Enqueue, Job, Operation, Put

log = logging.getLogger(__name__)

ADMIT = "learn-admit"
ROUND_SECONDS = 300
MOST_IN_A_ROUND = 10_000  # The newest candidates.
_NOTES, _REFUSAL = "router-notes", "refusal"


def after_turn(active: ActiveTurn) -> list[Operation]:
    """What learning adds to a turn's commit. No job holds the user's words, as erasing skips the queue."""
    if not active.turn.over or active.origin.anonymous:
        return note_missed(active)
    return [*collection_job(active), *sample(active), *note_missed(active)]


class Learner:
    """Lets the router learn from use.

    Its jobs make candidates from turns, admit those that users agree on, and have a model check direct
    answers. Its `updater` brings the results to this process's router.
    """

    def __init__(self, host: Host, routing: Routing, toolbox: Toolbox, models: Models | None) -> None:
        self._store, self._routing, self._toolbox = host.store, routing, toolbox
        self.automatic = host.settings.auto_learn
        self.updater = RouterUpdater(host.store, routing, host.catalog, host.settings.precision)
        self.teaching = Teaching(host.store, self.updater, routing)
        self.collector = Collector(host, routing, toolbox, self.read_only)
        # Audits have a pool of their own, so that a slow model holds up no candidate.
        self.pools = [
            Pool({COLLECT: self._collect, ADMIT: self._admit}, 2),
            Pool({AUDIT: Auditor(host, toolbox, self.collector, models).audit}, 4),
        ]
        # With no agent, a message that is taken from the router would get no answer at all.
        if self.automatic and models:
            routing.personal = PersonalRouting(host.store, routing, self.read_only).amend

    @property
    def trainer(self) -> Trainer:
        return self.updater.trainer

    def read_only(self) -> set[str | None]:
        """The names of the intents that change nothing."""
        tools = [(intent.name, self._toolbox.find(intent.tool)) for intent in self.trainer.intents]
        changing = {name for name, tool in tools if tool and tool.risk != "read"}
        return {name for name, tool in tools if tool and name not in changing}

    async def refusal(self) -> str | None:
        """Why the last round of admission was held back, if it was."""
        record = await self._store.get(SYSTEM, _NOTES, _REFUSAL)
        return str(record.value["text"]) if record else None

    async def _collect(self, job: Job) -> None:
        if await self.collector.collect(job) and self.automatic:
            # The candidates of one period share a job's key, and so one round.
            due = (time.time() // ROUND_SECONDS + 1) * ROUND_SECONDS
            await self._store.commit(SYSTEM, [Enqueue(ADMIT, ADMIT, due=due, key=f"{ADMIT}/{due}")])

    async def _admit(self, _: Job) -> None:
        store, updater, embedder = self._store, self.updater, self._routing.embedder
        if not self.automatic or embedder.encoder is None:
            return
        await updater.sync()
        number, learned = updater.version, updater.learned
        before = [updater.trusted_fit, updater.fitted]
        await with_vectors(store, embedder, await of_everyone(store, CANDIDATES, MOST_IN_A_ROUND))
        # They are read again, since storing a new vector changes a record's version.
        candidates = [*await self._withdrawn(learned), *await of_everyone(store, CANDIDATES, MOST_IN_A_ROUND)]
        learned = await with_vectors(store, embedder, learned)
        outcome = await admit(self.trainer, candidates, learned, self.read_only(), before, updater.fit)
        if outcome.refusal:
            log.warning("%s", outcome.refusal)
            await store.commit(SYSTEM, [Put(_NOTES, _REFUSAL, {"text": outcome.refusal})])
        elif outcome.admitted:
            # The trial fit proves nothing if an operator has made another version meanwhile.
            await review.approve(store, outcome.admitted, "automatic", lambda old: old.number == number)
            await store.commit(SYSTEM, [Delete(_NOTES, _REFUSAL)])

    async def _withdrawn(self, learned: Sequence[StoredExample]) -> list[StoredExample]:
        """The examples that an operator took out, marked as rejected so that nobody's copy gets back in."""
        listed = {stored.key for stored in learned}
        return [
            stored.amended(rejected=True)
            for stored in await of_everyone(self._store, EXAMPLES)
            if stored.key not in listed and not await self._store.get(stored.scope, CANDIDATES, stored.key)
        ]
