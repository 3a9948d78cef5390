"""The job that makes a turn of a routine that is due, with the rights that its owner has now."""

import asyncio
import logging
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from agent.tools.storage import Storage
from bot.channels.access import Allowlist
from bot.channels.base import Channel
from bot.skills.builtin.reminder import schedule
from bot.skills.builtin.routine.records import CREATE, FIRING_ROLE, ROUTINES, SKILL, Routine
from bot.turns.host import Host
from bot.turns.record import FIRING, Incoming, Turn, load_turn
from bot.turns.skill_jobs import SkillJobs
from memory.batch import Batch
from memory.ids import new_key
from memory.origin import VISITOR, Origin
from memory.store import Job

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class RoutineStarter:
    host: Host
    channels: Mapping[str, Channel]

    async def wake(self, job: Job) -> None:
        """One commit stores the turn and the next time. Other skills' values go to their `on_wake`."""
        if job.payload["skill"] != SKILL or CREATE not in self.host.catalog.stock:
            return await SkillJobs(self.host).wake(job)
        batch, key = Batch(self.host.store, job.scope), job.payload["key"]
        record = await batch.get(ROUTINES, key)
        if record is None or record.get("wake_at") != job.payload["at"]:
            return None  # It has been changed or cancelled since this job was queued.
        routine, untrusted = Routine.model_validate(record["value"]), record.get("untrusted", False)
        if (roles := await self._roles(routine.origin)) is None:
            routine.paused = "access"
        elif not await self._busy(routine):
            origin = routine.origin.model_copy(update={"roles": (*roles, FIRING_ROLE)})
            slots = {"routine": record["value"], "untrusted": untrusted}
            message = Incoming(origin=origin, text=routine.what, history=[], intent=FIRING, slots=slots)
            turn = Turn(key=new_key(), message=message, received_at=time.time())
            routine.turn = turn.key
            batch.add(*turn.save(), turn.enqueue())
        storage = Storage(batch, SKILL, routine.origin, untrusted)
        if due := await asyncio.to_thread(_next_due, routine):
            routine.time.due = due
            await storage.put(key, routine, wake_at=None if routine.paused else due)
        else:
            await storage.delete(key)
        await self.host.store.commit(job.scope, batch.operations(), job=job, finish=True)
        return None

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


def _next_due(routine: Routine) -> datetime | None:
    """Counted from now, so however many firings were missed, there is one."""
    try:
        return schedule.following(routine.time, max(datetime.now(UTC), routine.time.due))
    except ValueError as error:
        log.warning("A routine with the rule %s ends here: %s", routine.time.repeat, error)
        return None
