"""Telling the operators what waits for them."""

from typing import Literal

from pydantic import BaseModel

from bot.channels.http.callbacks import callback_job
from bot.channels.telegram.people import People
from bot.turns.host import Host
from memory.origin import Origin
from memory.outgoing import Outgoing
from memory.store import Enqueue, Job

ALERT = "alert"


class Alert(BaseModel):
    kind: Literal["approval", "handoff"]
    id: str
    origin: Origin
    summary: str

    def enqueue(self) -> Enqueue:
        return Enqueue(ALERT, ALERT, self.model_dump(mode="json"))


class Operators:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def chats(self) -> list[Origin]:
        settings = self._host.settings
        return await People(settings, self._host.store).operators() if settings.telegram_bot_token else []

    async def alert(self, job: Job) -> None:
        """Their chats are in other partitions, so each gets a commit of its own, keyed against repeats."""
        host, alert = self._host, Alert.model_validate(job.payload)
        asker = alert.origin
        who = f"{asker.speaker_name} ({asker.scope})" if asker.speaker_name else asker.scope
        for chat in await self.chats():
            text = host.render(
                f"operator.{alert.kind}", await host.caller(chat), {"who": who, "summary": alert.summary}
            )
            approval = alert.id if alert.kind == "approval" else None
            outgoing = Outgoing(
                origin=chat, text=text, kind="alert", approval=approval, data={alert.kind: alert.id}
            )
            await host.store.commit(chat.scope, [outgoing.enqueue()], key=f"alert:{alert.id}")
        data = {"id": alert.id, "scope": asker.scope, "summary": alert.summary}
        callbacks = (
            [callback_job(ALERT, f"{alert.kind}.requested", data)] if host.settings.callback_url else []
        )
        await host.store.commit(job.scope, callbacks, job=job, finish=True)
