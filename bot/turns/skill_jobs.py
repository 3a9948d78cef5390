"""A skill's work outside any turn: waking for a stored value, and background functions."""

import asyncio
from dataclasses import replace

from agent.tools.context import BACKGROUND, Context
from agent.tools.invoke import run_function
from agent.tools.storage import collection_of
from bot.turns.host import Host
from bot.turns.record import TURNS
from memory.batch import Batch
from memory.origin import Origin
from memory.store import Enqueue, Job

TIMEOUT = 300


class SkillJobs:
    """What the function writes lands with the end of its job, so it lands once."""

    def __init__(self, host: Host) -> None:
        self._host = host

    async def wake(self, job: Job) -> None:
        name, key = job.payload["skill"], job.payload["key"]
        batch, collection = Batch(self._host.store, job.scope), collection_of(name)
        stored = await batch.get(collection, key)
        if stored is None or stored.get("wake_at") != job.payload["at"]:
            return
        skill = self._host.catalog.skills.get(name)
        if skill is None or skill._on_wake is None:
            raise LookupError(f"the skill {name} is off, or has no on_wake function")
        # Without its time, the record makes any second job for it do nothing.
        await batch.put(collection, key, {part: value for part, value in stored.items() if part != "wake_at"})
        caller = await self._host.caller(Origin.model_validate(stored["origin"]))
        ctx = Context(self._host, caller, name, batch, job.id, stored.get("untrusted", False))
        async with asyncio.timeout(TIMEOUT):
            await run_function(skill._on_wake, ctx, key, stored["value"])
        await self._commit(job, ctx)

    async def background(self, job: Job) -> None:
        payload, store = job.payload, self._host.store
        if await self._erased(job):
            return
        origin = Origin.model_validate(payload["origin"])
        if origin.scope != job.scope:  # It is for another member. The key makes a second try do nothing.
            passed_on = Enqueue(BACKGROUND, origin.lane(BACKGROUND), payload, origin.channel)
            await store.commit(origin.scope, [passed_on], key=f"{job.scope} {job.id}")
            return
        skill = self._host.catalog.skills.get(payload["skill"])
        function = skill._background.get(payload["name"]) if skill else None
        if function is None:
            raise LookupError(f"the skill {payload['skill']} has no background function {payload['name']}")
        caller = await self._host.caller(origin)
        if "household" in payload and payload["household"] != (caller.household and caller.household.scope):
            return  # They have left since another member asked for this.
        caller = replace(caller, turn=payload["turn"], context=payload["context"])
        batch = Batch(store, job.scope)
        ctx = Context(self._host, caller, payload["skill"], batch, job.id, payload["untrusted"])
        async with asyncio.timeout(TIMEOUT):
            await run_function(function, ctx, **payload["arguments"])
        if not (caller.origin.anonymous or await self._erased(job)):
            await self._commit(job, ctx)

    async def _commit(self, job: Job, ctx: Context) -> None:
        """The household's part comes first. It is keyed, so a job that runs again does not repeat it."""
        household, shared = ctx._shared_operations()
        if shared:
            await self._host.store.commit(household, shared, key=job.id)
        await self._host.store.commit(job.scope, ctx._batch.operations(), job=job, finish=True)

    async def _erased(self, job: Job) -> bool:
        turn = job.payload["turn"]
        return bool(turn) and await self._host.store.get(job.scope, TURNS, turn) is None
