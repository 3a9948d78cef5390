"""The job that makes a turn of a routine that is due, with the rights that its owner has now."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

from bot.channels.access import Allowlist
from bot.channels.base import Channel
from bot.skills.builtin.routine.records import FIRING_ROLE, Routine
from bot.turns.host import Host
from bot.turns.record import FIRING, Incoming, Turn, load_turn
from bot.turns.routines.firing import rewrite, stored
from memory.batch import Batch
from memory.ids import new_key
from memory.origin import VISITOR, Origin
from memory.store import Job


@dataclass(frozen=True, slots=True)
class RoutineStarter:
    host: Host
    channels: Mapping[str, Channel]

    async def start(self, job: Job) -> None:
        routine, batch = Routine.model_validate(job.payload["routine"]), Batch(self.host.store, job.scope)
        record = await stored(batch, routine)
        current = Routine.model_validate(record["value"]) if record else routine
        if not (record or job.payload["last"]) or current.paused or await self._busy(current):
            return
        if (roles := await self._roles(routine.origin)) is None:
            current.paused = "access"
        else:
            origin = routine.origin.model_copy(update={"roles": (*roles, FIRING_ROLE)})
            message = Incoming(origin=origin, text=routine.what, history=[], intent=FIRING, slots=job.payload)
            turn = Turn(key=new_key(), message=message, received_at=time.time())
            current.turn = turn.key
            batch.add(*turn.save(), turn.enqueue())
        if record:
            await rewrite(batch, record, current)
        await self.host.store.commit(job.scope, batch.operations(), job=job, finish=True)

    async def _busy(self, routine: Routine) -> bool:
        """Firings do not pile up behind one that still runs, or waits for an approval."""
        found = await load_turn(self.host.store, routine.origin.scope, routine.turn) if routine.turn else None
        return found is not None and not found[0].over

    async def _roles(self, origin: Origin) -> tuple[str, ...] | None:
        """None if they may no longer use the bot."""
        channel = self.channels[origin.channel]
        if isinstance(access := channel.access, Allowlist):
            return await access.roles(origin.speaker) if await access.welcomes(origin) else None
        visitor = (VISITOR,) if VISITOR in origin.roles else ()  # This role takes rights away.
        roles = (*channel.roles, *visitor, *self.host.settings.roles_of(origin.scope))
        return roles if await access.serves(origin) else None
