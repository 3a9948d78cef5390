"""Learning as the assistant sees it: two kinds of job, and a follower."""

import logging
import time
from collections.abc import Sequence

from agent.tools.toolbox import Toolbox
from bot.learning import review
from bot.learning.admission import admit
from bot.learning.candidates import COLLECT, Collector
from bot.learning.examples import CANDIDATES, EXAMPLES, StoredExample, of_everyone, with_vectors
from bot.learning.follower import Follower
from bot.learning.trainer import Trainer
from bot.turns.host import Host
from bot.turns.routing import Routing
from memory.origin import SYSTEM
from memory.queue import Pool
from memory.store import Delete, Enqueue, Job, Put

log = logging.getLogger(__name__)

ADMIT = "learn-admit"
ROUND_SECONDS = 300
MOST_WEIGHED = 10_000
_NOTES, _REFUSAL = "router-notes", "refusal"


class Learner:
    def __init__(self, host: Host, routing: Routing, toolbox: Toolbox) -> None:
        self.automatic = host.settings.auto_learn
        self.trainer = Trainer(host.catalog.intents, host.catalog.background, host.settings.precision)
        self.follower = Follower(host.store, routing, self.trainer)
        self.pool = Pool({COLLECT: self._collect, ADMIT: self._admit}, 2)
        self._store, self._routing, self._toolbox = host.store, routing, toolbox
        self._collector = Collector(host, routing, toolbox)

    def read_only(self) -> set[str | None]:
        """The names of the intents that change nothing."""
        tools = [(intent.name, self._toolbox.find(intent.tool)) for intent in self.trainer.intents]
        changing = {name for name, tool in tools if tool and tool.risk != "read"}
        return {name for name, tool in tools if tool and name not in changing}

    async def refusal(self) -> str | None:
        """Why the last round let nothing in, if it measured a loss."""
        record = await self._store.get(SYSTEM, _NOTES, _REFUSAL)
        return str(record.value["text"]) if record else None

    async def _collect(self, job: Job) -> None:
        if await self._collector.collect(job) and self.automatic:
            due = (time.time() // ROUND_SECONDS + 1) * ROUND_SECONDS
            await self._store.commit(SYSTEM, [Enqueue(ADMIT, ADMIT, due=due, key=f"{ADMIT}/{due}")])

    async def _admit(self, _: Job) -> None:
        store, follower, embedder = self._store, self.follower, self._routing.embedder
        if not self.automatic or embedder.encoder is None:
            return
        await follower.sync()
        number, learned = follower.version, follower.learned
        before = [self._routing.trusted_fit, follower.fitted]
        await with_vectors(store, embedder, await of_everyone(store, CANDIDATES, MOST_WEIGHED))
        candidates = [*await self._withdrawn(learned), *await of_everyone(store, CANDIDATES, MOST_WEIGHED)]
        learned = await with_vectors(store, embedder, learned)
        verdict = await admit(self.trainer, candidates, learned, self.read_only(), before, follower.fit)
        if verdict.refusal:
            log.warning("%s", verdict.refusal)
            await store.commit(SYSTEM, [Put(_NOTES, _REFUSAL, {"text": verdict.refusal})])
        elif verdict.admitted:
            # The measurement says nothing of a set that an operator changed meanwhile.
            await review.approve(store, verdict.admitted, "automatic", lambda old: old.number == number)
            await store.commit(SYSTEM, [Delete(_NOTES, _REFUSAL)])

    async def _withdrawn(self, learned: Sequence[StoredExample]) -> list[StoredExample]:
        """What an operator took out counts as rejected, whoever says it next."""
        listed = {held.key for held in learned}
        return [
            held.amended(rejected=True)
            for held in await of_everyone(self._store, EXAMPLES)
            if held.key not in listed and not await self._store.get(held.scope, CANDIDATES, held.key)
        ]
