"""The jobs that send: a stored message to its chat, and an alert to every operator."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.channels.access import REFUSAL, Access
from bot.channels.actions import actions_for
from bot.channels.base import Channel, Unreachable
from bot.channels.callbacks import callback_job
from bot.turns.approvals import ALERT, Alert
from bot.turns.handoff.desk import Desk
from bot.turns.host import Host
from bot.turns.record import load_turn
from memory.outgoing import Outgoing
from memory.store import Job, Operation

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Dispatcher:
    """Decides for all channels who is sent a message, and which actions it offers."""

    host: Host
    channels: Mapping[str, Channel]
    accesses: Sequence[Access]  # Also of channels that another process serves, since any may run an alert.

    async def deliver(self, job: Job) -> None:
        outgoing, cause = Outgoing.model_validate(job.payload), None
        try:
            await self._send(outgoing, job)
        except Unreachable as error:
            log.info("A message to %s was dropped: %s", job.scope, cause := str(error))
        await Desk(self.host).note_delivery(outgoing, cause)

    async def give_up(self, job: Job, error: str) -> list[Operation]:
        """Called when a delivery is parked."""
        await Desk(self.host).note_delivery(Outgoing.model_validate(job.payload), error)
        return []

    async def _send(self, outgoing: Outgoing, job: Job) -> None:
        channel = self.channels[job.channel]
        if outgoing.kind != REFUSAL and not await channel.access.serves(outgoing.origin):
            raise Unreachable("this chat may no longer use the bot")
        key = outgoing.turn if outgoing.kind in ("reply", "routine") else None
        found = await load_turn(self.host.store, job.scope, key) if key else None
        has_model = self.host.settings.model is not None
        outgoing.actions = actions_for(outgoing, found[0] if found else None, has_model)
        if found and found[0].sources and found[0].reply == outgoing.text:
            outgoing.sources = found[0].sources
            outgoing.text = outgoing.text if channel.lists_sources else found[0].cited_reply
        await channel.deliver(outgoing, job)

    async def alert(self, job: Job) -> None:
        """Operators' chats are in other scopes, so each gets a commit of its own, keyed against repeats."""
        host, alert = self.host, Alert.model_validate(job.payload)
        asker = alert.origin
        values = {"who": asker.described, "summary": alert.summary}
        for chat in [chat for access in self.accesses for chat in await access.operator_chats()]:
            text = host.render(f"operator.{alert.kind}", await host.caller(chat), values)
            approval = alert.id if alert.kind == "approval" else None
            outgoing = Outgoing(
                origin=chat, text=text, kind="alert", approval=approval, data={alert.kind: alert.id}
            )
            await host.store.commit(chat.scope, [outgoing.enqueue()], key=f"alert:{job.id}")
        data = {"id": alert.id, "scope": asker.scope, "summary": alert.summary}
        callbacks = (
            [callback_job(ALERT, f"{alert.kind}.requested", data)] if host.settings.callback_url else []
        )
        await host.store.commit(job.scope, callbacks, job=job, finish=True)
